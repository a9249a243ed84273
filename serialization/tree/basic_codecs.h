#pragma once

#include "serialization/tree/codec.h"

/// The leaves that binary formats share.
namespace sw {

enum class Primitive : std::uint8_t {
    Bool8,
    Bool32,
    Int8,
    Int16,
    Int32,
    Int64,
    UInt8,
    UInt16,
    UInt32,
    UInt64,
    Float,
    Double,
    Guid,
    DateTime, ///< Ticks; also takes ISO 8601 text.
    Timespan,
    String, ///< An FString, like the two that follow.
    Name,
    ObjectPath,
    Utf8String, ///< A byte count and the bytes, with no terminator.
    AnsiString, ///< The same in Latin-1.
    ByteArray,  ///< Only the bytes; their count is a HeadField.
};

/// A leaf's shape with its kind, role, type name, codec and packed size filled in.
Shape primitiveShape(Primitive primitive, std::string name = {});
const ValueCodec& codecOf(Primitive primitive);

/// Bytes that may be overwritten, but keep their length.
const ValueCodec& opaqueCodec();

/// The string in `value`, or an empty one for no value. Numbers are refused.
Result<std::string> asString(const Scalar& value);

} // namespace sw
