#pragma once

#include "model/document/snapshot.h"

#include <QStringList>

namespace sw {

/// What a name or an enum could be set to: its known values, then those of its kind in the save. For a name,
/// the values of the same property come first. It walks the tree, so call it in a job.
QStringList completionsFor(const Node& leaf, const Progress* progress = nullptr);

} // namespace sw
