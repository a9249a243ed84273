#include "serialization/path/path.h"

#include "serialization/archive/unicode.h"
#include "serialization/path/matching.h"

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

/// Calls `visit` once for each of `tops` and all that lies below them. `tops` are in file order.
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
        walk(top, [&visit](const Node& node) {
            visit(node);
            return true;
        });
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

bool segmentTakes(const PathSegment& segment, const Node& parent, const Node& child)
{
    if (segment.kind == PathSegment::Kind::AnyChild)
        return true;
    if (segment.kind == PathSegment::Kind::Selector) {
        const bool holds =
            std::all_of(segment.conditions.begin(), segment.conditions.end(), [&](const auto& one) {
                const Node leaf = conditionLeaf(child, one.names);
                return leaf && looselyEquals(leaf, one.value);
            });
        if (!holds || !segment.index)
            return holds;
    } else if (segment.kind == PathSegment::Kind::Name) {
        if (!segment.index && child.name() == segment.name)
            return true;
        if (!equalsIgnoringCase(std::string_view(child.name()).substr(0, segment.name.size()), segment.name))
            return false;
    }
    const std::vector<Node> matches = matchingChildren(parent, segment);
    return std::find(matches.begin(), matches.end(), child) != matches.end();
}

} // namespace

Result<std::vector<Node>> select(const Node& root, const Path& path, ChildIndex* index)
{
    std::vector<Node> current{root};
    bool anyDepth = false;
    bool nested = false; // Once matches can lie inside each other, steps no longer keep the file's order.
    for (const PathSegment& segment : path.segments) {
        if (segment.kind == PathSegment::Kind::AnyDepth) {
            anyDepth = true;
            continue;
        }
        std::vector<Node> next;
        const auto step = [&](const Node& parent) {
            for (const Node& match : matchingChildren(anyDepth ? parent : listBehind(parent, segment),
                                                      segment, anyDepth ? nullptr : index))
                next.push_back(match);
        };
        if (anyDepth)
            walkOnce(current, step);
        else
            std::for_each(current.begin(), current.end(), step);
        if (next.empty())
            return anyDepth ? noMatchAtAnyDepth(current, segment) : noMatchError(current, segment);
        nested = std::exchange(anyDepth, false) || nested;
        if (nested)
            sortInFileOrder(next);
        current = std::move(next);
    }
    if (!anyDepth)
        return current;
    std::vector<Node> all;
    walkOnce(current, [&all](const Node& node) { all.push_back(node); });
    return all;
}

Result<Node> selectOne(const Node& root, const Path& path, ChildIndex* index)
{
    const Result<std::vector<Node>> matches = select(root, path, index);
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
        for (std::size_t depth = lineage.size() - 1; depth > 0; --depth)
            reached[depth] =
                reached[depth - 1] != 0 && segmentTakes(segment, lineage[depth - 1], lineage[depth]);
        reached.front() = 0;
    }
    return std::find(reached.begin(), reached.end(), 1) != reached.end();
}

} // namespace sw
