#include "app/gui/recovery/recovery_feature.h"

#include "app/gui/workspace/workspace.h"

namespace sw {

void installRecovery(Workspace&) {}

} // namespace sw
