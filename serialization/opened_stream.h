#pragma once

#include "serialization/packing.h"
#include "serialization/unreal/dialect.h"

namespace sw {

/// What a leaf's bytes turned out to hold.
struct StreamContents {
    SegmentPtr segment;
    std::shared_ptr<Stream> stream; ///< All but its `closed` shape is filled in.
    PackedBytes bytes;
    std::string packing{}; ///< The name of its first container, if it has one.
    std::vector<Error> cautions{};
    std::optional<Error> damage{}; ///< Its offset counts in the unpacked bytes.
};

/// Reads what `first` unpacked as a file of its own, or else as plain bytes. Adds all that is unpacked to
/// `options.limits.used`, and fails only past a limit or when cancelled.
Result<StreamContents> readStreamContents(const Slice& stored, const Unpacked& first, OpenOptions& options);

/// A trailer that is not compressed, but that we can read as a file of its own. Nothing for any other.
std::optional<Result<StreamContents>>
readTrailerContents(const Slice& trailer, const unreal::Dialect& dialect, const OpenOptions& options);

} // namespace sw
