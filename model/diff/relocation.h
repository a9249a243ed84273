#pragma once

#include "model/diff/comparer.h"

namespace sw {

/// Joins the removal and the addition of each object that went to another list; see Pairing::relocated.
void joinRelocated(Pairing& root, const ObjectPairs& pairs, const Comparer& comparer);

} // namespace sw
