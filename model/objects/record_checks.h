#pragma once

#include "model/graph/record_reader.h"
#include "model/objects/check.h"

namespace sw {

/// Adds what is wrong with the outers, names, parallel lists and references of an Unreal save's objects.
void checkRecords(const RecordReader& reader, const Tree& tree, ProblemList& problems);

} // namespace sw
