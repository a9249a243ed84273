#include "serialization/path/quoting.h"

#include "serialization/archive/unicode.h"

#include <charconv>

namespace sw {
namespace {

constexpr std::string_view escapeLetters = "\"\\nrtbf/";
constexpr std::string_view escapedCharacters = "\"\\\n\r\t\b\f/";

bool isSurrogate(char32_t code)
{
    return code >= 0xD800 && code <= 0xDFFF;
}

/// The run of `\uXXXX` at the start of `text`; a run, because two of them may form one character.
std::u16string takeEscapedUnits(std::string_view& text)
{
    std::u16string units;
    while (text.starts_with("\\u") && text.size() >= 6) {
        std::uint16_t unit = 0;
        if (std::from_chars(text.data() + 2, text.data() + 6, unit, 16).ptr != text.data() + 6)
            break;
        units += static_cast<char16_t>(unit);
        text.remove_prefix(6);
    }
    return units;
}

} // namespace

void appendEscape(std::string& out, char32_t code)
{
    out += '\\';
    const std::size_t known =
        code < 0x80 ? escapedCharacters.find(static_cast<char>(code)) : std::string::npos;
    if (known != std::string::npos) {
        out += escapeLetters[known];
        return;
    }
    out += 'u';
    for (int shift = 12; shift >= 0; shift -= 4)
        out += "0123456789abcdef"[(code >> shift) & 15];
}

void appendQuoted(std::string& out, std::string_view text)
{
    out += '"';
    for (std::size_t at = 0; at < text.size();) {
        const char letter = text[at];
        if (letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\')
            out += text[at++];
        else if (const char32_t code = nextCodePoint(text, at); code < 0xA0 || isSurrogate(code))
            appendEscape(out, code);
        else
            appendCodePoint(out, code);
    }
    out += '"';
}

std::string quoteText(std::string_view text)
{
    std::string out;
    appendQuoted(out, text);
    return out;
}

Result<std::string> takeQuoted(std::string_view& text)
{
    std::string result;
    text.remove_prefix(1);
    while (true) {
        std::size_t plain = 0;
        while (plain < text.size() && text[plain] != '"' && text[plain] != '\\')
            ++plain;
        result += text.substr(0, plain);
        text.remove_prefix(plain);
        if (text.starts_with('"')) {
            text.remove_prefix(1);
            return result;
        }
        if (text.size() < 2)
            return Core::tr("the closing quote is missing");
        if (const std::size_t known = escapeLetters.find(text[1]); known != std::string::npos) {
            result += escapedCharacters[known];
            text.remove_prefix(2);
        } else if (const std::u16string units = takeEscapedUnits(text); !units.empty()) {
            result += fromUtf16(units);
        } else {
            return Core::tr("unknown escape in quotes; write a backslash as \\\\");
        }
    }
}

} // namespace sw
