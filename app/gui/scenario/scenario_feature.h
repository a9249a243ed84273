#pragma once

namespace sw {

class Workspace;

void installScenario(Workspace& workspace);

} // namespace sw
