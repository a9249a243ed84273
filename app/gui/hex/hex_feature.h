#pragma once

namespace sw {

class Workspace;

void installHex(Workspace& workspace);

} // namespace sw
