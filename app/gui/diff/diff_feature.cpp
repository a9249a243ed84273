#include "app/gui/diff/diff_feature.h"

#include "app/gui/workspace/workspace.h"

namespace sw {

void installDiff(Workspace&) {}

void openDiff(Workspace&, const QString&, const QString&) {}

} // namespace sw
