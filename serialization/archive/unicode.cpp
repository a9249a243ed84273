#include "serialization/archive/unicode.h"

#include <algorithm>

namespace sw {
namespace {

constexpr char32_t replacementCharacter = 0xFFFD;

char lowerAscii(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter + ('a' - 'A')) : letter;
}

} // namespace

bool isAscii(std::string_view text)
{
    Byte seen = 0;
    for (const char letter : text)
        seen |= static_cast<Byte>(letter);
    return seen < 0x80;
}

bool isValidUtf8(std::string_view text)
{
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t start = at;
        const char32_t codePoint = nextCodePoint(text, at);
        const bool malformed = codePoint == replacementCharacter && at - start == 1;
        if (malformed || (codePoint >= 0xD800 && codePoint <= 0xDFFF))
            return false;
    }
    return true;
}

void appendCodePoint(std::string& text, char32_t codePoint)
{
    if (codePoint < 0x80) {
        text += static_cast<char>(codePoint);
        return;
    }
    const int following = codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
    text += static_cast<char>((0xFF80U >> following) | (codePoint >> (6 * following)));
    for (int part = following - 1; part >= 0; --part)
        text += static_cast<char>(0x80 | ((codePoint >> (6 * part)) & 0x3F));
}

char32_t nextCodePoint(std::string_view text, std::size_t& at)
{
    const auto lead = static_cast<Byte>(text[at++]);
    if (lead < 0x80)
        return lead;
    const std::size_t following = static_cast<std::size_t>(std::countl_one(lead)) - 1;
    if (following < 1 || following > 3 || text.size() - at < following)
        return replacementCharacter;
    char32_t codePoint = lead & (0x3FU >> following);
    for (const char part : text.substr(at, following)) {
        if ((static_cast<Byte>(part) & 0xC0) != 0x80)
            return replacementCharacter;
        codePoint = (codePoint << 6) | (static_cast<Byte>(part) & 0x3FU);
    }
    const char32_t smallest = following == 1 ? 0x80 : following == 2 ? 0x800 : 0x10000;
    if (codePoint < smallest || codePoint > 0x10FFFF)
        return replacementCharacter;
    at += following;
    return codePoint;
}

std::string fromLatin1(ByteView bytes)
{
    if (isAscii(asText(bytes)))
        return std::string(asText(bytes));
    std::string text;
    for (const Byte byte : bytes)
        appendCodePoint(text, byte);
    return text;
}

std::string fromUtf16(std::u16string_view units)
{
    std::string text;
    text.reserve(units.size());
    for (std::size_t at = 0; at < units.size(); ++at) {
        char32_t codePoint = units[at];
        if ((codePoint & 0xFC00) == 0xD800 && at + 1 < units.size() && (units[at + 1] & 0xFC00) == 0xDC00)
            codePoint = 0x10000 + ((codePoint & 0x3FF) << 10) + (units[++at] & 0x3FFU);
        appendCodePoint(text, codePoint);
    }
    return text;
}

std::string fromUtf16Bytes(ByteView littleEndian)
{
    std::u16string units(littleEndian.size() / 2, u'\0');
    if (!units.empty())
        std::memcpy(units.data(), littleEndian.data(), units.size() * 2);
    return fromUtf16(units);
}

std::u16string toUtf16(std::string_view text)
{
    std::u16string units;
    units.reserve(text.size());
    for (std::size_t at = 0; at < text.size();) {
        const char32_t codePoint = nextCodePoint(text, at);
        if (codePoint < 0x10000) {
            units += static_cast<char16_t>(codePoint);
        } else {
            units += static_cast<char16_t>(0xD800 + ((codePoint - 0x10000) >> 10));
            units += static_cast<char16_t>(0xDC00 + (codePoint & 0x3FF));
        }
    }
    return units;
}

bool equalsIgnoringCase(std::string_view a, std::string_view b)
{
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](char x, char y) { return lowerAscii(x) == lowerAscii(y); });
}

std::string lowerCased(std::string_view text)
{
    std::string lower(text);
    std::transform(lower.begin(), lower.end(), lower.begin(), lowerAscii);
    return lower;
}

std::string_view trimmed(std::string_view text)
{
    constexpr std::string_view spaces = " \t\r\n";
    const std::size_t first = text.find_first_not_of(spaces);
    if (first == std::string_view::npos)
        return {};
    return text.substr(first, text.find_last_not_of(spaces) - first + 1);
}

} // namespace sw
