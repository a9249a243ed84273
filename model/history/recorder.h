#pragma once

#include "model/document/version_store.h"
#include "model/history/save_folders.h"

#include <QHash>
#include <QSet>

namespace sw {

/// For the versions of all watched folders together.
inline constexpr qint64 defaultTimelineBudget = qint64{1} << 30;

VersionStore timelineStore();

/// Keeps each version of the saves that a game writes to a folder. It polls, because change
/// notifications are lost on network drives and say nothing of when a writer has finished.
class Recorder {
public:
    /// Damaged bytes, and those that nothing decodes, may be half written, so they must rest for this many
    /// polls.
    static constexpr int pollsForUndecoded = 8;

    static constexpr int pollMilliseconds = 250;

    explicit Recorder(const QString& folder, VersionStore store = timelineStore());

    const QString& folder() const { return m_folder; }
    /// Of the files under the folder, oldest first. Those of earlier runs are included.
    std::vector<Version> versions() const;

    struct Outcome {
        bool changed = false; ///< versions() is different now.
        std::optional<Error> failure{};
        QStringList sighted{};          ///< The files that are new or changed. A later poll reads them.
        std::vector<Version> settled{}; ///< Of the saves that came to rest, whoever kept them first.
        bool isWaiting = false;         ///< For a file that has not come to rest, and has not failed.
    };
    /// Keeps the files that are new, and as they were at the previous poll. It blocks.
    Outcome poll(qint64 budget = defaultTimelineBudget, const OpenOptions& options = {});
    /// For one file, in place of the options of poll(), until it changes again.
    void setOptions(const QString& path, OpenOptions options)
    {
        m_sightings[path].options = std::move(options);
    }

private:
    struct Sighting {
        FileStamp stamp;
        int quietPolls = 0;
        int waitUntil = 1; ///< In quiet polls.
        bool settled = false;
        bool hasFailed = false;
        std::optional<Version> version{}; ///< That holds it, once it has settled.
        std::optional<OpenOptions> options{};
    };

    Result<bool> consider(const QString& path, Sighting& sighting, const OpenOptions& options) const;

    QString m_folder;
    VersionStore m_store;
    QHash<QString, Sighting> m_sightings;
    QSet<QString> m_reported; ///< The skipped paths that an outcome has named.
};

} // namespace sw
