#include "serialization/packing.h"

#include "serialization/container/block_codec.h"
#include "serialization/tree/movement.h"
#include "serialization/tree/tree_writer.h"
#include "serialization/verify.h"

#include <algorithm>

namespace sw {
namespace {

/// Sorted, with neighbours joined.
std::vector<ByteRange> copiedRanges(const std::vector<Placement>& placements)
{
    std::vector<ByteRange> ranges;
    for (const Placement& placement : placements) {
        if (placement.copied && !ranges.empty() && ranges.back().end == placement.begin)
            ranges.back().end = placement.end;
        else if (placement.copied)
            ranges.push_back({placement.begin, placement.end});
    }
    return ranges;
}

/// Takes `@streams` out of the tree, and gives those that changed to the container that found them.
Status packOtherStreams(Tree& tree, NodeId root, Packing& packing, const PackOptions& options)
{
    const Node list = otherStreamsOf(tree.node(root));
    if (!list)
        return {};
    std::vector<std::optional<PackedBytes>> others(list.childCount());
    for (std::uint32_t row = 0; row < list.childCount(); ++row) {
        const Node other = list.child(row);
        if (other.editStamp() == 0 && !options.reencode)
            continue;
        const Result<PackedBytes> packed = other.shape().stream->pack(other, options);
        SW_TRY(packed);
        others[row] = *packed;
    }
    for (std::size_t depth = 0; depth < packing.containers.size(); ++depth) {
        if (std::shared_ptr<const Container> container = packing.containers[depth]->withOthers(others)) {
            packing.route[depth].offset = container->offset();
            packing.containers[depth] = std::move(container);
            break;
        }
    }
    const NodeId id = list.id();
    tree.remove({&id, 1});
    return {};
}

} // namespace

Result<Written> packTree(Tree& tree, NodeId root, const Packing& packing, const PackOptions& options)
{
    Packing now = packing;
    SW_TRY(packOtherStreams(tree, root, now, options));
    SW_TRY(closeEditedStreams(tree, root, options));
    std::vector<Placement> placements;
    Result<Bytes> payload =
        TreeWriter::bytesOf(tree.node(root), {options.reencode, options.reencode ? nullptr : &placements});
    SW_TRY(payload);
    if (payload->size() > Limits::largestPayload)
        return tooLargeError({});
    std::optional<MovedPlaces> moved; // Few containers ask.
    const Movement movement = [&, was = packing.payload.view.size(),
                               is = payload->size()](std::size_t beforeEnd) {
        if (beforeEnd >= was)
            return beforeEnd - was + is;
        if (!moved)
            moved.emplace(tree.node(root), packing.payload.view);
        return is - std::min(is, moved->newOffsetOf(was - beforeEnd));
    };
    const Slice whole(std::move(*payload));
    PackedBytes bytes{whole, whole};
    for (auto container = now.containers.rbegin(); container != now.containers.rend(); ++container) {
        Result<Bytes> packed = (*container)->packEdited(bytes.stored.view, movement, options.progress);
        SW_TRY(packed);
        bytes = {Slice(std::move(*packed)), bytes.stored};
    }
    return Written{bytes, whole.view.size(), copiedRanges(placements), now.route};
}

Error wouldNotOpenError(Error why)
{
    why.message = Core::tr("the result would not open (%1), so nothing was written").arg(why.message);
    return why;
}

Status verifyReopened(const Node& expected, const Packing& packing, const Result<Save>& reopened,
                      bool hasLayout)
{
    if (!reopened || reopened->info.damage)
        return wouldNotOpenError(reopened ? *reopened->info.damage : reopened.error());
    if (packing.format == format_id::unknown)
        return {};
    if (reopened->info.format != packing.format || reopened->containers.size() != packing.containers.size())
        return Core::tr(
            "the result would no longer be recognised as the same kind of file, so nothing was written");
    return hasLayout ? verifySame(expected, reopened->tree.root())
                     : verifySameWithoutLayout(expected, reopened->tree.root());
}

} // namespace sw
