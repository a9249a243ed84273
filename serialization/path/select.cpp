#include "serialization/path/path.h"

#include "serialization/archive/unicode.h"
#include "serialization/path/matching.h"
#include "serialization/path/object_lookup.h"

#include <algorithm>
#include <unordered_set>
#include <utility>

namespace sw {
namespace {

std::vector<Node> lineageOf(const Node& node)
{
    std::vector<Node> lineage;
    for (Node at = node; at; at = at.parent())
        lineage.push_back(at);
    std::reverse(lineage.begin(), lineage.end());
    return lineage;
}

/// Walks each of `tops`, which are in file order, unless it lies below an earlier one.
template <typename Visitor>
void walkOnce(const std::vector<Node>& tops, Visitor visit)
{
    std::unordered_set<NodeId> walked;
    for (const Node& top : tops) {
        Node above = top;
        while (above && !walked.contains(above.id()))
            above = above.parent();
        if (above)
            continue;
        walked.insert(top.id());
        walk(top, visit);
    }
}

void sortInFileOrder(std::vector<Node>& nodes)
{
    if (nodes.size() < 2)
        return;
    const Tree& tree = nodes.front().tree();
    std::vector<std::pair<std::vector<std::uint32_t>, NodeId>> places;
    places.reserve(nodes.size());
    for (const Node& node : nodes) {
        std::vector<std::uint32_t> rows;
        for (Node at = node; at; at = at.parent())
            rows.push_back(at.row());
        places.emplace_back(std::vector(rows.rbegin(), rows.rend()), node.id());
    }
    std::sort(places.begin(), places.end());
    for (std::size_t at = 0; at < nodes.size(); ++at)
        nodes[at] = tree.node(places[at].second);
}

Error noMatchAtAnyDepth(const std::vector<Node>& tops, const PathSegment& segment)
{
    constexpr std::size_t enough = 20'000;
    std::vector<Node> branches;
    walk(tops.front(), [&branches](const Node& node) {
        if (branches.size() < enough && !node.shape().isPacked() && !node.isLeaf())
            branches.push_back(node);
        return branches.size() < enough;
    });
    return noMatchError(branches.empty() ? tops : branches, segment);
}

/// A fixed struct that only wraps a list, such as a tag container, takes an index for that list.
Node listBehind(const Node& parent, const PathSegment& segment)
{
    const bool wraps = segment.kind == PathSegment::Kind::Index && parent.kind() == Kind::Struct
        && !parent.shape().resizable && parent.childCount() == 1 && !parent.child(0U).name().empty()
        && parent.child(0U).shape().isSequence();
    return wraps ? parent.child(0U) : parent;
}

/// A packed array may hold millions of numbers, and its shape tells that none is a struct.
bool mayHoldStruct(const Shape& shape, const PathSegment& segment)
{
    const auto isOrHolds = [&segment](const Shape* inner) {
        return isOfStructType(*inner, segment) || (inner->isPacked() && mayHoldStruct(*inner, segment));
    };
    return shape.element != nullptr ? isOrHolds(shape.element)
                                    : shape.members.empty() || std::ranges::any_of(shape.members, isOrHolds);
}

std::vector<Node> recordsWithin(const std::vector<Node>& tops, const PathSegment& segment,
                                const ObjectLookup& objects)
{
    std::unordered_set<NodeId> ids;
    for (const Node& top : tops)
        ids.insert(top.id());
    std::vector<Node> records;
    for (const NodeId id : objects.recordsOf(segment)) {
        const Node record = tops.front().tree().node(id);
        Node above = record;
        while (above && !ids.contains(above.id()))
            above = above.parent();
        if (above)
            records.push_back(record);
    }
    return records;
}

/// The matches at and below `tops` of a segment that searches().
std::vector<Node> searchFrom(const std::vector<Node>& tops, const PathSegment& segment,
                             const ObjectSource& objects)
{
    std::vector<Node> found;
    if (!segment.needsObjects()) {
        walkOnce(tops, [&](const Node& node) {
            if (isOfStructType(node.shape(), segment))
                found.push_back(node);
            return mayHoldStruct(node.shape(), segment);
        });
    } else if (objects) {
        found = recordsWithin(tops, segment, objects());
    }
    std::erase_if(found, [&segment](const Node& node) { return !meetsConditions(node, segment); });
    if (!segment.index)
        return found;
    return *segment.index < found.size() ? std::vector{found[*segment.index]} : std::vector<Node>();
}

/// `top` is where the search begins.
bool searchTakes(const PathSegment& segment, const Node& top, const Node& node, const ObjectSource& objects)
{
    const bool fits = segment.needsObjects() ? objects && objects().takes(segment, node.id())
                                             : isOfStructType(node.shape(), segment);
    return fits && meetsConditions(node, segment)
        && (!segment.index || searchFrom({top}, segment, objects) == std::vector{node});
}

bool segmentTakes(const PathSegment& segment, const Node& parent, const Node& child, ChildIndex* index)
{
    if (segment.kind == PathSegment::Kind::AnyChild)
        return true;
    if (segment.kind == PathSegment::Kind::Selector) {
        if (const bool holds = meetsConditions(child, segment); !holds || !segment.index)
            return holds;
    } else if (segment.kind == PathSegment::Kind::Name) {
        if (!segment.index && child.name() == segment.name)
            return true;
        if (segment.glob && goesByGlob(child, segment.name)) {
            // Unless a sibling is really named so.
            if (!segment.index && matchingChildren(parent, {.name = segment.name}, index).empty())
                return true;
        } else if (!equalsIgnoringCase(std::string_view(child.name()).substr(0, segment.name.size()),
                                       segment.name)) {
            return false;
        }
    }
    const std::vector<Node> matches = matchingChildren(parent, segment, index);
    return std::find(matches.begin(), matches.end(), child) != matches.end();
}

std::vector<Node> childrenOfEach(const std::vector<Node>& parents, const PathSegment& segment, bool anyDepth,
                                 ChildIndex* index)
{
    std::vector<Node> found;
    const auto step = [&](const Node& parent) {
        for (const Node& match : matchingChildren(anyDepth ? parent : listBehind(parent, segment), segment,
                                                  anyDepth ? nullptr : index))
            found.push_back(match);
        return true;
    };
    if (anyDepth)
        walkOnce(parents, step);
    else
        std::for_each(parents.begin(), parents.end(), step);
    return found;
}

Error whyNoMatch(const std::vector<Node>& tops, const PathSegment& segment, bool anyDepth,
                 const PathContext& context)
{
    if (!context.suggests)
        return {Core::tr("there is no %1").arg(segment.text())};
    if (segment.searches())
        return nothingFoundError(tops, segment, context.objects);
    return anyDepth ? noMatchAtAnyDepth(tops, segment) : noMatchError(tops, segment);
}

} // namespace

Result<std::vector<Node>> select(const Node& root, const Path& path, ChildIndex* index)
{
    return select(root, path, PathContext{.index = index});
}

Result<std::vector<Node>> select(const Node& root, const Path& path, const PathContext& context)
{
    std::vector<Node> current{root};
    bool anyDepth = false;
    bool nested = false; // Once matches can lie inside each other, steps no longer keep the file's order.
    for (const PathSegment& segment : path.segments) {
        if (segment.kind == PathSegment::Kind::AnyDepth) {
            anyDepth = true;
            continue;
        }
        std::vector<Node> next = segment.searches()
            ? searchFrom(current, segment, context.objects)
            : childrenOfEach(current, segment, anyDepth, context.index);
        if (next.empty())
            return whyNoMatch(current, segment, anyDepth, context);
        nested = std::exchange(anyDepth, false) || segment.searches() || nested;
        if (nested && !segment.searches())
            sortInFileOrder(next);
        current = std::move(next);
    }
    if (!anyDepth)
        return current;
    std::vector<Node> all;
    walkOnce(current, [&all](const Node& node) {
        all.push_back(node);
        return true;
    });
    return all;
}

Result<Node> selectOne(const Node& root, const Path& path, ChildIndex* index)
{
    return selectOne(root, path, PathContext{.index = index});
}

Result<Node> selectOne(const Node& root, const Path& path, const PathContext& context)
{
    const Result<std::vector<Node>> matches = select(root, path, context);
    SW_TRY(matches);
    if (matches->size() == 1)
        return matches->front();
    return Error{Core::tr("expected one match, found %1; the first two are %2 and %3")
                     .arg(matches->size())
                     .arg(pathOf((*matches)[0]))
                     .arg(pathOf((*matches)[1])),
                 {},
                 path.text()};
}

Node placeOf(const Node& root, const Error& error)
{
    Result<Path> path = Path::parse(error.path);
    for (; path && !path->segments.empty(); path->segments.pop_back()) {
        if (const Result<std::vector<Node>> found = select(root, *path))
            return found->front();
    }
    return root;
}

bool covers(const Path& pattern, const Node& node)
{
    return covers(pattern, node, {});
}

bool covers(const Path& pattern, const Node& node, const PathContext& context)
{
    const std::vector<Node> lineage = lineageOf(node);
    // Which of the ancestors the segments so far lead to.
    std::vector<char> reached(lineage.size(), 0);
    reached.front() = 1;
    for (const PathSegment& segment : pattern.segments) {
        const auto first = std::find(reached.begin(), reached.end(), 1);
        if (first == reached.end())
            return false;
        if (segment.kind == PathSegment::Kind::AnyDepth) {
            std::fill(first, reached.end(), 1);
            continue;
        }
        if (segment.searches()) {
            const auto top = static_cast<std::size_t>(first - reached.begin());
            for (std::size_t depth = top; depth < lineage.size(); ++depth)
                reached[depth] = searchTakes(segment, lineage[top], lineage[depth], context.objects);
            continue;
        }
        for (std::size_t depth = lineage.size() - 1; depth > 0; --depth)
            reached[depth] = reached[depth - 1] != 0
                && segmentTakes(segment, lineage[depth - 1], lineage[depth], context.index);
        reached.front() = 0;
    }
    return std::find(reached.begin(), reached.end(), 1) != reached.end();
}

} // namespace sw
