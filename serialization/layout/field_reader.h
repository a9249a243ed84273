#pragma once

#include "serialization/layout/spelling.h"
#include "serialization/tree/segment_builder.h"

namespace sw::layout {

/// One reading of some bytes, under one set of guesses. It covers them all: the rest is an opaque node.
struct Fit {
    SegmentPtr segment;
    std::optional<Error> misfit{};  ///< The first field that did not fit.
    std::vector<Error> leftOvers{}; ///< The first few places where the layout ended before the bytes did.
    std::vector<Error> doubts{};
    std::uint32_t reached = 0;     ///< The bytes that were decoded.
    std::uint32_t implausible = 0; ///< Reals of a guessed width that no game would store.
    unsigned consulted = 0;

    bool isExact() const { return !misfit && leftOvers.empty(); }
};

/// Reads `field` from all of `bytes`. It fails only for a limit or a cancel. `steps` counts towards the
/// limit.
Result<Fit> readField(const Field& field, const Slice& bytes, const Spelling& spelling,
                      Environment environment, std::uint64_t& steps, Progress* progress);

} // namespace sw::layout
