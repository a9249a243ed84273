#pragma once

namespace sw {

class Workspace;

void installMerge(Workspace& workspace);

} // namespace sw
