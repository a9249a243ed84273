#pragma once

#include "model/document/snapshot.h"

namespace sw {

enum class Severity : std::uint8_t { Error, Warning };

struct Problem {
    Severity severity;
    NodeId node; ///< Where to jump to; the root for a problem of the whole file.
    Error what;  ///< With its path.
};

/// Everything that is wrong or undecoded. A sound real save has no errors.
std::vector<Problem> check(const Snapshot& snapshot, Progress* progress = nullptr);

} // namespace sw
