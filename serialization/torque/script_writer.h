#pragma once

#include "serialization/torque/encoding.h"
#include "serialization/tree/tree_writer.h"

namespace sw::torque {

/// Writes a file or an object. The comments, markers and blank lines between its statements stay where they
/// were in the opened file, whichever statements have been removed, copied or moved.
void writeBlock(const Node& block, TreeWriter& writer, Encoding encoding);

/// Writes a call with a comma between each two arguments.
void writeCall(const Node& call, TreeWriter& writer, Encoding encoding);

} // namespace sw::torque
