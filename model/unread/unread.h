#pragma once

#include "model/document/snapshot.h"

#include <QString>

/// How much of a save is kept without being understood.
namespace sw {

/// A shorter byte array is taken for a value, such as an id or a set of flags.
inline constexpr std::size_t shortestUnreadArray = 256;

struct Unread {
    std::uint64_t bytes = 0;     ///< Opaque values, long byte arrays, and what containers keep unread.
    std::uint64_t total = 0;     ///< The size of the save with everything in it unpacked.
    std::vector<NodeId> parts{}; ///< The leaves that are counted, in file order.

    /// `38%`, in the user's language. It says 0% and 100% only where that is exact.
    QString share() const;
};

Unread unreadOf(const Snapshot& snapshot, const Progress* progress = nullptr);

/// What the bytes of a leaf were recognised as, or else its note. Empty if there is nothing to say.
Message whatBytesAre(const Node& leaf);

/// A warning for each large or recognised byte array, and one for many of a name that are large together.
std::vector<std::pair<NodeId, Message>> largeByteArrays(const Snapshot& snapshot,
                                                        const Progress* progress = nullptr);

} // namespace sw
