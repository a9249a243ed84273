#include "app/gui/scenario/scenario_feature.h"

#include "app/gui/workspace/workspace.h"

namespace sw {

void installScenario(Workspace&) {}

} // namespace sw
