#pragma once

#include "serialization/archive/bytes.h"

#include <string>
#include <string_view>

/// Text in the core is UTF-8 that may also hold unpaired surrogates (WTF-8), because real saves do.
namespace sw {

bool isAscii(std::string_view text);
/// Strict: no surrogates, no overlong forms.
bool isValidUtf8(std::string_view text);

void appendCodePoint(std::string& text, char32_t codePoint);
/// Decodes the code point at `at` and moves past it. A malformed byte yields U+FFFD.
char32_t nextCodePoint(std::string_view text, std::size_t& at);

std::string fromLatin1(ByteView bytes);
std::string fromUtf16(std::u16string_view units);
std::string fromUtf16Bytes(ByteView littleEndian);
std::u16string toUtf16(std::string_view text);

/// These fold ASCII letters only, as Unreal and Torque do for names.
bool equalsIgnoringCase(std::string_view a, std::string_view b);
std::string lowerCased(std::string_view text);

std::string_view trimmed(std::string_view text);

} // namespace sw
