#pragma once

#include "model/document/snapshot.h"

#include <QString>

#include <unordered_map>

namespace sw {

/// Whose a map entry is that lies in no object, such as one of a world's item containers.
struct Keeper {
    NodeId record = noNode; ///< An object of the same save, or else
    QString file{};         ///< the name of a companion.
    std::string role{};     ///< The property of that companion which holds the entry's key.
};

/// Finds the keepers of the entries whose key is a GUID. A keeper is the one object that mentions that
/// GUID, also among bytes that are not decoded; or a companion that does. Companions are the small saves of
/// other classes in the save's folder and in those directly below, such as each player's own file.
class Keepers {
public:
    /// `path` is the save's file, if it has one. The companions that `earlier` read for it are not read
    /// again.
    explicit Keepers(SnapshotPtr snapshot, const QString& path = {}, const Keepers* earlier = nullptr);

    const SnapshotPtr& snapshot() const { return m_snapshot; }

    /// The first call walks the saves, so make it in a job.
    void prepare() const;
    /// Null for most nodes.
    const Keeper* of(NodeId entry) const;

private:
    struct Companions;

    SnapshotPtr m_snapshot;
    std::shared_ptr<Companions> m_companions;
    mutable std::once_flag m_prepared;
    mutable std::unordered_map<NodeId, Keeper> m_keepers;
};

using KeepersPtr = std::shared_ptr<const Keepers>;

} // namespace sw
