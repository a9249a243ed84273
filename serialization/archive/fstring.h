#pragma once

#include "serialization/archive/bytes.h"

/// Unreal's FString on the wire: an int32 length, negative for UTF-16, then the units and a NUL.
namespace sw {

/// `encoded` is one whole FString, as Reader::skipString() accepts it.
std::string decodeFString(ByteView encoded);

/// The text in place, when it is ASCII and so needs no conversion.
std::optional<std::string_view> peekFString(ByteView encoded);

/// Keeps the form of `previous` (UTF-16, Latin-1, either empty form) where the text allows it.
void appendFString(Bytes& out, std::string_view text, ByteView previous = {});

} // namespace sw
