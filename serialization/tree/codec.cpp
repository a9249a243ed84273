#include "serialization/tree/codec.h"

#include "serialization/tree/tree_writer.h"

namespace sw {

Result<SegmentPtr> BranchCodec::makeChild(const Node&, std::uint32_t, const Value&) const
{
    return Core::tr("nothing can be added here");
}

void BranchCodec::write(const Node& node, TreeWriter& writer) const
{
    writer.writeInOrder(node);
}

Status BranchCodec::settle(Tree&, NodeId) const
{
    return {};
}

Status BranchCodec::rename(Tree&, NodeId, std::string_view) const
{
    return Core::tr("this name is fixed by the game's code");
}

} // namespace sw
