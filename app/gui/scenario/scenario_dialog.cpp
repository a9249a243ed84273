#include "app/gui/scenario/scenario_dialog.h"

#include "app/gui/diff/row_text.h"
#include "app/gui/theme/empty_state.h"
#include "model/base/plural.h"
#include "model/base/text.h"
#include "model/items/node_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QTreeWidget>

#include <algorithm>

namespace sw {
namespace {

const char* const lastScenarioKey = "scenario/lastFile";

QString withShortFileName(Error error)
{
    error.file = toStdString(QFileInfo(toQString(error.file)).fileName());
    return describe(error);
}

} // namespace

ScenarioDialog::ScenarioDialog(Session& session, QWidget* parent)
    : QDialog(parent)
    , m_session(session)
    , m_form(new QFormLayout)
    , m_message(new QLabel)
    , m_force(new QCheckBox(tr("&Write even what the game would reject")))
{
    setObjectName("scenarioDialog");
    setWindowTitle(tr("Apply a Scenario to %1").arg(session.title()));
    m_form->addRow(tr("&Scenario:"), makeFileRow());
    m_message->setObjectName("scenarioMessage");
    m_message->setTextFormat(Qt::PlainText);
    m_message->setWordWrap(true);
    m_message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_force->setObjectName("scenarioForce");
    m_force->hide();
    connect(m_force, &QCheckBox::toggled, this, &ScenarioDialog::scheduleRefresh);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_apply = buttons->addButton(tr("&Apply"), QDialogButtonBox::AcceptRole);
    m_apply->setObjectName("scenarioApply");
    connect(buttons, &QDialogButtonBox::accepted, this, &ScenarioDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(m_form);
    layout->addWidget(makeChangeList(), 1);
    layout->addWidget(m_message);
    layout->addWidget(m_force);
    layout->addWidget(buttons);
    resize(900, 520);

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(200);
    connect(&m_typingPause, &QTimer::timeout, this, &ScenarioDialog::refresh);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, &ScenarioDialog::scheduleRefresh);
    connect(&session, &Session::snapshotChanged, this, &ScenarioDialog::scheduleRefresh);
    connect(&session, &QObject::destroyed, this, [this] {
        m_typingPause.stop();
        m_job.cancel();
        close();
    });
    connect(&m_job, &Job::failed, this, [this](const QString& reason) { showMessage(reason, Tone::Error); });
    refresh();
}

QWidget* ScenarioDialog::makeFileRow()
{
    m_file = new QLineEdit(QDir::toNativeSeparators(lastFile()));
    m_file->setObjectName("scenarioFile");
    m_file->setAccessibleName(tr("Scenario file"));
    connect(m_file, &QLineEdit::textChanged, this, &ScenarioDialog::scheduleRefresh);
    auto* browse = new QPushButton(tr("&Browse…"));
    browse->setAutoDefault(false);
    connect(browse, &QPushButton::clicked, this, [this] {
        const QString start = file().isEmpty() ? QFileInfo(m_session.path()).path() : file();
        if (const QString path =
                QFileDialog::getOpenFileName(this, tr("Choose a Scenario"), start, fileFilter());
            !path.isEmpty())
            m_file->setText(QDir::toNativeSeparators(path));
    });

    auto* row = new QWidget;
    row->setFocusProxy(m_file);
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(m_file);
    layout->addWidget(browse);
    return row;
}

QTreeWidget* ScenarioDialog::makeChangeList()
{
    m_changes = new QTreeWidget;
    m_changes->setObjectName("scenarioChanges");
    m_changes->setAccessibleName(tr("What the scenario changes"));
    m_changes->setHeaderLabels({QString(), tr("Path"), tr("Before"), tr("After")});
    m_changes->setRootIsDecorated(false);
    m_changes->setUniformRowHeights(true);
    m_changes->setTextElideMode(Qt::ElideMiddle);
    QHeaderView* header = m_changes->header();
    header->setStretchLastSection(false);
    header->setMinimumSectionSize(fontMetrics().height());
    header->resizeSection(0, fontMetrics().height() * 3 / 2);
    header->setSectionResizeMode(1, QHeaderView::Stretch);
    for (const int column : {2, 3})
        header->resizeSection(column, fontMetrics().averageCharWidth() * 28);
    EmptyState::over(*m_changes, tr("What the scenario changes is listed here before you apply it."));
    return m_changes;
}

QString ScenarioDialog::lastFile()
{
    return QSettings().value(lastScenarioKey).toString();
}

void ScenarioDialog::setLastFile(const QString& path)
{
    QSettings().setValue(lastScenarioKey, path);
}

QString ScenarioDialog::fileFilter()
{
    return tr("Scenarios (*.scenario *.txt);;All files (*)");
}

QString ScenarioDialog::file() const
{
    return QDir::fromNativeSeparators(m_file->text().trimmed());
}

Bindings ScenarioDialog::bindings() const
{
    Bindings typed;
    for (const auto& [parameter, field] : m_fields) {
        if (!field->currentText().isEmpty() || !parameter.values.empty())
            typed[parameter.name] = toStdString(field->currentText());
    }
    return typed;
}

void ScenarioDialog::scheduleRefresh()
{
    m_job.cancel();
    m_result.reset();
    m_apply->setEnabled(false);
    m_typingPause.start();
}

void ScenarioDialog::refresh()
{
    m_apply->setEnabled(false);
    if (file().isEmpty()) {
        showPreview({});
        showMessage(tr("Choose a scenario file."), Tone::Muted);
        return;
    }
    // Editors replace a file when they save it, which ends the watch.
    if (!m_watcher.files().isEmpty())
        m_watcher.removePaths(m_watcher.files());
    if (QFileInfo(file()).isFile())
        m_watcher.addPath(file());
    showMessage(tr("Running the scenario…"), Tone::Muted);
    m_job.start(
        [path = file(), typed = bindings(), base = m_session.snapshot(), forced = m_force->isChecked()](
            Progress& progress) { return ScenarioPreview::of(path, typed, base, progress, forced); },
        [this](const ScenarioPreview& preview) { showPreview(preview); });
    m_job.finishIfQuick();
}

void ScenarioDialog::showPreview(const ScenarioPreview& preview)
{
    m_result = preview.result;
    m_apply->setEnabled(m_result && m_result != m_session.snapshot());
    showChanges(preview);
    m_force->setVisible(m_force->isChecked()
                        || (preview.failure && preview.failure->code() == ErrorCode::BreaksRule));
    if (preview.failure) {
        showMessage(withShortFileName(*preview.failure), Tone::Error);
    } else {
        QStringList lines{preview.counts.total() == 0 ? tr("The scenario passes, and changes nothing.")
                                                      : describe(preview.counts)};
        if (preview.counts.total() > preview.rows.size())
            lines += tr("The list shows the first %L1.").arg(preview.rows.size());
        constexpr std::size_t shownWarnings = 3;
        for (std::size_t at = 0; at < std::min(preview.warnings.size(), shownWarnings); ++at)
            lines += describe(preview.warnings[at]);
        if (preview.warnings.size() > shownWarnings)
            lines += Plural::tr("%Ln more warnings", nullptr, preview.warnings.size() - shownWarnings);
        showMessage(lines.join(u'\n'), preview.warnings.empty() ? Tone::Text : Tone::Warning);
    }
    showParameters(preview.parameters);
}

void ScenarioDialog::showParameters(const std::vector<Parameter>& parameters)
{
    const auto same = [](const Parameter& parameter, const auto& field) {
        return parameter.name == field.first.name && parameter.values == field.first.values;
    };
    if (std::equal(parameters.begin(), parameters.end(), m_fields.begin(), m_fields.end(), same))
        return;
    // The preview was made with what the old fields held.
    if (!m_fields.empty())
        scheduleRefresh();
    m_fields.clear();
    while (m_form->rowCount() > 1)
        m_form->removeRow(1);

    QWidget* previous = m_file->nextInFocusChain();
    for (const Parameter& parameter : parameters) {
        auto* field = new QComboBox;
        field->setObjectName("parameter:" + toQString(parameter.name));
        field->setAccessibleName(toQString(parameter.name));
        field->setEditable(true);
        field->setInsertPolicy(QComboBox::NoInsert);
        field->setCompleter(nullptr);
        for (const std::string& value : parameter.values)
            field->addItem(toQString(value));
        connect(field, &QComboBox::editTextChanged, this, &ScenarioDialog::scheduleRefresh);
        auto* label = new QLabel(tr("%1:").arg(toQString(parameter.name)));
        label->setTextFormat(Qt::PlainText);
        m_form->addRow(label, field);
        setTabOrder(std::exchange(previous, field), field);
        m_fields.emplace_back(parameter, field);
    }
}

void ScenarioDialog::showChanges(const ScenarioPreview& preview)
{
    QList<QTreeWidgetItem*> items;
    for (const ScenarioPreview::Row& row : preview.rows) {
        const QStringList cells{QString(QLatin1Char(signOf(row.kind))), row.text.path, row.text.value.before,
                                row.text.value.after};
        auto* item = new QTreeWidgetItem(cells);
        item->setForeground(0, themeColor(toneOf(row.kind)));
        for (int column = 1; column < cells.size(); ++column) {
            if (!cells[column].isEmpty())
                item->setToolTip(column, plainToolTip(cells[column]));
        }
        items += item;
    }
    m_changes->clear();
    m_changes->addTopLevelItems(items);
}

void ScenarioDialog::showMessage(const QString& text, Tone tone)
{
    QPalette colours = m_message->palette();
    colours.setColor(QPalette::WindowText, themeColor(tone));
    m_message->setPalette(colours);
    m_message->setText(text);
}

void ScenarioDialog::accept()
{
    if (!m_result)
        return;
    setLastFile(file());
    m_session.commit(tr("Apply %1").arg(QFileInfo(file()).fileName()), m_result);
    QDialog::accept();
}

} // namespace sw
