#include "app/gui/slots/slots_feature.h"

#include "app/gui/workspace/workspace.h"

namespace sw {

void installSlots(Workspace&) {}

} // namespace sw
