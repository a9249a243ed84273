#pragma once

namespace sw {

class Workspace;

/// The commands on the selected rows: add, duplicate, remove, rename, move, revert, and following links.
void installNodeActions(Workspace& workspace);

} // namespace sw
