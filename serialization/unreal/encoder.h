#pragma once

#include "serialization/unreal/property_reader.h"
#include "serialization/unreal/transfer.h"

#include <functional>

namespace sw::unreal {

/// Appends room for the length of what follows, and returns its place for closeLength().
inline std::size_t reserveLength(Bytes& out, std::uint8_t width = 4)
{
    out.insert(out.end(), width, Byte{0});
    return out.size() - width;
}

inline void closeLength(Bytes& out, std::size_t at, std::uint8_t width = 4)
{
    const std::uint64_t length = out.size() - at - width;
    std::memcpy(out.data() + at, &length, width);
}

/// Appends one property with its tag.
Status encodeProperty(Bytes& out, const Value& value, const Dialect& dialect);

Status encodeEntry(Bytes& out, const TypeName& mapType, const Value& entry, const Dialect& dialect);

/// Appends the fields that `transfer` names, from `value`'s children. Returns the children that it did not
/// name.
Result<std::vector<const Value*>> encodeFields(Bytes& out, const Value& value, const Dialect& dialect,
                                               const std::function<void(Transfer&)>& transfer);

/// Appends an object's control byte, `properties`, `None`, and the ending that `object` was read with.
Status encodeObject(Bytes& out, const Value& object, std::span<const Value* const> properties,
                    const Dialect& dialect);

/// Appends an undecoded value's bytes, if they are of this dialect.
Status encodeOpaque(Bytes& out, const Value& value, const Dialect& dialect);
bool isOpaque(const Value& value);
/// Refuses a value whose parts are not what the engine's own encoding would make of its type.
Status checkEncodable(const Value& value);

} // namespace sw::unreal
