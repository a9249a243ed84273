#include "app/gui/editor/node_actions.h"

namespace sw {

void installNodeActions(Workspace&) {}

} // namespace sw
