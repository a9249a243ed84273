#pragma once

#include "model/document/snapshot.h"

namespace sw {

/// One for each field that looks like a checksum of something edited, and was not changed with it.
std::vector<Error> staleChecksums(const Snapshot& snapshot);

/// All that should be said before an edited save is written: those, and SaveInfo::cautions.
std::vector<Error> cautionsAboutEdits(const Snapshot& snapshot);

} // namespace sw
