#include "model/document/version_store.h"

#include "model/base/file_error.h"
#include "model/base/user_folders.h"
#include "model/document/staged_file.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QLocale>
#include <QSet>

#include <algorithm>

namespace sw {
namespace {

constexpr QStringView versionTimeFormat = u"yyyyMMdd-HHmmss-zzz";
constexpr QStringView originNote = u"/origin.txt";
constexpr QStringView pinNote = u"/pinned.txt";
constexpr auto damageNoteSuffix = ".damage.txt";
constexpr qsizetype longestKeptName = 60; // In UTF-16 units, which take up to three bytes of a name's 255.
constexpr qint64 copyBlockSize = qint64{2} << 20;

QString readNote(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

Status writeNote(const QString& path, const QString& text)
{
    return writeOwnFile(path, asBytes(text.toStdString()));
}

QString keptNameOf(const QString& origin)
{
    QString name = QFileInfo(origin).fileName().right(longestKeptName);
    return !name.isEmpty() && name.front().isLowSurrogate() ? name.mid(1) : name;
}

QDateTime timeInName(const QString& name)
{
    // Apart, because the local time zone may not have this time of day.
    const QDate date = QDate::fromString(name.left(8), u"yyyyMMdd");
    const QTime time = QTime::fromString(name.mid(9, 10), u"HHmmss-zzz");
    return date.isValid() && time.isValid() ? QDateTime(date, time, Qt::UTC) : QDateTime();
}

std::vector<Version> versionsIn(const QString& folder)
{
    const QString origin = readNote(folder + originNote.toString());
    if (origin.isEmpty())
        return {};
    const QString pinned = readNote(folder + pinNote.toString());
    const QString keptName = keptNameOf(origin);
    std::vector<Version> versions;
    for (const QFileInfo& entry : QDir(folder).entryInfoList(QDir::Files, QDir::Name)) {
        const QString name = entry.fileName();
        if (!versions.empty() && entry.filePath() == versions.back().path + damageNoteSuffix)
            versions.back().damage = readNote(entry.filePath());
        // A copy that was cut short has a further suffix.
        if (name.size() != versionTimeFormat.size() + 1 + keptName.size())
            continue;
        if (const QDateTime time = timeInName(name); time.isValid())
            versions.push_back({origin, entry.filePath(), time, entry.size(), name == pinned});
    }
    return versions;
}

Result<qint64> copyInto(StagedFile& copy, const QString& source)
{
    QFile file(source);
    const auto failure = [&] {
        return fileError(source, Core::tr("cannot read the file: %1").arg(reasonOf(file)));
    };
    if (!file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
        return failure();
    Bytes block(static_cast<std::size_t>(std::clamp<qint64>(file.size(), 1, copyBlockSize)));
    for (qint64 total = 0;;) {
        const qint64 got =
            file.read(reinterpret_cast<char*>(block.data()), static_cast<qint64>(block.size()));
        if (got < 0)
            return failure();
        if (got == 0)
            return total;
        SW_TRY(copy.write(ByteView(block).first(static_cast<std::size_t>(got))));
        total += got;
    }
}

} // namespace

QString dataFolder(const QString& name)
{
    return userFolder(QStandardPaths::GenericDataLocation) + "/savewright/" + name;
}

QString storageKey(const QString& path)
{
    QString resolved = resolvedPath(path);
#ifdef Q_OS_WIN
    resolved = resolved.toCaseFolded();
#endif
    return QString::fromLatin1(
        QCryptographicHash::hash(resolved.toUtf8(), QCryptographicHash::Sha256).left(10).toHex());
}

VersionStore::VersionStore(QString root)
    : m_root(std::move(root))
{
}

QString VersionStore::folderOf(const QString& origin) const
{
    return m_root + '/' + storageKey(origin);
}

Result<Version> VersionStore::reserve(const QString& origin, QDateTime time) const
{
    const QString resolved = resolvedPath(origin);
    const QString folder = folderOf(resolved);
    if (!QDir().mkpath(folder))
        return Core::tr("cannot create the folder %1").arg(shownPath(folder));
    if (const QString note = folder + originNote.toString(); readNote(note).isEmpty()) {
        // The copy of a private file must not be more public than the file.
        QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        SW_TRY(writeNote(note, resolved));
    }
    // Order must hold even when the clock is set back.
    if (const QStringList names = QDir(folder).entryList({"[0-9]*"}, QDir::Files, QDir::Name);
        !names.isEmpty())
        time = std::max(time, timeInName(names.back()).addMSecs(1));
    time = time.toUTC();
    const QString name = QLocale::c().toString(time, versionTimeFormat) + '-' + keptNameOf(resolved);
    return Version{resolved, folder + '/' + name, time};
}

Result<Version> VersionStore::keep(const QString& origin) const
{
    auto version = reserve(origin, QDateTime::currentDateTimeUtc());
    SW_TRY(version);
    StagedFile copy(version->path);
    SW_TRY(copy.open());
    const auto size = copyInto(copy, origin);
    SW_TRY(size);
    SW_TRY(copy.flush());
    SW_TRY(copy.commit());
    version->size = *size;
    return version;
}

Result<Version> VersionStore::keep(const QString& origin, ByteView bytes, const QDateTime& time,
                                   const QString& damage) const
{
    auto version = reserve(origin, time);
    SW_TRY(version);
    if (!damage.isEmpty())
        SW_TRY(writeNote(version->path + damageNoteSuffix, damage));
    version->damage = damage;
    SW_TRY(writeOwnFile(version->path, bytes));
    version->size = static_cast<qint64>(bytes.size());
    return version;
}

std::vector<Version> VersionStore::versionsOf(const QString& origin) const
{
    return versionsIn(folderOf(origin));
}

std::vector<Version> VersionStore::allVersions() const
{
    std::vector<Version> all;
    for (const QString& key : QDir(m_root).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        for (Version& version : versionsIn(m_root + '/' + key))
            all.push_back(std::move(version));
    }
    std::stable_sort(all.begin(), all.end(),
                     [](const Version& a, const Version& b) { return a.time < b.time; });
    return all;
}

Status VersionStore::pin(const Version& version) const
{
    return writeNote(folderOf(version.origin) + pinNote.toString(), QFileInfo(version.path).fileName());
}

void VersionStore::unpin(const QString& origin) const
{
    QFile::remove(folderOf(origin) + pinNote.toString());
}

bool VersionStore::trim(qint64 budget, Spare spare) const
{
    const std::vector<Version> all = allVersions();
    QSet<QString> origins;
    std::vector<const Version*> candidates; // Newest first.
    qint64 used = 0;
    for (auto version = all.rbegin(); version != all.rend(); ++version) {
        used += version->size;
        const bool hasNewer =
            spare == Spare::NewestOfAll ? !origins.isEmpty() : origins.contains(version->origin);
        if (hasNewer && !version->pinned)
            candidates.push_back(&*version);
        origins.insert(version->origin);
    }
    const qint64 usedBefore = used;
    for (; used > budget && !candidates.empty(); candidates.pop_back()) {
        if (!QFile::remove(candidates.back()->path))
            continue;
        QFile::remove(candidates.back()->path + damageNoteSuffix);
        used -= candidates.back()->size;
    }
    return used < usedBefore;
}

} // namespace sw
