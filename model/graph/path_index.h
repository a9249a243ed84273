#pragma once

#include "model/graph/object_graph.h"

namespace sw {

/// Finds saved objects by their paths, in any letter case. A save may hold several worlds with the same
/// paths; then a path leads to the object that is saved nearest to the node that it was read `from`.
class PathIndex {
public:
    PathIndex() = default;
    PathIndex(const Tree& tree, std::span<const SavedObject> saved);
    PathIndex(const PathIndex& other, const NewPlaces& places);

    /// Takes the path of an object that is not shared.
    void forget(ObjectIndex object) { m_paths[object] = {}; }
    /// Fails if another object has the path, since their order then decides.
    bool add(ObjectIndex object, std::string_view path);

    ObjectIndex find(std::string_view path, const Node& from) const;
    /// The innermost object that `path` leads to or under, and how much of `path` spells it.
    std::pair<ObjectIndex, std::size_t> innermostOn(std::string_view path, const Node& from) const;
    /// Whether another object has the same path.
    bool isShared(ObjectIndex object) const { return m_isShared[object]; }

private:
    /// The first object below `scope` that has some shared path.
    struct Scoped {
        NodeId scope;
        ObjectIndex object;
    };

    bool hasPath(ObjectIndex object, std::string_view path) const;
    void addShared(ObjectIndex object, const Node& record);

    std::vector<std::string_view> m_paths;
    std::vector<bool> m_isShared;
    bool m_hasPathsWithoutLevel = false;
    IndexTable m_byPath;
    std::vector<Scoped> m_scoped;
    IndexTable m_byScopedPath;
};

} // namespace sw
