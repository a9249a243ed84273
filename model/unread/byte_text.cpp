#include "model/unread/byte_text.h"

#include "serialization/archive/unicode.h"

namespace sw {
namespace {

using TextTest = std::function<bool(std::string_view)>;

bool isTextual(char32_t code)
{
    // From U+FFFD on lie a malformed byte, and the halves of the negative count before a wide string.
    return (code >= ' ' && code != 0x7F && (code < 0xFFFD || code > 0xFFFF)) || code == '\t' || code == '\n'
        || code == '\r';
}

bool anyNarrowText(std::string_view bytes, const TextTest& test)
{
    std::size_t begin = 0;
    for (std::size_t at = 0; at < bytes.size();) {
        const std::size_t end = at;
        const auto first = static_cast<Byte>(bytes[at]);
        if (isTextual(first < 0x80 ? static_cast<Byte>(bytes[at++]) : nextCodePoint(bytes, at)))
            continue;
        if (end - begin > 1 && test(bytes.substr(begin, end - begin)))
            return true;
        begin = at = end + 1;
    }
    return bytes.size() - begin > 1 && test(bytes.substr(begin));
}

bool anyWideText(ByteView bytes, const TextTest& test)
{
    std::size_t begin = 0;
    for (std::size_t at = 0; at <= bytes.size(); at += 2) {
        if (at + 2 <= bytes.size() && isTextual(load<std::uint16_t>(bytes.data() + at)))
            continue;
        if (at - begin > 2 && test(fromUtf16Bytes(bytes.subspan(begin, at - begin))))
            return true;
        begin = at + 2;
    }
    return false;
}

} // namespace

bool anyTextIn(ByteView bytes, const TextTest& test)
{
    return bytes.size() > 1
        && (anyNarrowText(asText(bytes), test) || anyWideText(bytes, test)
            || anyWideText(bytes.subspan(1), test));
}

} // namespace sw
