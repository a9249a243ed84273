#include "model/history/recorder.h"

#include "model/base/text.h"
#include "model/document/staged_file.h"

#include <QFile>

#include <algorithm>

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

struct Condition {
    bool decodes = false;
    std::optional<Error> damage{};
};

Condition conditionOf(const Slice& bytes, const OpenOptions& options)
{
    const auto save = openSave(bytes, options);
    if (!save)
        return {};
    const SaveInfo& info = save->info;
    const bool misfits = info.format == format_id::layout && info.undecoded;
    return {!bytes.view.empty() && info.format != format_id::unknown && !misfits, info.damage};
}

Slice bytesOf(const Version& version)
{
    const auto bytes = readFile(version.path);
    return bytes ? *bytes : Slice();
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
    std::vector<Error> skipped;
    for (const FoundFile& file : filesUnder(m_folder, &skipped)) {
        if (isCancelled(options.progress))
            break;
        if (file.path.startsWith(ownFolder))
            continue;
        Sighting& sighting = m_sightings[file.path];
        if (sighting.stamp != file.stamp) {
            sighting = {file.stamp};
            outcome.sighted << file.path;
            outcome.isWaiting = true;
            continue;
        }
        outcome.isWaiting = outcome.isWaiting || (!sighting.settled && !sighting.hasFailed);
        if (sighting.settled || ++sighting.quietPolls < sighting.waitUntil)
            continue;
        OpenOptions chosen = sighting.options.value_or(options);
        chosen.progress = options.progress;
        const Result<bool> kept = consider(file.path, sighting, chosen);
        if (sighting.version)
            outcome.settled.push_back(*sighting.version);
        if (!kept) {
            sighting.hasFailed = true;
            outcome.failure = kept.error();
            sighting.waitUntil = sighting.quietPolls * 2;
        } else if (*kept) {
            outcome.changed = true;
            m_store.trim(budget, VersionStore::Spare::NewestOfAll);
        }
    }
    if (outcome.changed)
        m_reported.clear(); // They are missing from the new list too.
    for (const Error& why : skipped) {
        if (!outcome.failure && !m_reported.contains(toQString(why.file))) {
            m_reported << toQString(why.file);
            outcome.failure = why;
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
    if (!earlier.empty() && earlier.back().size == contents->stamp.size
        && sameBytes(bytesOf(earlier.back()).view, contents->bytes.view)) {
        sighting.settled = true;
        sighting.version = earlier.back();
        return false;
    }

    auto [decodes, damage] = conditionOf(contents->bytes, options);
    const bool isSave = decodes || damage || isNamedLikeSave(path) || !earlier.empty();
    if (isSave && (!decodes || damage) && sighting.quietPolls < pollsForUndecoded) {
        sighting.waitUntil = pollsForUndecoded;
        return false;
    }
    if (isSave && !decodes && !damage) {
        const auto sound = std::find_if(earlier.rbegin(), earlier.rend(),
                                        [](const Version& version) { return version.damage.isEmpty(); });
        if (contents->bytes.view.empty())
            damage = Error{Core::tr("the file is empty")};
        else if (sound != earlier.rend() && conditionOf(bytesOf(*sound), options).decodes)
            damage = Error{Core::tr("this file used to decode, and no longer does")};
    }
    if (isCancelled(options.progress))
        return false;
    if (isSave) {
        const Result<Version> kept = m_store.keep(path, contents->bytes.view, contents->stamp.modified,
                                                  damage ? describe(*damage) : QString());
        SW_TRY(kept);
        sighting.version = *kept;
    }
    sighting.settled = true;
    return isSave;
}

} // namespace sw
