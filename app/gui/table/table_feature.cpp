#include "app/gui/table/table_feature.h"

#include "app/gui/workspace/workspace.h"

namespace sw {

void installTable(Workspace&) {}

} // namespace sw
