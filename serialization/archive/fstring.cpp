#include "serialization/archive/fstring.h"

#include "serialization/archive/unicode.h"

#include <algorithm>

namespace sw {

std::string decodeFString(ByteView encoded)
{
    const auto length = load<std::int32_t>(encoded.data());
    if (length == 0)
        return {};
    const ByteView units = encoded.subspan(4, encoded.size() - (length > 0 ? 5 : 6));
    return length > 0 ? fromLatin1(units) : fromUtf16Bytes(units);
}

std::optional<std::string_view> peekFString(ByteView encoded)
{
    const auto length = load<std::int32_t>(encoded.data());
    if (length == 0)
        return std::string_view();
    if (length < 0)
        return std::nullopt;
    const std::string_view text = asText(encoded.subspan(4, encoded.size() - 5));
    return isAscii(text) ? std::optional(text) : std::nullopt;
}

void appendFString(Bytes& out, std::string_view text, ByteView previous)
{
    const std::int32_t previousLength = previous.size() >= 4 ? load<std::int32_t>(previous.data()) : 0;
    if (text.empty() && previousLength != 1 && previousLength != -1) {
        appendNumber<std::int32_t>(out, 0);
        return;
    }
    if (previousLength >= 0 && isAscii(text)) {
        appendNumber(out, static_cast<std::int32_t>(text.size() + 1));
        append(out, asBytes(text));
        out.push_back(0);
        return;
    }
    const std::u16string units = toUtf16(text);
    // The engine writes no high bytes, but a game that does gets its own form back.
    const bool latin1 = previousLength > 0 && !isAscii(asText(previous.subspan(4)))
        && std::all_of(units.begin(), units.end(), [](char16_t unit) { return unit <= 0xFF; });
    const auto length = static_cast<std::int32_t>(units.size() + 1);
    appendNumber(out, latin1 ? length : -length);
    for (const char16_t unit : std::u16string_view(units.c_str(), units.size() + 1)) {
        if (latin1)
            out.push_back(static_cast<Byte>(unit));
        else
            appendNumber(out, unit);
    }
}

} // namespace sw
