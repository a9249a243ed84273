#include "app/gui/layout/layout_feature.h"

#include "app/gui/workspace/workspace.h"

namespace sw {

void installLayout(Workspace&) {}

} // namespace sw
