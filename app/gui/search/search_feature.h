#pragma once

namespace sw {

class Workspace;

void installSearch(Workspace& workspace);

} // namespace sw
