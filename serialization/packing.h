#pragma once

#include "serialization/save.h"

/// Writing and verifying one file, be it a save or what a stream in it holds.
namespace sw {

/// How a file was opened, without its tree.
struct Packing {
    Slice payload;
    std::vector<std::shared_ptr<const Container>> containers;
    std::vector<RouteStep> route;
    std::string format;
};

struct Written {
    PackedBytes bytes;
    std::size_t payloadSize = 0;
    std::vector<ByteRange> copied{}; ///< For OpenOptions::copied.
    std::vector<RouteStep> route{};  ///< With each stream where it is now.
};

/// Leaves `tree` as the result should read without its streams opened.
Result<Written> packTree(Tree& tree, NodeId root, const Packing& packing, const PackOptions& options);

Error wouldNotOpenError(Error why);

/// Checks that what was written for `expected` opened as the same kind of file, and holds the same.
/// `hasLayout` is false where `reopened` was read without the layout that `expected` may have had.
Status verifyReopened(const Node& expected, const Packing& packing, const Result<Save>& reopened,
                      bool hasLayout);

} // namespace sw
