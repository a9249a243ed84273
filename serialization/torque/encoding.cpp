#include "serialization/torque/encoding.h"

#include <algorithm>
#include <array>
#include <cstdio>

namespace sw::torque {
namespace {

constexpr std::array<std::string_view, 6> encodingNames{"UTF-8",    "Latin-1",  "UTF-16LE",
                                                        "UTF-16BE", "UTF-32LE", "UTF-32BE"};

char32_t wideUnitAt(ByteView bytes, std::size_t unit, Encoding encoding)
{
    const std::size_t size = unitSize(encoding);
    const bool bigEndian = encoding == Encoding::Utf16BigEndian || encoding == Encoding::Utf32BigEndian;
    char32_t value = 0;
    for (std::size_t at = 0; at < size; ++at)
        value = (value << 8) | bytes[size * unit + (bigEndian ? at : size - 1 - at)];
    return value <= 0x10FFFF ? value : U'\uFFFD';
}

Message cannotHold(char32_t codePoint)
{
    std::string character;
    appendCodePoint(character, codePoint);
    std::array<char, 16> number{};
    std::snprintf(number.data(), number.size(), "U+%04X", static_cast<unsigned>(codePoint));
    return Core::tr("this file is in Latin-1, which cannot hold \"%1\" (%2)")
        .arg(character)
        .arg(number.data());
}

} // namespace

DetectedEncoding detectEncoding(ByteView file)
{
    const std::string_view text = asText(file);
    using namespace std::string_view_literals;
    constexpr std::array marks{"\xEF\xBB\xBF"sv, ""sv, "\xFF\xFE"sv, "\xFE\xFF"sv, "\xFF\xFE\0\0"sv,
                               "\0\0\xFE\xFF"sv};
    for (std::size_t index = marks.size(); index-- > 0;) {
        if (!marks[index].empty() && text.starts_with(marks[index]))
            return {static_cast<Encoding>(index), static_cast<std::uint32_t>(marks[index].size())};
    }
    // Without a mark, UTF-16 shows in the zero halves of its ASCII: in the first unit, or in many.
    const std::string_view start = text.substr(0, 4096);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t at = 0; at + 1 < start.size(); at += 2)
        zeros[start[at] == 0 ? 0 : 1] += (start[at] == 0) != (start[at + 1] == 0) ? 1 : 0;
    if (std::max(zeros[0], zeros[1]) > std::max<std::size_t>(start.size() / 8, 1)
        || (text.size() >= 2 && (text[0] == 0) != (text[1] == 0)))
        return {zeros[0] > zeros[1] ? Encoding::Utf16BigEndian : Encoding::Utf16LittleEndian};
    return {isValidUtf8(text.substr(0, text.find('\0'))) ? Encoding::Utf8 : Encoding::Latin1};
}

std::string_view nameOf(Encoding encoding)
{
    return encodingNames[static_cast<std::size_t>(encoding)];
}

std::optional<Encoding> encodingNamed(std::string_view name)
{
    const auto index = std::find(encodingNames.begin(), encodingNames.end(), name) - encodingNames.begin();
    return index < std::ssize(encodingNames) ? std::optional(static_cast<Encoding>(index)) : std::nullopt;
}

std::string decodeText(ByteView bytes, Encoding encoding, std::string (*codePage)(ByteView))
{
    if (encoding == Encoding::Utf8 && isValidUtf8(asText(bytes)))
        return std::string(asText(bytes));
    // That includes stray bytes in a file whose byte order mark promised UTF-8.
    if (unitSize(encoding) == 1)
        return codePage(bytes);
    std::u16string units;
    for (std::size_t unit = 0; unit < bytes.size() / unitSize(encoding); ++unit) {
        const char32_t value = wideUnitAt(bytes, unit, encoding);
        if (value > 0xFFFF)
            units += static_cast<char16_t>(0xD7C0 + (value >> 10));
        units += static_cast<char16_t>(value > 0xFFFF ? 0xDC00 | (value & 0x3FF) : value);
    }
    return fromUtf16(units);
}

Result<Bytes> encodeText(std::string_view text, Encoding encoding)
{
    if (encoding == Encoding::Utf8) {
        if (!isValidUtf8(text))
            return Core::tr("the text is not valid Unicode");
        return toBytes(asBytes(text));
    }
    Bytes bytes;
    if (encoding == Encoding::Latin1) {
        for (std::size_t at = 0; at < text.size();) {
            const char32_t codePoint = nextCodePoint(text, at);
            if (codePoint > 0xFF)
                return cannotHold(codePoint);
            bytes.push_back(static_cast<Byte>(codePoint));
        }
        return bytes;
    }
    const bool swapped = encoding == Encoding::Utf16BigEndian;
    for (const char16_t unit : toUtf16(text))
        appendNumber(bytes, static_cast<std::uint16_t>(swapped ? (unit >> 8) | (unit << 8) : unit));
    return bytes;
}

Bytes encodeAscii(std::string_view text, Encoding encoding)
{
    return *encodeText(text, encoding);
}

Units::Units(ByteView bytes, Encoding encoding)
    : m_bytes(bytes)
    , m_encoding(encoding)
    , m_text(asText(bytes))
{
    if (unitSize(encoding) == 1)
        return;
    m_narrowed.resize(bytes.size() / unitSize(encoding));
    for (std::size_t unit = 0; unit < m_narrowed.size(); ++unit)
        m_narrowed[unit] = static_cast<char>(std::min<char32_t>(wideUnitAt(bytes, unit, encoding), 0x80));
    m_text = m_narrowed;
}

Error Units::errorAt(std::size_t unit, Message message, std::size_t start) const
{
    Error error{.message = std::move(message), .line = 1, .column = 1};
    std::size_t lineStart = start;
    for (std::size_t at = start; at < unit; ++at) {
        if (m_text[at] == '\n' || (m_text[at] == '\r' && !m_text.substr(at).starts_with("\r\n"))) {
            ++error.line;
            lineStart = at + 1;
        }
    }
    const std::string before = decoded(lineStart, unit);
    for (std::size_t at = 0; at < before.size(); ++error.column)
        nextCodePoint(before, at);
    return error;
}

} // namespace sw::torque
