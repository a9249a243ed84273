#pragma once

#include "model/diff/diff.h"

/// Arrays whose positions matter, such as an inventory's slots, and what makes an element the same thing.
namespace sw {

/// The arrays of the base that both sides changed without shifting them, and that either comparison did not
/// pair row by row. In ascending order.
std::vector<NodeId> misalignedSlots(const Diff& ours, const Diff& theirs);

/// Whether it differs only in a run-time number, in what followed an object, or in a value's spelling.
bool isIncidental(const Pairing& pairing);
/// Whether anything but such differences lies at or below it. Its own place does not count.
bool holdsRealChange(const Pairing& pairing);

/// Whether the changes that both sides made to one element or value can be combined. If not, the result
/// would be neither side's: their count of our item, say.
bool isStillOneThing(const Diff& ours, const Pairing& ourElement, const Diff& theirs,
                     const Pairing& theirElement);

} // namespace sw
