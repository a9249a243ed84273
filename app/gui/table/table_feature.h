#pragma once

namespace sw {

class Workspace;

void installTable(Workspace& workspace);

} // namespace sw
