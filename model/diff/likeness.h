#pragma once

#include "model/base/sequence.h"
#include "serialization/tree/tree.h"

#include <array>

/// Cheap answers to "is this the same node as that one?". They guide the matching; only a full comparison
/// says that two nodes are equal.
namespace sw {

inline constexpr Token noKey = 0;

/// What a child is matched by: its name, or else its identity. noKey when it has only its position.
Token matchKey(const Node& child, bool inSequence);
Token matchKey(const Node& child);

/// Equal for equal values, whatever their width and the order of their properties.
Token contentToken(const Node& node);

/// The leaves of a node, hashed into buckets by where they are. The more buckets agree, the more alike.
using Fingerprint = std::array<std::uint16_t, 32>;
Fingerprint fingerprintOf(const Node& node);
int similarity(const Fingerprint& a, const Fingerprint& b);

/// Whether two nodes with different keys are better shown as one that was renamed.
bool looksRenamed(const Node& a, const Node& b);

/// True only for a pair that needs no comparing: untouched since they parted, or of the same bytes.
bool isSurelySame(const Node& a, const Node& b);

/// A float equals each double that narrows to it, since that is what an older engine would have stored.
bool sameLeafValue(const Node& a, const Node& b, double tolerance);
/// Whether two unequal leaves mean the same: 0 and -0, or in script "0.5 1" and "0.500000 1.000000".
bool differOnlyInSpelling(const Node& a, const Node& b);

} // namespace sw
