#include "app/gui/clipboard/clipboard_feature.h"

#include "app/gui/workspace/workspace.h"

namespace sw {

void installClipboard(Workspace&) {}

} // namespace sw
