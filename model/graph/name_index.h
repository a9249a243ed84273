#pragma once

#include "model/graph/object_graph.h"
#include "serialization/path/object_lookup.h"

#include <map>
#include <mutex>

namespace sw {

/// Finds the saved objects of one graph by name and by class, for `@object` and `@class`.
/// Each index is made on first use. Any thread may ask.
class NameIndex final : public ObjectLookup {
public:
    explicit NameIndex(const ObjectGraph& graph)
        : m_graph(graph)
    {
    }

    std::vector<NodeId> recordsOf(const PathSegment& segment) const override;
    bool takes(const PathSegment& segment, NodeId node) const override;
    /// With the names of its saved outers, and of a level or a group only where those are not enough.
    std::optional<PathSegment> segmentOf(NodeId record) const override;
    std::optional<PathSegment> nearestTo(const PathSegment& segment) const override;

    /// Whether the names of an `@object` segment fit several objects. It stops at the second.
    bool fitsSeveral(const PathSegment& segment) const;

private:
    /// An object's name after those of its outers.
    using Names = std::span<const NamePattern>;
    struct Entry {
        std::string_view lowerName;
        ObjectIndex object;
    };

    std::span<const Entry> candidatesFor(const NamePattern& name) const;
    std::vector<ObjectIndex> named(Names names, std::size_t most) const;
    void gather(ObjectIndex object, Names names, std::size_t place, std::size_t most,
                std::vector<ObjectIndex>& found) const;
    std::vector<ObjectIndex> bestNamed(const PathSegment& segment) const;
    bool hasNames(ObjectIndex object, Names names, bool heedsCase = false) const;
    ObjectIndex namedOuterOf(ObjectIndex object) const;
    const std::map<std::string_view, std::vector<ObjectIndex>>& byClass() const;
    bool isOfClass(std::string_view className, const PathSegment& segment) const;

    const ObjectGraph& m_graph;
    mutable std::once_flag m_namesSorted;
    mutable std::string m_lowerNames;
    mutable std::vector<Entry> m_byName; ///< Sorted, so that a glob's first letters find its range too.
    mutable std::once_flag m_classesGrouped;
    mutable std::map<std::string_view, std::vector<ObjectIndex>> m_byClass;
};

/// Whether a class goes by this short name or path. A Blueprint's `_C` may be left out.
bool classGoesBy(std::string_view className, const NamePattern& wanted);

/// Whether the coming or going of `node`, which is in the tree, can change which objects there are, or
/// their names, classes and outers. For a mere property it cannot, so `graph.names()` outlasts that edit.
bool mayChangeNames(const ObjectGraph& graph, const Node& node);

} // namespace sw
