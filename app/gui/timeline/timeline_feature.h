#pragma once

class QString;

namespace sw {

class Workspace;

void installTimeline(Workspace& workspace);

/// Shows the timeline and starts to keep what a game writes to `folder`.
void watchFolder(Workspace& workspace, const QString& folder);

} // namespace sw
