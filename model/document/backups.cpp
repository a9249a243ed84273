#include "model/document/backups.h"

#include <QFile>

namespace sw {
namespace {

constexpr qint64 smallBackupSize = qint64{1} << 20;
constexpr qint64 secondsBetweenTrims = 60;

} // namespace

VersionStore backupStore()
{
    return VersionStore(dataFolder(QStringLiteral("backups")));
}

void trimBackups(const Version& added)
{
    // Trimming lists every backup, which a batch of small saves should not do once for each.
    const VersionStore store = backupStore();
    QFile marker(store.root() + "/trimmed");
    const FileStamp last = FileStamp::of(marker.fileName());
    if (added.size < smallBackupSize && last.exists()
        && qAbs(last.modified.secsTo(QDateTime::currentDateTimeUtc())) < secondsBetweenTrims)
        return;
    if (marker.open(QIODevice::WriteOnly))
        marker.setFileTime(QDateTime::currentDateTimeUtc(), QFileDevice::FileModificationTime);
    store.trim(backupBudget, VersionStore::Spare::NewestOfEachFile);
}

} // namespace sw
