#pragma once

#include "serialization/tree/tree.h"

/// What Unreal allows in a value. Edits and `check` both go by this, and docs/formats.md lists it.
namespace sw {

struct Fault {
    Message message;
    /// Otherwise the game loads it, though hardly as it was meant, and sound saves may hold it.
    bool isError = true;
};

/// Of the node as a whole; its children may have their own.
std::optional<Fault> faultOf(const Node& node);
/// False where neither a node of this shape nor, for a packed one, any part of it can have a fault.
bool mayHaveFault(const Shape& shape);

/// Also of numbers in script text.
bool hasOnlyFiniteNumbers(const Node& node);

/// Equal for the values that the engine takes for one key.
std::string engineText(const Node& leaf);

/// Whether it is the path of a hard or soft reference.
bool holdsObjectPath(const Node& leaf);
/// `/Game/A.A` for `Texture2D'/Game/A.A'`, which the editor's Copy Reference gives. Other text stays.
std::string_view withoutClassQuotes(std::string_view typed);

} // namespace sw
