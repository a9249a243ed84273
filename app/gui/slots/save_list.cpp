#include "app/gui/slots/save_list.h"

#include "app/gui/theme/empty_state.h"
#include "app/gui/theme/theme.h"
#include "app/gui/versions/version_actions.h"
#include "model/base/text.h"
#include "model/items/node_text.h"

#include <QDir>
#include <QHeaderView>
#include <QSettings>

namespace sw {
namespace {

constexpr auto addedFoldersKey = "saveFolders/added";
constexpr int listedPathRole = Qt::UserRole;
constexpr std::size_t mostSavesOfAGame = 300;

QStringList addedFolders()
{
    return QSettings().value(addedFoldersKey).toStringList();
}

QTreeWidgetItem* listedItem(const QStringList& texts, const QString& path, const QIcon& icon)
{
    auto* item = new QTreeWidgetItem(texts);
    item->setData(0, listedPathRole, path);
    item->setIcon(0, icon);
    item->setToolTip(0, plainToolTip(QDir::toNativeSeparators(path)));
    item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    return item;
}

} // namespace

SaveList::SaveList(QWidget* parent)
    : QTreeWidget(parent)
{
    setAccessibleName(tr("Saves on this computer"));
    setHeaderLabels({tr("Name"), tr("Written"), tr("Size")});
    setHeaderHidden(true);
    setUniformRowHeights(true);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(80);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    EmptyState::over(*this, tr("No saves in the usual folders.\nAdd the folder of your game or project."));
    connect(this, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem* item) {
        if (item->parent())
            emit saveActivated(item->data(0, listedPathRole).toString());
    });
}

QSize SaveList::sizeHint() const
{
    return {QTreeWidget::sizeHint().width(), fontMetrics().height() * (topLevelItemCount() == 0 ? 6 : 12)};
}

void SaveList::refresh()
{
    m_job.start([added = addedFolders()](Progress&) { return findSaveFolders(usualProjectRoots(), added); },
                [this](const std::vector<SaveFolder>& folders) { fill(folders); });
}

QString SaveList::currentSave() const
{
    const QTreeWidgetItem* item = currentItem();
    return item && item->parent() ? item->data(0, listedPathRole).toString() : QString();
}

QString SaveList::currentFolder() const
{
    const QTreeWidgetItem* item = currentItem();
    return item ? (item->parent() ? item->parent() : item)->data(0, listedPathRole).toString() : QString();
}

void SaveList::addFolder(const QString& folder)
{
    if (!addedFolders().contains(folder))
        QSettings().setValue(addedFoldersKey, addedFolders() << folder);
    refresh();
}

bool SaveList::isAdded(const QString& folder) const
{
    const QStringList added = addedFolders();
    return std::any_of(added.begin(), added.end(),
                       [&](const QString& one) { return saveFolderOf(one) == folder; });
}

void SaveList::removeFolder(const QString& folder)
{
    QStringList added = addedFolders();
    added.removeIf([&](const QString& one) { return saveFolderOf(one) == folder; });
    QSettings().setValue(addedFoldersKey, added);
    refresh();
}

void SaveList::showEvent(QShowEvent* event)
{
    QTreeWidget::showEvent(event);
    refresh();
}

void SaveList::fill(const std::vector<SaveFolder>& folders)
{
    const QString previous = currentSave();
    const QIcon fileIcon = themedIcon("file", Tone::Muted);
    clear();
    for (const SaveFolder& folder : folders) {
        QTreeWidgetItem* game = listedItem({folder.game}, folder.path, themedIcon("folder"));
        addTopLevelItem(game);
        for (const FoundFile& save :
             std::span(folder.saves).first(std::min(folder.saves.size(), mostSavesOfAGame))) {
            const QString name = QDir::toNativeSeparators(QDir(folder.path).relativeFilePath(save.path));
            QTreeWidgetItem* item = listedItem(
                {name, versionTime(save.stamp.modified), sizeText(save.stamp.size)}, save.path, fileIcon);
            game->addChild(item);
            if (save.path == previous || !currentItem())
                setCurrentItem(item);
        }
        for (const Error& why : folder.skipped) {
            QTreeWidgetItem* item = listedItem({describe(why)}, {}, themedIcon("error", Tone::Error));
            item->setToolTip(0, plainToolTip(describe(why)));
            item->setFlags(Qt::NoItemFlags);
            game->addChild(item);
        }
    }
    if (currentItem())
        currentItem()->parent()->setExpanded(true);
    updateGeometry();
}

} // namespace sw
