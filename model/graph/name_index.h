#pragma once

#include "model/base/sorted_runs.h"
#include "model/graph/object_graph.h"
#include "serialization/path/object_lookup.h"
#include "serialization/schema/schema.h"

#include <atomic>
#include <deque>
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

    std::vector<NodeId> recordsOf(const PathSegment& segment) const override
    {
        return recordsOf(segment, nullptr);
    }
    bool takes(const PathSegment& segment, NodeId node) const override
    {
        return takes(segment, node, nullptr);
    }
    /// With a schema, a class also counts as each of its base classes.
    std::vector<NodeId> recordsOf(const PathSegment& segment, const schema::Schema* schema) const;
    bool takes(const PathSegment& segment, NodeId node, const schema::Schema* schema) const;
    /// With the names of its saved outers, and of a level or a group only where those are not enough.
    std::optional<PathSegment> segmentOf(NodeId record) const override;
    std::optional<PathSegment> nearestTo(const PathSegment& segment) const override;

    /// Whether the names of an `@object` segment fit several objects. It stops at the second.
    bool fitsSeveral(const PathSegment& segment) const;
    /// Those of this name in any letter case, External ones too.
    std::vector<ObjectIndex> objectsNamed(std::string_view name) const;
    /// The first number from this one on that no object has after `stem` for its name.
    std::int64_t firstUnusedNumber(const std::string& stem, std::int64_t number) const;

    /// The graph has another object in this place than `before`.
    void noteChange(ObjectIndex object, const SavedObject& before);

private:
    /// An object's name after those of its outers.
    using Names = std::span<const NamePattern>;
    struct Entry {
        std::string_view lowerName;
        ObjectIndex object;
        std::uint32_t renames; ///< It is outdated once the object has had more.

        bool operator<(const Entry& other) const { return lowerName < other.lowerName; }
    };
    struct Candidates {
        std::vector<std::span<const Entry>> runs;
        std::size_t count = 0;
    };

    void sortNames() const;
    Candidates candidatesFor(const NamePattern& name) const;
    bool isCurrent(const Entry& entry) const { return m_renames[entry.object] == entry.renames; }
    std::vector<ObjectIndex> named(Names names, std::size_t most) const;
    void gather(ObjectIndex object, Names names, std::size_t place, std::size_t most,
                std::vector<ObjectIndex>& found) const;
    std::vector<ObjectIndex> bestNamed(const PathSegment& segment) const;
    bool hasNames(ObjectIndex object, Names names, bool heedsCase = false) const;
    ObjectIndex namedOuterOf(ObjectIndex object) const;
    const std::map<std::string_view, std::vector<ObjectIndex>>& byClass() const;

    const ObjectGraph& m_graph;
    mutable std::once_flag m_namesSorted;
    mutable std::deque<std::string> m_lowerNames;
    mutable SortedRuns<Entry> m_byName; ///< Sorted, so that a glob's first letters find its range too.
    mutable std::vector<std::uint32_t> m_renames;
    mutable std::atomic<std::uint32_t> m_lookups = 0;
    mutable std::mutex m_numbersMutex;
    /// For a stem in lower case, a range of numbers that are all in use.
    mutable std::map<std::string, std::pair<std::int64_t, std::int64_t>> m_usedNumbers;
    mutable std::once_flag m_classesGrouped;
    mutable std::map<std::string_view, std::vector<ObjectIndex>> m_byClass; ///< May hold some that left.
    mutable bool m_hasClasses = false;
};

/// Whether a class goes by this short name or path. A Blueprint's `_C` may be left out.
bool classGoesBy(std::string_view className, const NamePattern& wanted);

/// Whether the coming or going of `node`, which is in the tree, can change which objects there are, or
/// their names, classes and outers. For a mere property it cannot, so `graph.names()` outlasts that edit.
bool mayChangeNames(const ObjectGraph& graph, const Node& node);

} // namespace sw
