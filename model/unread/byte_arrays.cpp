#include "model/unread/byte_arrays.h"

#include "serialization/tree/stream.h"
#include "serialization/tree/tree_writer.h"

namespace sw {
namespace {

bool isDecodedByteArray(const Node& node)
{
    const TypeName& type = node.shape().type;
    return node.kind() == Kind::Struct && type.name == "Array" && type.parameter(0).name == "Byte"
        && !node.shape().headFields.empty();
}

Error noByteArray(const Node& node)
{
    return errorAt(node, Core::tr("this is no byte array"));
}

} // namespace

bool canExtract(const Node& node)
{
    return holdsRawBytes(node) || node.shape().stream || isDecodedByteArray(node);
}

Result<Bytes> extractBytes(const Node& node)
{
    if (holdsRawBytes(node))
        return toBytes(node.body());
    if (node.shape().stream) {
        const Result<Slice> stored = storedBytes(node);
        SW_TRY(stored);
        return toBytes(stored->view);
    }
    if (!isDecodedByteArray(node))
        return noByteArray(node);
    const Result<Bytes> whole = TreeWriter::bytesOf(node);
    SW_TRY(whole);
    // The array's own count is its first field. The head goes on with what leads the properties.
    return toBytes(ByteView(*whole).subspan(node.shape().headFields.front().from));
}

Status injectBytes(Editor& editor, NodeId id, ByteView bytes)
{
    const Result<Node> node = editor.existing(id);
    SW_TRY(node);
    if (!canExtract(*node))
        return noByteArray(*node);
    if (const Result<Bytes> present = extractBytes(*node); present && sameBytes(*present, bytes))
        return {};
    if (node->isLeaf())
        return editor.set(id, toBytes(bytes));
    editor.noteObjectsUnchecked();
    return node->shape().stream ? editor.set(id, toBytes(bytes))
                                : editor.assign(id, {.scalar = toBytes(bytes)});
}

} // namespace sw
