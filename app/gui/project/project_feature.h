#pragma once

namespace sw {

class Workspace;

void installProject(Workspace& workspace);

} // namespace sw
