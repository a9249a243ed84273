#pragma once

namespace sw {

class Workspace;

void installSource(Workspace& workspace);

} // namespace sw
