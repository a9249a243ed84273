#pragma once

namespace sw {

class Workspace;

void installRecovery(Workspace& workspace);

} // namespace sw
