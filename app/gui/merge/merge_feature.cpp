#include "app/gui/merge/merge_feature.h"

#include "app/gui/workspace/workspace.h"

namespace sw {

void installMerge(Workspace&) {}

} // namespace sw
