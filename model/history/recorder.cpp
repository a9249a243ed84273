#include "model/history/recorder.h"

#include "model/document/staged_file.h"

#include <QFile>

#ifdef Q_OS_LINUX
#include <cerrno>
#include <csignal>
#include <fcntl.h>
#endif

namespace sw {
namespace {

/// Some games never close their save.
constexpr int pollsForOpenFile = 40;

/// On Windows, reading such a file fails instead.
bool isOpenForWriting([[maybe_unused]] const QString& path)
{
#ifdef Q_OS_LINUX
    // A read lease is refused while there is a writer. One that arrives before the file is closed again
    // raises a signal, so choose one that is ignored.
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && ::fcntl(file.handle(), F_SETSIG, SIGURG) == 0
        && ::fcntl(file.handle(), F_SETLEASE, F_RDLCK) != 0 && errno == EAGAIN;
#else
    return false;
#endif
}

enum class Wholeness { Whole, Broken, Undecoded };

Wholeness wholenessOf(const Slice& bytes, const OpenOptions& options)
{
    const auto save = openSave(bytes, options);
    if (bytes.view.empty() || !save || save->info.damage)
        return Wholeness::Broken;
    return save->info.format == format_id::unknown ? Wholeness::Undecoded : Wholeness::Whole;
}

} // namespace

VersionStore timelineStore()
{
    return VersionStore(dataFolder(QStringLiteral("timeline")));
}

Recorder::Recorder(const QString& folder, VersionStore store)
    : m_folder(resolvedPath(folder))
    , m_store(std::move(store))
{
}

std::vector<Version> Recorder::versions() const
{
    QStringList linkedFiles;
    for (auto sighting = m_sightings.begin(); sighting != m_sightings.end(); ++sighting) {
        if (const QString target = resolvedPath(sighting.key()); target != sighting.key())
            linkedFiles << target;
    }
    const QString prefix = m_folder.endsWith('/') ? m_folder : m_folder + '/';
    std::vector<Version> versions = m_store.allVersions();
    std::erase_if(versions, [&](const Version& version) {
        return !version.origin.startsWith(prefix) && !linkedFiles.contains(version.origin);
    });
    return versions;
}

Recorder::Outcome Recorder::poll(qint64 budget, const OpenOptions& options)
{
    Outcome outcome;
    const QString ownFolder = resolvedPath(m_store.root()) + '/';
    for (const FoundFile& file : filesUnder(m_folder)) {
        if (isCancelled(options.progress))
            break;
        if (file.path.startsWith(ownFolder))
            continue;
        Sighting& sighting = m_sightings[file.path];
        if (sighting.stamp != file.stamp) {
            sighting = {file.stamp};
            continue;
        }
        if (sighting.settled || ++sighting.quietPolls < sighting.waitUntil)
            continue;
        const Result<bool> kept = consider(file.path, sighting, options);
        if (!kept) {
            outcome.failure = kept.error();
            sighting.waitUntil = sighting.quietPolls * 2;
        } else if (*kept) {
            outcome.changed = true;
            m_store.trim(budget, VersionStore::Spare::NewestOfAll);
        }
    }
    return outcome;
}

Result<bool> Recorder::consider(const QString& path, Sighting& sighting, const OpenOptions& options) const
{
    if (sighting.quietPolls < pollsForOpenFile && isOpenForWriting(path))
        return false;
    const auto contents = readStamped(path, options.limits, options.progress);
    SW_TRY(contents);
    if (contents->stamp != sighting.stamp)
        return false;

    const std::vector<Version> earlier = m_store.versionsOf(path);
    const auto readLatest = [&] {
        const auto bytes = readFile(earlier.back().path);
        return bytes ? *bytes : Slice();
    };
    if (!earlier.empty() && earlier.back().size == contents->stamp.size
        && sameBytes(readLatest().view, contents->bytes.view)) {
        sighting.settled = true;
        return false;
    }

    Wholeness wholeness = wholenessOf(contents->bytes, options);
    if (wholeness == Wholeness::Undecoded && isNamedLikeSave(path)) {
        if (sighting.quietPolls < pollsForUndecoded) {
            sighting.waitUntil = pollsForUndecoded;
            return false;
        }
        // A file that used to decode and no longer does is a stump.
        if (earlier.empty() || wholenessOf(readLatest(), options) != Wholeness::Whole)
            wholeness = Wholeness::Whole;
    }
    if (isCancelled(options.progress))
        return false;
    if (wholeness == Wholeness::Whole)
        SW_TRY(m_store.keep(path, contents->bytes.view, contents->stamp.modified));
    sighting.settled = true;
    return wholeness == Wholeness::Whole;
}

} // namespace sw
