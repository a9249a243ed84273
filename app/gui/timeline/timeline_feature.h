#pragma once

namespace sw {

class Workspace;

void installTimeline(Workspace& workspace);

} // namespace sw
