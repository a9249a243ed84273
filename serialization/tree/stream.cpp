#include "serialization/tree/stream.h"

namespace sw {

Node streamAround(const Node& node)
{
    Node above = node.parent();
    while (above && !above.shape().stream)
        above = above.parent();
    return above;
}

Node otherStreamsOf(const Node& root)
{
    const Node last = root.child(root.childCount() - 1);
    return last && last.shape().detached && last.name() == otherStreamsName ? last : Node();
}

Result<Slice> storedBytes(const Node& node)
{
    const Result<PackedBytes> packed = node.shape().stream->pack(node, {});
    SW_TRY(packed);
    return packed->stored;
}

Scalar measuredValue(const Node& leaf)
{
    const StreamMeasure& measure = *leaf.shape().measure;
    const Node parent = leaf.parent();
    for (std::uint32_t row = 0; parent && row < parent.childCount(); ++row) {
        const Node sibling = parent.child(row);
        if (!measure.appliesTo(sibling.shape()) || sibling.editStamp() == 0)
            continue;
        if (const Result<PackedBytes> packed = sibling.shape().stream->pack(sibling, {}))
            return measure.valueFor(measure.of, *packed, leaf.shape());
    }
    return leaf.value();
}

Status closeEditedStreams(Tree& tree, NodeId top, const PackOptions& options)
{
    if (!tree.hasStreams())
        return {};
    const Node parent = tree.node(top);
    std::vector<Node> measures;
    std::map<std::pair<std::string, std::uint32_t>, PackedBytes> packedByName;
    for (const Node& child : parent.children()) {
        const Shape& shape = child.shape();
        if (shape.measure)
            measures.push_back(child);
        if (shape.isLeaf() || shape.isPacked() || (child.editStamp() == 0 && !options.reencode))
            continue;
        if (!shape.stream) {
            SW_TRY(closeEditedStreams(tree, child.id(), options));
            continue;
        }
        const Result<PackedBytes> packed = shape.stream->pack(child, options);
        SW_TRY(packed);
        if (!shape.name.empty())
            packedByName[{shape.name, shape.arrayIndex}] = *packed;
        if (!child.isIntact() || options.reencode)
            tree.close(child.id(), packed->stored.view);
    }
    for (const Node& leaf : measures) {
        const StreamMeasure& measure = *leaf.shape().measure;
        if (const auto packed = packedByName.find({measure.name, measure.arrayIndex});
            packed != packedByName.end())
            SW_TRY(tree.setValue(leaf.id(), measure.valueFor(measure.of, packed->second, leaf.shape())));
    }
    return {};
}

} // namespace sw
