#pragma once

#include "serialization/archive/bytes.h"
#include "serialization/archive/result.h"

/// A write that is interrupted leaves a file that is too short, or one of full length that ends in zeros.
namespace sw {

/// The bytes that were surely written. A sound file may end in some zeros too.
inline ByteView withoutFinalZeros(ByteView bytes)
{
    return bytes.first(asText(bytes).find_last_not_of('\0') + 1);
}

/// For a payload that stops where more must follow.
inline Error breaksOffError(ByteView payload)
{
    const std::size_t written = withoutFinalZeros(payload).size();
    if (payload.size() - written < 8)
        return {.message = Core::tr("the data breaks off here"), .offset = payload.size()};
    return {.message = Core::tr("the data breaks off here, and only zeros follow"), .offset = written};
}

} // namespace sw
