#pragma once

namespace sw {

class Workspace;

void installMap(Workspace& workspace);

} // namespace sw
