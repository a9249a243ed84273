#include "app/gui/slots/backups_panel.h"

#include "app/gui/theme/empty_state.h"
#include "app/gui/theme/hint.h"
#include "app/gui/versions/version_actions.h"
#include "app/gui/workspace/workspace.h"
#include "model/document/backups.h"
#include "model/document/staged_file.h"
#include "model/items/node_text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDir>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace sw {

BackupsPanel::BackupsPanel(Workspace& workspace)
    : m_workspace(workspace)
    , m_files(new QComboBox)
    , m_list(new QTreeWidget)
    , m_usage(makeHint())
{
    m_files->setAccessibleName(tr("File"));
    m_files->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_list->setObjectName("backupList");
    m_list->setAccessibleName(tr("Backups"));
    m_list->setHeaderLabels({tr("Replaced"), tr("Size"), tr("Note")});
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setMinimumSectionSize(80);
    EmptyState::over(*m_list, tr("No backups yet.\nEach time you save, what you replace is kept here."));
    m_usage->setToolTip(plainToolTip(QDir::toNativeSeparators(backupStore().root())));
    setFocusProxy(m_list);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(m_files);
    layout->addWidget(m_list, 1);
    layout->addLayout(makeButtons());
    layout->addWidget(m_usage);

    connect(m_files, &QComboBox::activated, this, [this] {
        m_origin = m_files->currentData().toString();
        fillList();
    });
    connect(&workspace, &Workspace::currentChanged, this, [this](const Session* session) {
        if (session)
            showBackupsOf(session->path());
    });
    connect(&workspace, &Workspace::saved, this,
            [this](const Session* session) { showBackupsOf(session->path()); });
    connect(&VersionActions::of(workspace), &VersionActions::fileChanged, this, &BackupsPanel::showBackupsOf);
}

QLayout* BackupsPanel::makeButtons()
{
    auto* restore = new QPushButton(themedIcon("revert"), tr("Restore"));
    auto* compare = new QPushButton(themedIcon("diff"), tr("Compare"));
    auto* open = new QPushButton(themedIcon("open"), tr("Open"));
    restore->setToolTip(tr("Put this backup in the file's place. What is there now is backed up."));
    compare->setToolTip(tr("Compare this backup with the file, or two backups with each other"));

    VersionActions* actions = &VersionActions::of(m_workspace);
    connect(restore, &QPushButton::clicked, this, [this, actions] { actions->restore(selected().front()); });
    connect(open, &QPushButton::clicked, this, [this, actions] { actions->open(selected().front()); });
    connect(compare, &QPushButton::clicked, this, [this, actions] {
        if (const std::vector<Version> chosen = selected(); chosen.size() == 1)
            actions->compareWithFile(chosen.front());
        else
            actions->compare(chosen.front(), chosen.back());
    });
    connect(m_list, &QTreeWidget::itemActivated, compare, &QPushButton::click);
    const auto enable = [=, this] {
        const qsizetype count = m_list->selectedItems().size();
        restore->setEnabled(count == 1);
        open->setEnabled(count == 1);
        compare->setEnabled(count == 1 || count == 2);
    };
    connect(m_list, &QTreeWidget::itemSelectionChanged, this, enable);
    enable();

    auto* row = new QHBoxLayout;
    for (QPushButton* button : {restore, compare, open})
        row->addWidget(button);
    row->addStretch();
    return row;
}

void BackupsPanel::showBackupsOf(const QString& path)
{
    m_origin = resolvedPath(path);
    refresh();
}

void BackupsPanel::showEvent(QShowEvent*)
{
    refresh();
}

void BackupsPanel::refresh()
{
    if (!isVisible())
        return;
    m_job.start([](Progress&) { return backupStore().allVersions(); },
                [this](std::vector<Version> backups) {
                    m_list->clear();
                    m_backups = std::move(backups);
                    fillFiles();
                    fillList();
                });
}

void BackupsPanel::fillFiles()
{
    if (m_origin.isEmpty() && !m_backups.empty())
        m_origin = m_backups.back().origin;
    m_files->clear();
    QSet<QString> listed{QString()};
    const auto add = [&](const QString& path) {
        if (listed.contains(path))
            return;
        listed.insert(path);
        const QFileInfo file(path);
        QString folder = file.path();
        if (const QString home = QDir::homePath(); folder.startsWith(home + '/'))
            folder.replace(0, home.size(), "~");
        m_files->addItem(tr("%1 in %2").arg(file.fileName(), QDir::toNativeSeparators(folder)), path);
    };
    add(m_origin);
    qint64 used = 0;
    for (auto backup = m_backups.rbegin(); backup != m_backups.rend(); ++backup) {
        add(backup->origin);
        used += backup->size;
    }
    m_files->setEnabled(m_files->count() > 0);
    m_usage->setText(
        tr("All backups take %1 of %2; the oldest go first.").arg(sizeText(used), sizeText(backupBudget)));
}

void BackupsPanel::fillList()
{
    m_list->clear();
    QList<QTreeWidgetItem*> items;
    for (std::size_t index = m_backups.size(); index-- > 0;) {
        const Version& backup = m_backups[index];
        if (backup.origin != m_origin)
            continue;
        items << new QTreeWidgetItem({versionTime(backup.time), sizeText(backup.size),
                                      backup.pinned ? tr("Your own save") : QString()});
        items.back()->setData(0, Qt::UserRole, qulonglong{index});
    }
    m_list->addTopLevelItems(items);
    m_list->setCurrentItem(items.value(0));
}

std::vector<Version> BackupsPanel::selected() const
{
    std::vector<Version> chosen;
    for (const QTreeWidgetItem* item : m_list->selectedItems())
        chosen.push_back(m_backups[item->data(0, Qt::UserRole).toULongLong()]);
    std::sort(chosen.begin(), chosen.end(),
              [](const Version& a, const Version& b) { return a.time < b.time; });
    return chosen;
}

} // namespace sw
