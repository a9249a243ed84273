#include "model/scenario/line_text.h"

#include "serialization/archive/unicode.h"
#include "serialization/path/quoting.h"

#include <algorithm>

namespace sw {

Result<std::string> substitute(std::string_view text, const Bindings& bindings, bool heedQuotes)
{
    std::string out;
    bool inQuotes = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (!text.substr(at).starts_with("${")) {
            out += text[at];
            if (inQuotes && text[at] == '\\' && at + 1 < text.size())
                out += text[++at];
            else if (text[at] == '"')
                inQuotes = heedQuotes && !inQuotes;
            continue;
        }
        const std::size_t end = text.find('}', at);
        if (end == std::string_view::npos)
            return Core::tr("the } after ${ is missing");
        const std::string name(trimmed(text.substr(at + 2, end - at - 2)));
        const auto bound = bindings.find(name);
        if (bound == bindings.end())
            return Core::tr("there is no parameter %1; declare it with param").arg(quotedExcerpt(name));
        const std::string quoted = quoteText(bound->second);
        out += inQuotes ? quoted.substr(1, quoted.size() - 2) : bound->second;
        at = end;
    }
    return out;
}

std::string withPlainSpaces(std::string_view line)
{
    constexpr std::string_view noBreakSpace = "\xC2\xA0";
    std::string plain;
    while (!line.empty()) {
        const std::size_t at = findOutside(
            line, [&](std::size_t place) { return line.substr(place).starts_with(noBreakSpace); });
        plain.append(line.substr(0, at)).append(at < line.size() ? " " : "");
        line.remove_prefix(std::min(at + noBreakSpace.size(), line.size()));
    }
    return plain;
}

std::string_view withoutComment(std::string_view line)
{
    line = trimmed(line);
    const auto startsComment = [line](std::size_t at) {
        if (line[at] != '#' || (at > 0 && blanks.find(line[at - 1]) == blanks.npos))
            return false;
        const std::string_view word = line.substr(at + 1, line.find_first_of(blanks, at) - at - 1);
        const bool isColour = at > 0 && (word.size() == 6 || word.size() == 8) && fromHex(word);
        return !isColour;
    };
    return trimmed(line.substr(0, findOutside(line, startsComment)));
}

std::string_view takeWord(std::string_view& text)
{
    const std::string_view word = text.substr(0, text.find_first_of(blanks));
    text = trimmed(text.substr(word.size()));
    return word;
}

Result<std::string> parseValue(std::string_view text, const Bindings& bindings)
{
    if (text.starts_with("\xE2\x80\x9C") || text.starts_with("\xE2\x80\x9E"))
        return Core::tr("%1 is in typographic quotes; write plain ones").arg(text);
    const bool isQuoted = text.starts_with('"');
    const Result<std::string> filled = substitute(text, bindings, isQuoted);
    if (!filled || !isQuoted)
        return filled;
    std::string_view rest = *filled;
    const Result<std::string> value = takeQuoted(rest);
    if (value && !rest.empty())
        return Core::tr("unexpected %1 after the closing quote")
            .arg(quotedExcerpt(std::string(trimmed(rest))));
    return value;
}

Result<std::vector<std::string>> parseValueList(std::string_view text)
{
    if (!text.starts_with('"') && text.find(',') == std::string_view::npos)
        return std::vector{std::string(text)};
    std::vector<std::string> values;
    while (true) {
        text = trimmed(text);
        if (text.starts_with('"')) {
            Result<std::string> value = takeQuoted(text);
            SW_TRY(value);
            values.push_back(std::move(*value));
            text = trimmed(text);
        } else {
            const std::string_view value = text.substr(0, text.find(','));
            values.emplace_back(trimmed(value));
            text.remove_prefix(value.size());
        }
        if (text.empty())
            return values;
        if (!text.starts_with(','))
            return Core::tr("unexpected %1 after the closing quote").arg(quotedExcerpt(std::string(text)));
        text.remove_prefix(1);
    }
}

} // namespace sw
