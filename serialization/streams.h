#pragma once

#include "serialization/save.h"

/// Opens the compressed streams inside a save as parts of its tree; see tree/stream.h.
namespace sw {

/// For a payload that was just read. `others` lie in `file`. Adds what it unpacks to `options.limits.used`.
Status openStreams(Decoded& decoded, const Slice& file, std::span<const OtherStream> others,
                   OpenOptions& options);

/// For a new value of a save, as BranchCodec::makeChild() returns it.
Result<SegmentPtr> withStreamsOpened(Result<SegmentPtr> made, const Save& save);

/// Gives a node that has a stream other stored bytes, and opens them if they are a stream too.
Status setStoredBytes(Tree& tree, NodeId id, const Scalar& bytes, const Save& save);

/// As openSave(), for bytes whose first container, if `first` has one, is off already. It is in formats.cpp.
Result<Save> openUnpacked(const Slice& stored, Unpacked first, const OpenOptions& options);

} // namespace sw
