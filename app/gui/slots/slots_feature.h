#pragma once

namespace sw {

class Workspace;

void installSlots(Workspace& workspace);

} // namespace sw
