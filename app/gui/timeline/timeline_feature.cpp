#include "app/gui/timeline/timeline_feature.h"

#include "app/gui/workspace/workspace.h"

namespace sw {

void installTimeline(Workspace&) {}

} // namespace sw
