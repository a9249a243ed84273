#include "serialization/save.h"

#include "serialization/container/block_codec.h"
#include "serialization/tree/movement.h"
#include "serialization/tree/tree_writer.h"
#include "serialization/verify.h"

#include <algorithm>

namespace sw {
namespace {

/// Drops what could not be read, and closes the branches that the file left open.
void salvage(Tree& tree, NodeId id)
{
    const Node node = tree.node(id);
    if (node.isLeaf()) {
        tree.remove({&id, 1});
        return;
    }
    for (std::uint32_t row = node.childCount(); row-- > 0;) {
        if (node.child(row).shape().broken)
            salvage(tree, node.child(row).id());
    }
    const auto ending = node.shape().attributes.find(endingAttribute);
    if (ending != node.shape().attributes.end())
        tree.reframe(id, node.head(), fromHex(ending->second).value_or(Bytes()));
}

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

Status verifyFile(const Save& save, const Tree& tree, const Slice& file, std::span<const ByteRange> copied,
                  Progress* progress)
{
    OpenOptions options = save.options;
    options.progress = progress;
    options.route = save.route;
    if (!options.layout) // A layout may apply to what lies inside the copied parts.
        options.copied = copied;
    const Result<Save> reopened = openSave(file, options);
    if (isCancelled(progress))
        return cancelledError();
    // A file with no header that lost its last value has nothing left to be recognised by.
    if (reopened && reopened->info.format == format_id::unknown && tree.root().childCount() == 0
        && !save.info.damage)
        return {};
    if (!reopened || reopened->info.damage) {
        Error why = reopened ? *reopened->info.damage : reopened.error();
        why.message = Core::tr("the result would not open (%1), so nothing was written").arg(why.message);
        return why;
    }
    if (save.info.format == format_id::unknown)
        return {};
    if (reopened->info.format != save.info.format || reopened->containers.size() != save.containers.size())
        return Core::tr(
            "the result would no longer be recognised as the same kind of file, so nothing was written");
    return verifySame(tree.root(), reopened->tree.root());
}

Result<Slice> encodeFile(const Save& save, Tree tree, const WriteOptions& options)
{
    if (save.info.damage)
        salvage(tree, tree.root().id());
    std::vector<Placement> placements;
    Result<Bytes> payload =
        TreeWriter::bytesOf(tree.root(), {options.reencode, options.reencode ? nullptr : &placements});
    SW_TRY(payload);
    if (payload->size() > Limits::largestPayload)
        return tooLargeError({});
    if (payload->empty())
        return Core::tr("nothing would be left of the file, so it was not written");
    std::optional<MovedPlaces> moved; // Few containers ask.
    const Movement movement = [&, was = save.payload.view.size(),
                               is = payload->size()](std::size_t beforeEnd) {
        if (beforeEnd >= was)
            return beforeEnd - was + is;
        if (!moved)
            moved.emplace(tree);
        return is - std::min(is, moved->newOffsetOf(was - beforeEnd));
    };
    Slice file(std::move(*payload));
    for (auto container = save.containers.rbegin(); container != save.containers.rend(); ++container) {
        Result<Bytes> packed = (*container)->packEdited(file.view, movement, options.progress);
        SW_TRY(packed);
        file = Slice(std::move(*packed));
    }
    SW_TRY(verifyFile(save, tree, file, copiedRanges(placements), options.progress));
    return file;
}

} // namespace

ByteView Save::unpacked() const
{
    return payload.view.subspan(containers.empty() ? 0 : containers.back()->headerSizeIn(payload.view));
}

Result<Slice> writeSave(const Save& save, const Tree& edited, const WriteOptions& options)
{
    const bool unedited = edited.stamp() == save.tree.stamp();
    if (save.info.damage && !options.salvage) {
        if (unedited)
            return save.file;
        Error refusal = *save.info.damage;
        refusal.message =
            Core::tr(
                "the save is damaged (%1), so it is not written with changes; salvage it to a new file first")
                .arg(refusal.message)
                .as(ErrorCode::Damaged);
        return refusal;
    }
    if (unedited && !options.reencode && !save.info.damage)
        return save.file;
    try {
        return encodeFile(save, edited, options);
    } catch (const std::bad_alloc&) {
        return Core::tr("there is not enough memory to write it");
    }
}

std::uint64_t opaqueBytes(const Tree& tree)
{
    std::uint64_t total = 0;
    if (tree.root().editStamp() != 0) {
        walk(tree.root(), [&total](const Node& node) {
            total += node.kind() == Kind::Opaque ? node.body().size() : 0;
            return !node.shape().isPacked();
        });
        return total;
    }
    // As opened, the index itself can be scanned, and often need not be.
    const Segment& base = tree.base();
    if (std::none_of(base.shapes().begin(), base.shapes().end(),
                     [](const Shape& shape) { return shape.kind == Kind::Opaque; }))
        return 0;
    for (NodeId id = 0; id < base.storedCount(); ++id) {
        const NodeRecord record = base.record(id);
        total += base.shape(record).kind == Kind::Opaque ? record.tail - record.body : 0;
    }
    return total;
}

} // namespace sw
