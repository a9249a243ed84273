#pragma once

namespace sw {

class Workspace;

/// The dock that lists what check() finds.
void installProblems(Workspace& workspace);

} // namespace sw
