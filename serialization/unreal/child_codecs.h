#pragma once

#include "serialization/unreal/property_reader.h"

#include <functional>

namespace sw::unreal {

using MakeChild = std::function<Result<SegmentPtr>(const Node& parent, std::uint32_t row, const Value&)>;
/// For a branch that is written in order, and needs nothing but BranchCodec::makeChild().
std::shared_ptr<const BranchCodec> childMaker(MakeChild make);

/// How the references of one file are written, so that new ones are written alike. The reader finds that out
/// as it goes, after it has made the codecs.
using SeenReferences = std::shared_ptr<Dialect::References>;

std::shared_ptr<const BranchCodec> propertyListCodec(const Dialect& dialect, const SeenReferences& seen);
/// For an array, set, map or optional whose Shape::type names its elements.
std::shared_ptr<const BranchCodec> elementCodec(const Dialect& dialect, const SeenReferences& seen = {});
/// For a map entry, so that its key or value can be replaced whole.
std::shared_ptr<const BranchCodec> entryCodec(const Dialect& dialect);

/// Reads freshly encoded bytes as one node, which proves that they are well-formed.
Result<SegmentPtr> readBack(Bytes bytes, const std::function<bool(PropertyReader&, Reader&)>& read);

} // namespace sw::unreal
