#pragma once

#include "serialization/archive/result.h"
#include "serialization/archive/unicode.h"

namespace sw::torque {

enum class Encoding : std::uint8_t {
    Utf8,
    Latin1,
    Utf16LittleEndian,
    Utf16BigEndian,
    Utf32LittleEndian,
    Utf32BigEndian
};

struct DetectedEncoding {
    Encoding encoding = Encoding::Utf8;
    std::uint32_t markBytes = 0; ///< The size of the byte order mark, if there is one.
};

/// UTF-32 needs its mark, and is never script. Latin-1 is whatever is not Unicode.
DetectedEncoding detectEncoding(ByteView file);
std::string_view nameOf(Encoding encoding);
std::optional<Encoding> encodingNamed(std::string_view name);

inline std::uint32_t unitSize(Encoding encoding)
{
    return encoding < Encoding::Utf16LittleEndian ? 1 : encoding < Encoding::Utf32LittleEndian ? 2 : 4;
}

/// To UTF-8. `codePage` reads bytes that are not Unicode.
std::string decodeText(ByteView bytes, Encoding encoding, std::string (*codePage)(ByteView) = fromLatin1);
/// From UTF-8, for a script. A character that the encoding cannot hold is refused by name.
Result<Bytes> encodeText(std::string_view text, Encoding encoding);
Bytes encodeAscii(std::string_view text, Encoding encoding);

/// Text with one char for each code unit, so that one lexer serves every encoding and its positions scale to
/// bytes. ASCII keeps its value, and nothing else looks like ASCII.
class Units {
public:
    Units(ByteView bytes, Encoding encoding);
    Units(const Units&) = delete;
    Units& operator=(const Units&) = delete;

    std::string_view text() const { return m_text; }
    Encoding encoding() const { return m_encoding; }
    std::uint32_t offsetOf(std::size_t unit) const
    {
        return static_cast<std::uint32_t>(unit) * unitSize(m_encoding);
    }
    ByteView bytes(std::size_t begin, std::size_t end) const
    {
        return m_bytes.subspan(offsetOf(begin), offsetOf(end - begin));
    }
    std::string decoded(std::size_t begin, std::size_t end) const
    {
        return decodeText(bytes(begin, end), m_encoding);
    }
    /// An error with the line and column of a unit, counted from the unit `start`.
    Error errorAt(std::size_t unit, Message message, std::size_t start = 0) const;

private:
    ByteView m_bytes;
    Encoding m_encoding;
    std::string m_narrowed;
    std::string_view m_text;
};

} // namespace sw::torque
