#include "app/gui/search/search_feature.h"

#include "app/gui/workspace/workspace.h"

namespace sw {

void installSearch(Workspace&) {}

} // namespace sw
