#pragma once

#include "model/edit/editor.h"

/// A byte array as a file, and back.
namespace sw {

/// Whether it is a leaf whose value is bytes.
inline bool holdsRawBytes(const Node& node)
{
    return node.kind() == Kind::ByteArray || node.kind() == Kind::Opaque;
}

/// Those leaves, and the byte arrays that are shown as properties or unpacked.
bool canExtract(const Node& node);

/// The bytes as saving would store them: a compressed stream is packed.
Result<Bytes> extractBytes(const Node& node);
/// A byte array takes any number of bytes; an undecoded value only as many as it has.
Status injectBytes(Editor& editor, NodeId id, ByteView bytes);

} // namespace sw
