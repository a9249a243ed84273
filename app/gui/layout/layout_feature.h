#pragma once

namespace sw {

class Workspace;

void installLayout(Workspace& workspace);

} // namespace sw
