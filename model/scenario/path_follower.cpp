#include "model/scenario/path_follower.h"

#include "model/document/snapshot_paths.h"
#include "model/graph/object_path.h"
#include "serialization/archive/unicode.h"

#include <algorithm>

namespace sw {
namespace {

/// A selector on a value, such as `[Health=0]`, means whichever object has that value in each save.
bool goesByName(const PathSegment& segment, const SavedObject& object)
{
    const auto spellsName = [&object](const PathSegment::Condition& condition) {
        return equalsIgnoringCase(object_path::nameOf(condition.value), object.name);
    };
    if (segment.kind == PathSegment::Kind::Selector)
        return std::ranges::all_of(segment.conditions, spellsName);
    return segment.conditions.empty()
        && (segment.kind == PathSegment::Kind::Object || segment.kind == PathSegment::Kind::Name);
}

Result<std::vector<Node>> matchesIn(const Snapshot& save, const Path& path, ChildIndex* index)
{
    return select(save.root(), path, {objectsOf(save), index, false});
}

/// Cuts `path` back to the last object that it names, and gives that one's record; or else noNode.
NodeId cutToObject(const Snapshot& save, Path& path, ChildIndex* index)
{
    const ObjectGraph& graph = save.objects();
    for (; !path.segments.empty(); path.segments.pop_back()) {
        const Result<std::vector<Node>> matches = matchesIn(save, path, index);
        if (!matches || matches->size() != 1)
            continue;
        const ObjectIndex object = graph.objectOfRecord(matches->front().id());
        if (object < graph.savedCount() && goesByName(path.segments.back(), graph.object(object)))
            return matches->front().id();
    }
    return noNode;
}

} // namespace

PathFollower::PathFollower(const Snapshot& from, const Snapshot& to)
    : m_from(from)
    , m_to(to)
    , m_speller(to, RunTimeNumbers::Keep)
{
}

Path PathFollower::follow(const Path& path)
{
    if (matchesIn(m_to, path, &m_indexes.after))
        return path;
    Path start = path;
    const NodeId record = cutToObject(m_from, start, &m_indexes.before);
    if (record == noNode || matchesIn(m_to, start, &m_indexes.after))
        return path;
    if (!m_pairs)
        m_pairs.emplace(pairObjects(m_from, m_to));
    const NodeId partner = m_pairs->recordFor(Side::Before, record);
    if (partner == noNode)
        return path;
    Path followed = m_speller.pathTo(m_to.node(partner)).path;
    const auto rest = std::span(path.segments).subspan(start.segments.size());
    followed.segments.insert(followed.segments.end(), rest.begin(), rest.end());
    return followed;
}

bool PathFollower::namesAnObject(const Snapshot& from, const Path& path)
{
    Path start = path;
    return cutToObject(from, start, nullptr) != noNode;
}

} // namespace sw
