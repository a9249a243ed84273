#include "app/gui/source/source_feature.h"

#include "app/gui/workspace/workspace.h"

namespace sw {

void installSource(Workspace&) {}

} // namespace sw
