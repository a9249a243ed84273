#pragma once

namespace sw {

class Workspace;

void installClipboard(Workspace& workspace);

} // namespace sw
