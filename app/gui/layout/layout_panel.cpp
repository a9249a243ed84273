#include "app/gui/layout/layout_panel.h"

#include "app/gui/layout/layout_draft.h"
#include "app/gui/layout/layout_edit.h"
#include "app/gui/workspace/action.h"
#include "app/gui/workspace/question.h"
#include "model/base/plural.h"
#include "model/base/text.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QToolButton>

namespace sw {
namespace {

constexpr int fitSteps = 1000;

QString layoutFileFilter()
{
    return LayoutPanel::tr("C++ layouts (*.h *.hpp *.cpp *.layout);;All files (*)");
}

} // namespace

LayoutPanel::LayoutPanel(Workspace& workspace)
    : m_workspace(workspace)
    , m_blank(LayoutEdit::makeDocument(this))
    , m_edit(new LayoutEdit)
    , m_fileName(new QLabel)
    , m_progress(new QProgressBar)
    , m_status(new QLabel)
    , m_show(new QPushButton(tr("Show Where")))
    , m_apply(new QPushButton(tr("Apply")))
{
    buildWidgets();
    connect(&workspace, &Workspace::currentChanged, this,
            [this](Session* session) { follow(isVisible() ? session : nullptr); });
    connect(&workspace, &Workspace::sessionClosing, this, [this](const Session* session) {
        if (m_draft && &m_draft->session() == session)
            follow(nullptr);
    });
    connect(m_show, &QPushButton::clicked, this, &LayoutPanel::showProblem);
    connect(m_apply, &QPushButton::clicked, this, [this] { m_draft->apply(); });
    follow(nullptr);
}

void LayoutPanel::buildWidgets()
{
    m_edit->setObjectName("layoutSource");
    m_edit->setPlaceholderText(
        tr("Paste the game's C++ here, or type what you see in the bytes:\n\n"
           "struct FSave {\n    int32 Gold;\n    FString Name;\n    TArray<FVector> Places;\n};"));
    m_fileName->setTextFormat(Qt::PlainText);
    m_fileName->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_progress->setRange(0, fitSteps);
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(10);
    m_progress->setAccessibleName(tr("Share of the bytes that is decoded"));
    m_status->setObjectName("layoutStatus");
    m_status->setTextFormat(Qt::PlainText);
    m_status->setWordWrap(true);
    m_status->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 2, 4, 2);
    bar->addWidget(m_fileName, 1);
    for (QAction* action :
         {makeAction(this, {"layoutOpen", tr("Open…"), "open"}, [this] { chooseFile(); }),
          makeAction(this, {"layoutSave", tr("Save As…"), "save"}, [this] { saveToFile(); })}) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        button->setAutoRaise(true);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        bar->addWidget(button);
    }
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(m_show);
    buttons->addWidget(m_apply);
    auto* report = new QVBoxLayout;
    report->setContentsMargins(8, 6, 8, 6);
    report->setSpacing(4);
    report->addWidget(m_progress);
    report->addWidget(m_status);
    report->addLayout(buttons);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(m_edit, 1);
    column->addLayout(report);
    setFocusProxy(m_edit);
}

QSize LayoutPanel::sizeHint() const
{
    return {m_edit->fontMetrics().horizontalAdvance(u'0') * 50, QWidget::sizeHint().height()};
}

void LayoutPanel::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    follow(m_workspace.current());
}

void LayoutPanel::follow(Session* session)
{
    if (m_draft)
        m_draft->disconnect(this);
    m_draft = session != nullptr ? &LayoutDraft::of(*session) : nullptr;
    if (m_draft)
        connect(m_draft, &LayoutDraft::changed, this, &LayoutPanel::showOutcome);
    m_edit->showDocument(m_draft ? m_draft->document() : m_blank, LayoutEdit::indentSpaces);
    setEnabled(m_draft != nullptr);
    showOutcome();
}

void LayoutPanel::chooseFile()
{
    const QString path = m_draft
        ? QFileDialog::getOpenFileName(this, tr("Open Layout"), m_draft->filePath(), layoutFileFilter())
        : QString();
    if (const Status loaded = path.isEmpty() || !m_draft ? Status() : m_draft->load(path); !loaded)
        m_draft->session().showError(loaded.error());
}

void LayoutPanel::saveToFile()
{
    const QString suggested = m_draft->filePath().isEmpty()
        ? QFileInfo(m_draft->session().path()).completeBaseName() + ".h"
        : m_draft->filePath();
    const QString path = QFileDialog::getSaveFileName(this, tr("Save Layout"), suggested, layoutFileFilter());
    if (const Status saved = path.isEmpty() || !m_draft ? Status() : m_draft->saveAs(path); !saved)
        m_draft->session().showError(saved.error());
}

QString LayoutPanel::outcomeText() const
{
    if (!m_draft)
        return tr("Open a save to give it a layout.");
    const LayoutDraft::Outcome& outcome = m_draft->outcome();
    if (outcome.failure && outcome.failure->line != 0)
        return tr("Line %1: %2").arg(outcome.failure->line).arg(describe(outcome.failure->message));
    if (outcome.failure)
        return describeAsSentence(*outcome.failure);
    QStringList lines;
    if (outcome.decodedBytes == outcome.totalBytes && !outcome.misfit)
        lines << Plural::tr("All %Ln bytes are decoded.", nullptr, outcome.totalBytes);
    else
        lines << Plural::tr("%Ln of %L1 bytes are decoded.", nullptr, outcome.decodedBytes)
                     .arg(outcome.totalBytes);
    if (const std::optional<Error>& problem = outcome.misfit ? outcome.misfit : outcome.caution;
        problem && outcome.hasLayout)
        lines << describeAsSentence(*problem);
    if (outcome.awaitsConsent)
        lines << tr("Applying this layout keeps your edits, but they can no longer be undone.");
    return lines.join(u'\n');
}

void LayoutPanel::showOutcome()
{
    const LayoutDraft::Outcome outcome = m_draft ? m_draft->outcome() : LayoutDraft::Outcome();
    const QString name = m_draft ? QFileInfo(m_draft->filePath()).fileName() : QString();
    m_fileName->setText(!name.isEmpty() && m_draft->document()->isModified() ? tr("%1 (changed)").arg(name)
                                                                             : name);
    m_status->setText(outcomeText());
    QPalette colours;
    if (outcome.failure)
        colours.setColor(QPalette::WindowText, themeColor(Tone::Error));
    m_status->setPalette(colours);
    if (!outcome.failure)
        m_progress->setValue(outcome.totalBytes == 0
                                 ? 0
                                 : static_cast<int>(outcome.decodedBytes * fitSteps / outcome.totalBytes));
    const int errorLine = outcome.failure ? static_cast<int>(outcome.failure->line) : 0;
    const bool stopsShort = outcome.hasLayout && !outcome.awaitsConsent
        && (outcome.misfit || (outcome.caution && outcome.caution->offset));
    m_edit->markErrorLine(errorLine);
    m_show->setVisible(errorLine != 0 || stopsShort);
    m_apply->setVisible(outcome.awaitsConsent);
}

void LayoutPanel::showProblem()
{
    const LayoutDraft::Outcome outcome = m_draft->outcome();
    Session& session = m_draft->session();
    if (outcome.failure) {
        m_edit->goToLine(static_cast<int>(outcome.failure->line));
        return;
    }
    if (const Node rest = session.snapshot()->root().child("@rest"))
        session.reveal(rest.id());
    else
        session.revealPlace(outcome.misfit ? *outcome.misfit : *outcome.caution);
    m_workspace.showDock(QStringLiteral("hex"));
}

} // namespace sw
