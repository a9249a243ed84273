#include "app/gui/window/start_page.h"

#include "app/gui/theme/hint.h"
#include "app/gui/theme/theme.h"
#include "app/gui/window/preferences.h"
#include "model/items/node_text.h"

#include <QBoxLayout>
#include <QDir>
#include <QEvent>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace sw {
namespace {

/// A heading that shows only while its section's content does.
class SectionHeading : public QLabel {
public:
    SectionHeading(const QString& title, QWidget& content)
        : QLabel(title)
    {
        QFont bold = font();
        bold.setBold(true);
        setFont(bold);
        setContentsMargins(0, 16, 0, 0);
        if (content.isHidden() && content.testAttribute(Qt::WA_WState_ExplicitShowHide))
            hide();
        content.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent)
            setVisible(event->type() == QEvent::ShowToParent);
        return false;
    }
};

void addFileRow(QTreeWidget& list, const QString& path, const QString& remark)
{
    auto* item = new QTreeWidgetItem(&list, {QFileInfo(path).fileName(), remark});
    item->setIcon(0, themedIcon("file", Tone::Accent));
    item->setData(0, Qt::UserRole, path);
    item->setToolTip(1, plainToolTip(remark));
    list.setFixedHeight(list.topLevelItemCount() * list.sizeHintForRow(0));
}

} // namespace

StartPage::StartPage(QWidget* parent)
    : QScrollArea(parent)
    , m_sections(new QVBoxLayout)
    , m_recent(makeFileList("recentFiles", tr("Recent files")))
    , m_samples(makeFileList("samples", tr("Samples to try")))
{
    setWindowTitle(tr("Start"));
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setBackgroundRole(QPalette::Base);

    auto* column = new QWidget;
    column->setMaximumWidth(820);
    auto* rows = new QVBoxLayout(column);
    rows->addLayout(makeHeading());
    rows->addLayout(m_sections);
    rows->addWidget(new SectionHeading(m_samples->accessibleName(), *m_samples));
    rows->addWidget(m_samples);
    rows->addStretch();
    addSection(m_recent->accessibleName(), m_recent);

    auto* sheet = new QWidget;
    auto* centring = new QHBoxLayout(sheet);
    centring->setContentsMargins(24, 28, 24, 16);
    centring->addStretch();
    centring->addWidget(column, 100);
    centring->addStretch();
    setWidget(sheet);
    listSamples();
}

QLayout* StartPage::makeHeading()
{
    auto* logo = new QLabel;
    QImage picture = iconImage(QStringLiteral("savewright"), qRound(52 * devicePixelRatio()));
    picture.setDevicePixelRatio(devicePixelRatio());
    logo->setPixmap(QPixmap::fromImage(picture));

    auto* name = new QLabel("Savewright");
    QFont large = name->font();
    large.setPointSizeF(large.pointSizeF() * 2);
    name->setFont(large);
    QLabel* hint = makeHint(tr("Open an Unreal or Torque save, or drop one on this window."));

    auto* open = new QPushButton(themedIcon("open"), tr("&Open a Save…"));
    open->setMinimumSize(open->sizeHint() + QSize(24, 10));
    open->setAutoDefault(true);
    connect(open, &QPushButton::clicked, this, &StartPage::openRequested);
    setFocusProxy(open);

    auto* heading = new QGridLayout;
    heading->setHorizontalSpacing(16);
    heading->setVerticalSpacing(0);
    heading->addWidget(logo, 0, 0, 2, 1);
    heading->addWidget(name, 0, 1);
    heading->addWidget(hint, 1, 1);
    heading->addWidget(open, 0, 2, 2, 1);
    heading->setColumnStretch(1, 1);
    return heading;
}

QTreeWidget* StartPage::makeFileList(const QString& name, const QString& title)
{
    auto* list = new QTreeWidget;
    list->setObjectName(name);
    list->setAccessibleName(title);
    list->setColumnCount(2);
    list->setColumnWidth(0, 260);
    list->setHeaderHidden(true);
    list->setRootIsDecorated(false);
    list->setFrameShape(QFrame::NoFrame);
    list->setTextElideMode(Qt::ElideMiddle);
    list->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->viewport()->setCursor(Qt::PointingHandCursor);
    const auto choose = [this](const QTreeWidgetItem* item) {
        emit fileChosen(item->data(0, Qt::UserRole).toString());
    };
    connect(list, &QTreeWidget::itemClicked, this, choose);
    connect(list, &QTreeWidget::itemActivated, this, choose);
    return list;
}

void StartPage::addSection(const QString& title, QWidget* content)
{
    m_sections->addWidget(new SectionHeading(title, *content));
    m_sections->addWidget(content);
}

void StartPage::showEvent(QShowEvent* event)
{
    listRecentFiles();
    QScrollArea::showEvent(event);
}

void StartPage::listRecentFiles()
{
    m_recent->clear();
    for (const QString& path : recentFiles().mid(0, 6))
        addFileRow(*m_recent, path, QDir::toNativeSeparators(QFileInfo(path).path()));
    m_recent->setVisible(m_recent->topLevelItemCount() > 0);
}

void StartPage::listSamples()
{
    const QList<std::pair<QString, QString>> samples{
        {"adventure.sav", tr("An Unreal world: a hero, enemies and their components")},
        {"adventure-later.sav", tr("The same world later on, to compare with")},
        {"actors.sav", tr("Actor records without a GVAS header")},
        {"torque.sav", tr("A TorqueScript save")},
    };
    for (const auto& [name, remark] : samples)
        addFileRow(*m_samples, ":/samples/" + name, remark);
}

} // namespace sw
