#pragma once

namespace sw {

class Workspace;

/// The dock that lists what refers to an object, and the command that fills it.
void installReferences(Workspace& workspace);

} // namespace sw
