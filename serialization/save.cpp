#include "serialization/save.h"

#include "serialization/packing.h"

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

Result<Slice> encodeFile(const Save& save, Tree tree, const WriteOptions& options)
{
    if (save.info.damage)
        salvage(tree, tree.root().id());
    const Packing packing{save.payload, save.containers, save.route, save.info.format};
    const Result<Written> written =
        packTree(tree, tree.root().id(), packing, {options.reencode, true, options.progress});
    SW_TRY(written);
    if (written->payloadSize == 0)
        return Core::tr("nothing would be left of the file, so it was not written");

    OpenOptions again = save.options;
    again.progress = options.progress;
    again.route = written->route;
    if (!again.layout) // A layout may apply to what lies inside the copied parts.
        again.copied = written->copied;
    const Result<Save> reopened = openSave(written->bytes.stored, again);
    if (isCancelled(options.progress))
        return cancelledError();
    // A file with no header that lost its last value has nothing left to be recognised by.
    const bool isEmptied = reopened && reopened->info.format == format_id::unknown
        && tree.root().childCount() == 0 && !save.info.damage;
    if (!isEmptied)
        SW_TRY(verifyReopened(tree.root(), packing, reopened, true));
    return written->bytes.stored;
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
