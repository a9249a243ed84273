#pragma once

#include "serialization/tree/node.h"
#include "serialization/unreal/dialect.h"

/// What bytes that carry no type look like.
namespace sw::plugin {

bool isAllZeros(ByteView bytes);

/// The arrays, sets, maps and soft references that could begin with these bytes, the likeliest first.
std::vector<TypeName> likelyContainers(ByteView bytes);
/// The same for any value that fills them. Its name decides between types of one size.
std::vector<TypeName> likelyTypes(ByteView bytes, std::string_view name, const unreal::Dialect& dialect);

enum class Look : std::uint8_t {
    Wrong,
    Blank, ///< Its floats are all zero and its strings all empty, which any zeros would be.
    Right,
};

/// How a value looks as the type that it was read as.
Look lookOf(const Node& value);

} // namespace sw::plugin
