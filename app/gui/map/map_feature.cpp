#include "app/gui/map/map_feature.h"

#include "app/gui/workspace/workspace.h"

namespace sw {

void installMap(Workspace&) {}

} // namespace sw
