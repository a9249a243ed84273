#pragma once

namespace sw {

class Workspace;

/// The commands about what rows show: the filter boxes, titles and defaults.
void installRowActions(Workspace& workspace);

} // namespace sw
