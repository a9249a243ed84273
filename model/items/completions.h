#pragma once

#include "model/document/snapshot.h"

#include <QStringList>

namespace sw {

/// The values of Knowledge::choicesFor() that need no project, for programs written against the first
/// release. It walks the tree, so call it in a job.
QStringList completionsFor(const Node& leaf, const Progress* progress = nullptr);

} // namespace sw
