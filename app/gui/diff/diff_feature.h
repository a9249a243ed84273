#pragma once

#include <QString>

namespace sw {

class Workspace;

void installDiff(Workspace& workspace);
/// Opens a tab that compares two files, as `savewright --diff A B` does.
void openDiff(Workspace& workspace, const QString& a, const QString& b);

} // namespace sw
