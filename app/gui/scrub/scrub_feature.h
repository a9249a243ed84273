#pragma once

namespace sw {

class Workspace;

void installScrub(Workspace& workspace);

} // namespace sw
