#include "model/verbs/unreal_syntax.h"

#include "serialization/archive/unicode.h"
#include "serialization/tree/scalar.h"

namespace sw::unreal_text {
namespace {

constexpr int deepestList = 128;
constexpr std::string_view escapedLetters = "\\\"'\n\r\t";
constexpr std::string_view escapeLetters = "\\\"'nrt";

/// Of the quote that closes the one at `opening`; the text's size if none does.
std::size_t closingQuote(std::string_view text, std::size_t opening)
{
    std::size_t at = opening + 1;
    while (at < text.size() && text[at] != '"')
        at += text[at] == '\\' ? 2 : 1;
    return std::min(at, text.size());
}

Item namedItem(std::string_view name, std::string_view value)
{
    Item item{.value = trimmed(value)};
    name = trimmed(name);
    const std::size_t opening = name.find_last_of("[(");
    if (opening != std::string_view::npos && (name.ends_with(']') || name.ends_with(')'))) {
        const std::string digits(name.substr(opening + 1, name.size() - opening - 2));
        if (const Result<std::uint64_t> index = asUnsigned(digits, 0x7FFF'FFFF)) {
            item.index = static_cast<std::uint32_t>(*index);
            name = trimmed(name.substr(0, opening));
        }
    }
    item.name = withoutQuotes(name);
    return item;
}

} // namespace

Result<std::vector<Item>> itemsOf(std::string_view list)
{
    constexpr std::size_t none = std::string_view::npos;
    list = trimmed(list);
    if (!list.starts_with('('))
        return Core::tr("expected a list in parentheses, found %1").arg(quotedExcerpt(std::string(list)));
    std::vector<Item> items;
    std::size_t begin = 1;
    std::size_t equals = none;
    int depth = 0;
    for (std::size_t at = 1; at < list.size(); ++at) {
        const char letter = list[at];
        if (letter == '"') {
            at = closingQuote(list, at);
            if (at == list.size())
                return Core::tr("the closing \" is missing");
        } else if (letter == '(') {
            if (++depth > deepestList)
                return Core::tr("the lists are nested more than %1 deep").arg(deepestList);
        } else if (depth > 0) {
            depth -= letter == ')' ? 1 : 0;
        } else if (letter == '=' && equals == none) {
            equals = at;
        } else if (letter == ',' || letter == ')') {
            const std::string_view whole = trimmed(list.substr(begin, at - begin));
            if (equals != none)
                items.push_back(
                    namedItem(list.substr(begin, equals - begin), list.substr(equals + 1, at - equals - 1)));
            else if (letter == ',' || !whole.empty())
                items.push_back({.value = whole});
            if (letter == ')' && at + 1 < list.size())
                return Core::tr("%1 follows the closing )")
                    .arg(quotedExcerpt(std::string(trimmed(list.substr(at + 1)))));
            if (letter == ')')
                return items;
            begin = at + 1;
            equals = none;
        }
    }
    return Core::tr("the closing ) is missing");
}

std::string inQuotes(std::string_view text)
{
    std::string written = "\"";
    for (const char letter : text) {
        if (const std::size_t escape = escapedLetters.find(letter); escape != std::string_view::npos)
            written += {'\\', escapeLetters[escape]};
        else
            written += letter;
    }
    return written + '"';
}

std::string withoutQuotes(std::string_view written)
{
    if (!written.starts_with('"') || closingQuote(written, 0) + 1 != written.size())
        return std::string(written);
    std::string text;
    for (std::size_t at = 1; at + 1 < written.size(); ++at) {
        const char next = written[at] == '\\' ? written[at + 1] : '\0';
        const std::optional<Bytes> unit = next == 'u' ? fromHex(written.substr(at + 2, 4)) : std::nullopt;
        if (const std::size_t escape = escapeLetters.find(next); escape != std::string_view::npos) {
            text += escapedLetters[escape];
            ++at;
        } else if (unit && unit->size() == 2) {
            appendCodePoint(text, static_cast<char32_t>((*unit)[0] << 8 | (*unit)[1]));
            at += 5;
        } else {
            text += written[at];
        }
    }
    return text;
}

} // namespace sw::unreal_text
