#pragma once

#include "model/diff/diff.h"

namespace sw {

/// The kinds of change that are between any two saves of a game, whatever the player did.
enum class Fold : std::uint8_t { None, Renumbering, Respelling, Jitter, Clock, EmptyContainer };

/// Of the changes at and below a pairing that stands for one value, such as a number or a vector.
/// It goes by types, sizes and names alone, so it may be wrong: what it folds must stay within reach.
Fold foldOf(const Diff& diff, const Pairing& pairing);

} // namespace sw
