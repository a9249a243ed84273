#pragma once

namespace sw {

class Workspace;

/// The unread share in the status bar, the Picture panel, and byte arrays as files.
void installUnread(Workspace& workspace);

} // namespace sw
