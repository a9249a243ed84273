#include "model/verbs/target.h"

#include "model/document/snapshot_paths.h"
#include "model/json/export.h"
#include "serialization/path/matching.h"
#include "serialization/tree/stream.h"
#include "serialization/value/row_text.h"

namespace sw {
namespace {

Bytes bytesHeldBy(const Node& node)
{
    Scalar value = node.value();
    Bytes* bytes = std::get_if<Bytes>(&value);
    return bytes == nullptr ? Bytes() : std::move(*bytes);
}

} // namespace

Scalar Target::value() const
{
    if (byte)
        return std::int64_t{bytesHeldBy(node).at(*byte)};
    const Node leaf = node.primaryLeaf();
    return leaf ? leaf.value() : Scalar();
}

std::string Target::text() const
{
    if (node.primaryLeaf())
        return toText(value());
    // It is still a byte array, which scripts read and write as hex.
    if (node.shape().stream) {
        if (const Result<Slice> stored = storedBytes(node))
            return toHex(stored->view);
    }
    return isNumberRow(node) ? rowText(node) : plainJson(node);
}

std::string Target::path() const
{
    return byte ? pathOf(node) + '/' + std::to_string(*byte) : pathOf(node);
}

Result<std::vector<Target>> selectTargets(const Node& root, const Path& path, ChildIndex* index)
{
    return selectTargets(root, path, PathContext{.index = index});
}

Result<std::vector<Target>> selectTargets(const Snapshot& snapshot, const Path& path)
{
    return selectTargets(snapshot.root(), path, PathContext{objectsOf(snapshot)});
}

Result<std::vector<Target>> selectTargets(const Node& root, const Path& path, const PathContext& context)
{
    std::vector<Target> targets;
    const Result<std::vector<Node>> nodes = select(root, path, context);
    if (nodes) {
        targets.reserve(nodes->size());
        for (const Node& node : *nodes)
            targets.push_back({node});
        return targets;
    }
    if (path.segments.back().kind != PathSegment::Kind::Index)
        return nodes.error();
    const std::uint32_t at = path.segments.back().index.value_or(0);
    const Result<std::vector<Node>> holders =
        select(root, {{path.segments.begin(), path.segments.end() - 1}}, context);
    SW_TRY(holders);
    for (const Node& holder : *holders) {
        if (holder.kind() == Kind::ByteArray && at < bytesHeldBy(holder).size())
            targets.push_back({holder, at});
    }
    if (!targets.empty())
        return targets;
    if (const Node& first = holders->front(); first.kind() == Kind::ByteArray)
        return errorAt(first,
                       Core::tr("there is no element %1; the number of elements is %2")
                           .arg(at)
                           .arg(bytesHeldBy(first).size()));
    return nodes.error();
}

std::vector<Node> structsLacking(const Node& root, const Path& path, const PathContext& context)
{
    if (path.segments.empty())
        return {};
    const PathSegment& last = path.segments.back();
    if (last.kind != PathSegment::Kind::Name || last.glob || last.name.starts_with('@'))
        return {};
    Result<std::vector<Node>> holders = select(root, {{path.segments.begin(), path.segments.end() - 1}},
                                               {context.objects, context.index, false});
    if (!holders)
        return {};
    // Where the file breaks off, the property may well have been there.
    std::erase_if(*holders, [&](const Node& holder) {
        return holder.kind() != Kind::Struct || !holder.shape().resizable || holder.shape().broken
            || !matchingChildren(holder, last, context.index).empty();
    });
    return std::move(*holders);
}

Status setByte(Editor& editor, NodeId bytes, std::uint32_t at, std::string_view typed)
{
    const Result<std::uint64_t> number = asUnsigned(std::string(typed), 0xFF);
    if (!number)
        return errorAt(editor.node(bytes), number.error().message);
    Bytes all = bytesHeldBy(editor.node(bytes));
    (at < all.size() ? all[at] : all.emplace_back()) = static_cast<Byte>(*number);
    return editor.set(bytes, std::move(all));
}

Status removeByte(Editor& editor, NodeId bytes, std::uint32_t at)
{
    Bytes all = bytesHeldBy(editor.node(bytes));
    if (at < all.size())
        all.erase(all.begin() + at);
    return editor.set(bytes, std::move(all));
}

} // namespace sw
