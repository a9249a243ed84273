#include "serialization/torque/literals.h"

#include "serialization/archive/unicode.h"
#include "serialization/torque/lexer.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace sw::torque {
namespace {

/// `\c` and the nth of these letters stands for the nth of those bytes.
constexpr std::string_view colourLetters = "0123456789rpo";
constexpr std::string_view colourBytes = "\x01\x02\x03\x04\x05\x06\x07\x0B\x0C\x0E\x0F\x10\x11";
constexpr std::size_t writtenColours = 11; ///< The engine reads the last two, but writes them in hex.

/// One character of a string, and where its spelling ends.
struct Character {
    char32_t codePoint;
    std::size_t end;
};

bool isHexEscape(std::string_view inner, std::size_t at)
{
    return at + 4 <= inner.size() && inner.substr(at).starts_with("\\x");
}

/// Hex escapes are bytes: several may spell one character in UTF-8, and a lone one is Latin-1.
Character hexCharacterAt(std::string_view inner, std::size_t at, Encoding encoding)
{
    std::string bytes;
    for (std::size_t next = at; bytes.size() < 4 && isHexEscape(inner, next); next += 4)
        bytes += static_cast<char>(hexDigit(inner[next + 2]) * 16 + hexDigit(inner[next + 3]));
    std::size_t used = 0;
    const char32_t codePoint = nextCodePoint(bytes, used);
    if (used > 1 && encoding != Encoding::Latin1 && isValidUtf8(bytes.substr(0, used)))
        return {codePoint, at + 4 * used};
    return {static_cast<Byte>(bytes[0]), at + 4};
}

/// `inner` is the UTF-8 between the quotes of a string that the lexer accepted.
Character characterAt(std::string_view inner, std::size_t at, Encoding encoding)
{
    if (isHexEscape(inner, at))
        return hexCharacterAt(inner, at, encoding);
    if (inner[at] == '\\') {
        const char kind = inner[++at];
        if (kind == 'c')
            return {static_cast<char32_t>(colourBytes[colourLetters.find(inner[at + 1])]), at + 2};
        if (kind == 'n' || kind == 'r' || kind == 't')
            return {kind == 'n' ? U'\n' : kind == 'r' ? U'\r' : U'\t', at + 1};
    }
    const char32_t codePoint = nextCodePoint(inner, at);
    return {codePoint, at};
}

std::vector<Character> charactersOf(std::string_view inner, Encoding encoding)
{
    std::vector<Character> characters;
    for (std::size_t at = 0; at < inner.size(); at = characters.back().end)
        characters.push_back(characterAt(inner, at, encoding));
    return characters;
}

Result<std::string> escaped(std::string_view text)
{
    std::string spelled;
    for (const char letter : text) {
        const std::size_t colour = colourBytes.find(letter);
        if (letter == '\0')
            return Core::tr("a string in script cannot hold the character U+0000");
        if (letter == '"' || letter == '\'' || letter == '\\')
            spelled += {'\\', letter};
        else if (letter == '\n' || letter == '\r' || letter == '\t')
            spelled += letter == '\n' ? "\\n" : letter == '\r' ? "\\r" : "\\t";
        else if (colour < writtenColours)
            spelled += {'\\', 'c', colourLetters[colour]};
        else if (static_cast<Byte>(letter) < 0x20)
            spelled += {'\\', 'x', static_cast<char>('0' + letter / 16), "0123456789ABCDEF"[letter % 16]};
        else
            spelled += letter;
    }
    return spelled;
}

std::string_view withoutQuotes(std::string_view literal)
{
    return literal.substr(1, literal.size() - 2);
}

bool isString(LiteralForm form)
{
    return form == LiteralForm::Quoted || form == LiteralForm::Tagged;
}

/// `text` as a string like `old`, in which the start and the end that they share keep their spelling.
Result<std::string> respelled(std::string_view old, std::string_view text, Encoding encoding)
{
    const std::string_view inner = withoutQuotes(old);
    const std::vector<Character> characters = charactersOf(inner, encoding);
    const auto utf8Of = [&characters](std::size_t index) {
        std::string encoded;
        appendCodePoint(encoded, characters[index].codePoint);
        return encoded;
    };
    std::size_t first = 0;
    std::size_t last = characters.size();
    std::string_view middle = text;
    for (; first < last && middle.starts_with(utf8Of(first)); ++first)
        middle.remove_prefix(utf8Of(first).size());
    for (; first < last && middle.ends_with(utf8Of(last - 1)); --last)
        middle.remove_suffix(utf8Of(last - 1).size());

    const Result<std::string> spelled = escaped(middle);
    SW_TRY(spelled);
    const auto startOf = [&characters](std::size_t index) {
        return index == 0 ? 0 : characters[index - 1].end;
    };
    const std::string literal = old[0] + std::string(inner.substr(0, startOf(first))) + *spelled
        + std::string(inner.substr(startOf(last))) + old[0];
    // Hex escapes that were apart may spell another character once they meet.
    const Result<Bytes> bytes = encodeText(literal, encoding);
    if (bytes && literalText(*bytes, encoding) != text)
        return spellLiteral(text, formOf(old));
    return literal;
}

class ScriptLeafCodec final : public ValueCodec {
public:
    ScriptLeafCodec(Encoding encoding, bool isIdentifier)
        : m_encoding(encoding)
        , m_isIdentifier(isIdentifier)
    {
    }

    Scalar decode(const LeafView& leaf) const override { return literalText(leaf.body, m_encoding); }

    std::optional<std::string_view> peekText(const LeafView& leaf) const override
    {
        const std::string_view spelling = asText(leaf.body);
        if (unitSize(m_encoding) != 1 || !isAscii(spelling) || spelling.find('\\') != std::string_view::npos)
            return std::nullopt;
        return isOneToken(spelling, Token::Kind::String) ? withoutQuotes(spelling) : spelling;
    }

    Status encode(const Scalar& value, LeafBytes& leaf) const override
    {
        const Result<std::string> text = scriptText(value);
        SW_TRY(text);
        const std::string old = decodeText(leaf.body, m_encoding);
        const Result<std::string> spelling = spell(*text, old);
        SW_TRY(spelling);
        // Bytes that were not valid in the file's encoding would not survive being encoded again.
        if (*spelling == old)
            return {};
        Result<Bytes> bytes = encodeText(*spelling, m_encoding);
        SW_TRY(bytes);
        leaf.body = std::move(*bytes);
        return {};
    }

private:
    Result<std::string> spell(const std::string& text, const std::string& old) const
    {
        const LiteralForm form = formOf(old);
        if (isString(form))
            return respelled(old, text, m_encoding);
        if (text == old && !old.empty())
            return text;
        if (!m_isIdentifier)
            return spellLiteral(text, form);
        SW_TRY(requireIdentifier(text));
        return text;
    }

    Encoding m_encoding;
    bool m_isIdentifier;
};

/// Never destroyed, because a job may still decode values while the program exits.
template <bool isIdentifier>
const ValueCodec& scriptLeafCodec(Encoding encoding)
{
    static const auto* const codecs =
        new std::array<ScriptLeafCodec, 4>{{{Encoding::Utf8, isIdentifier},
                                            {Encoding::Latin1, isIdentifier},
                                            {Encoding::Utf16LittleEndian, isIdentifier},
                                            {Encoding::Utf16BigEndian, isIdentifier}}};
    return (*codecs)[static_cast<std::size_t>(encoding)];
}

} // namespace

LiteralForm formOf(std::string_view spelling)
{
    if (isOneToken(spelling, Token::Kind::String))
        return spelling[0] == '"' ? LiteralForm::Quoted : LiteralForm::Tagged;
    if (isOneToken(spelling.substr(spelling.starts_with('-') ? 1 : 0), Token::Kind::Number))
        return LiteralForm::Number;
    return isOneToken(spelling, Token::Kind::Word) ? LiteralForm::Word : LiteralForm::Expression;
}

std::string literalText(ByteView spelling, Encoding encoding)
{
    std::string written = decodeText(spelling, encoding);
    if (!isOneToken(written, Token::Kind::String))
        return written;
    const std::string_view inner = withoutQuotes(written);
    if (inner.find('\\') == std::string_view::npos)
        return std::string(inner);
    std::string text;
    for (const Character& character : charactersOf(inner, encoding))
        appendCodePoint(text, character.codePoint);
    return text;
}

bool keepsItsDigits(std::string_view number)
{
    if (number.find_first_of("xX") != std::string_view::npos)
        return true;
    if (number.find_first_of("-.eE") == std::string_view::npos)
        return asSigned(std::string(number), 0, INT32_MAX).ok();
    constexpr std::size_t mostDigits = 6;
    const std::size_t exponent = number.find_first_of("eE");
    std::string digits(number.substr(0, exponent));
    std::erase_if(digits, [](char letter) { return letter == '-' || letter == '.'; });
    const std::size_t first = digits.find_first_not_of('0');
    // From a million on it gets an exponent, at which a field for whole numbers stops reading.
    const Result<double> value = asDouble(std::string(number));
    return first == std::string::npos
        || (digits.find_last_not_of('0') - first < mostDigits && value
            && (exponent != std::string_view::npos || std::abs(*value) < 1e6));
}

bool isPlainNumber(std::string_view text)
{
    const std::string_view digits = text.substr(text.starts_with('-') ? 1 : 0);
    const std::string_view whole = digits.substr(0, digits.find_first_of(".eE"));
    // The engine would drop leading zeros, and overflow past 32 bits.
    constexpr std::size_t mostDigits = 9;
    return isOneToken(digits, Token::Kind::Number) && digits.back() != '.' && whole.size() <= mostDigits
        && (whole.size() < 2 || whole[0] != '0') && keepsItsDigits(text);
}

Result<std::string> spellLiteral(std::string_view text, LiteralForm form)
{
    const bool wasBare = form == LiteralForm::Number || form == LiteralForm::Word;
    if ((wasBare && (isPlainNumber(text) || text == "true" || text == "false"))
        || (form == LiteralForm::Word && isIdentifier(text)))
        return std::string(text);
    const Result<std::string> inner = escaped(text);
    SW_TRY(inner);
    const char quote = form == LiteralForm::Tagged ? '\'' : '"';
    return quote + *inner + quote;
}

Result<std::string> scriptText(const Scalar& value)
{
    if (std::holds_alternative<Bytes>(value))
        return Core::tr("script holds text, and cannot take bytes");
    if (const bool* flag = std::get_if<bool>(&value))
        return std::string(*flag ? "1" : "0");
    return toText(value);
}

const ValueCodec& literalCodec(Encoding encoding)
{
    return scriptLeafCodec<false>(encoding);
}

const ValueCodec& identifierCodec(Encoding encoding)
{
    return scriptLeafCodec<true>(encoding);
}

Status requireIdentifier(std::string_view name)
{
    if (isIdentifier(name))
        return {};
    if (isKeyword(name))
        return Core::tr("\"%1\" is a keyword of TorqueScript, and cannot be a name").arg(name);
    return Core::tr("%1 is not an identifier: use A-Z, digits and _, and no digit first")
        .arg(quotedExcerpt(std::string(name)));
}

} // namespace sw::torque
