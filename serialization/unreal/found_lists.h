#pragma once

#include "serialization/unreal/file_reading.h"

/// The search for property lists among a game's own bytes.
namespace sw::unreal {

/// The first tag at or after `from`.
std::optional<std::uint32_t> findTag(ByteView bytes, std::uint32_t from);

struct FoundList {
    Dialect dialect;
    std::uint32_t begin = 0; ///< Of the control byte, if there is one.
    std::uint32_t firstTag = 0;
    std::uint32_t end = 0;      ///< After `None`.
    std::uint32_t arrayEnd = 0; ///< Of the byte array that holds it; 0 if there is none.
};

struct FoundLists {
    std::vector<FoundList> whole;
    std::optional<FoundList> broken; ///< It follows them, and the payload breaks off in it.
};

/// Stops at a list that does not close, because later tags may lie inside it, under sizes that we cannot see.
FoundLists findLists(FileReading& file, Dialect likely);

/// The lists after the first that can change their size: each begins where the one before it ends, or at an
/// offset that stands in `table`.
std::vector<FoundList> listsThatFollow(ByteView payload, ByteView table, const std::vector<FoundList>& lists);

/// Whether `table` holds the offset of the list.
bool pointsAt(ByteView table, const FoundList& list);

} // namespace sw::unreal
