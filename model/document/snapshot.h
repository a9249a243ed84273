#pragma once

#include "serialization/save.h"

#include <mutex>

namespace sw {

class Mentions;
class ObjectGraph;
class Profiles;
class Snapshot;
using SnapshotPtr = std::shared_ptr<const Snapshot>;

/// One state of an open save. It never changes, so any thread may read it, and undo is a swap of two.
/// A Node from it is valid for as long as the snapshot lives.
class Snapshot {
public:
    /// The save as opened. Without `profiles`, the built-in ones apply.
    static SnapshotPtr of(Save save, std::shared_ptr<const Profiles> profiles = nullptr);
    /// A later state. Pass `graph` when it is known to fit `tree`; otherwise it is worked out on first
    /// use from `earlier`, the graph of some state before, or from this one's.
    SnapshotPtr with(Tree tree, std::shared_ptr<const ObjectGraph> graph = nullptr,
                     std::shared_ptr<const ObjectGraph> earlier = nullptr) const;

    /// The same state, as another schema explains it. Later states keep that one.
    SnapshotPtr withSchema(std::shared_ptr<const schema::Schema> schema) const;

    const Save& save() const { return *m_save; }
    const Tree& tree() const { return m_tree; }
    Node root() const { return m_tree.root(); }
    Node node(NodeId id) const { return m_tree.node(id); }
    const std::shared_ptr<const Profiles>& profiles() const { return m_profiles; }
    /// What is known of the game; null for nothing. At first it is the one that the save was opened with.
    const std::shared_ptr<const schema::Schema>& schema() const { return m_schema; }

    /// Built on first use, which takes a while on a large save: do that in a job.
    const ObjectGraph& objects() const { return *sharedObjects(); }
    std::shared_ptr<const ObjectGraph> sharedObjects() const;
    /// Null until objects() has been called.
    std::shared_ptr<const ObjectGraph> objectsIfBuilt() const;
    /// Its own, or else the graph of some state before, or null.
    std::shared_ptr<const ObjectGraph> latestObjects() const;
    /// Shared by all states of the save.
    Mentions& mentions() const { return *m_mentions; }

    Snapshot(std::shared_ptr<const Save> save, Tree tree, std::shared_ptr<const Profiles> profiles,
             std::shared_ptr<const ObjectGraph> graph);

private:
    std::shared_ptr<const Save> m_save;
    Tree m_tree;
    std::shared_ptr<const Profiles> m_profiles;
    std::shared_ptr<const schema::Schema> m_schema;
    mutable std::mutex m_graphMutex;
    mutable std::shared_ptr<const ObjectGraph> m_graph;
    mutable std::shared_ptr<const ObjectGraph> m_earlierGraph;
    std::shared_ptr<Mentions> m_mentions;
};

} // namespace sw
