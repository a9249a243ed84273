#pragma once

namespace sw {

class Workspace;

/// Extract Bytes and Replace Bytes, for the current row.
void installByteFiles(Workspace& workspace);

} // namespace sw
