#include "app/gui/hex/hex_feature.h"

#include "app/gui/workspace/workspace.h"

namespace sw {

void installHex(Workspace&) {}

} // namespace sw
