#pragma once

#include "serialization/torque/encoding.h"
#include "serialization/tree/codec.h"

/// Values as script spells them.
namespace sw::torque {

enum class LiteralForm : std::uint8_t {
    Quoted,
    Tagged, ///< In single quotes.
    Number,
    Word,
    Expression, ///< Anything else. It is shown as it is written.
};

LiteralForm formOf(std::string_view spelling);
/// A string without its quotes and escapes; anything else as it is written.
std::string literalText(ByteView spelling, Encoding encoding);

/// Whether the engine loads this bare number as it is. All but a whole number without a minus become a float,
/// which a field holds as text of six digits.
bool keepsItsDigits(std::string_view number);
/// Whether `text` means the same to the engine without quotes, as a number.
bool isPlainNumber(std::string_view text);
/// Spells `text` in `form` if it suits it, and else in double quotes. The result is always one literal.
Result<std::string> spellLiteral(std::string_view text, LiteralForm form);
/// Any scalar as the text that script would hold.
Result<std::string> scriptText(const Scalar& value);

/// For a value. A new one keeps the old one's quoting, and its escapes in the parts that stay.
const ValueCodec& literalCodec(Encoding encoding);
/// For a class or a copy source, which must stay an identifier.
const ValueCodec& identifierCodec(Encoding encoding);

Status requireIdentifier(std::string_view name);

} // namespace sw::torque
