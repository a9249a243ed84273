#include "model/table/delimited_text.h"

#include <cmath>

namespace sw {
namespace {

bool startsLikeFormula(std::string_view text)
{
    // Apostrophes count so that guarding can be undone; spaces because some spreadsheets trim them.
    const std::size_t first = text.find_first_not_of("' ");
    return first != std::string_view::npos
        && std::string_view("=+-@\t\r\n").find(text[first]) != std::string_view::npos;
}

/// Reads a quoted field if `text` starts with a whole one.
std::optional<std::string> takeQuotedField(std::string_view& text, std::string_view fieldEnds)
{
    if (!text.starts_with('"'))
        return std::nullopt;
    std::string field;
    for (std::size_t at = 1; at < text.size(); ++at) {
        if (text[at] == '"') {
            ++at;
            if (at == text.size() || fieldEnds.find(text[at]) != std::string_view::npos) {
                text.remove_prefix(at);
                return field;
            }
            if (text[at] != '"')
                break;
        }
        field += text[at];
    }
    return std::nullopt;
}

} // namespace

std::string guardedText(std::string_view text)
{
    return (startsLikeFormula(text) ? "'" : "") + std::string(text);
}

std::string unguardedText(std::string_view text)
{
    return std::string(text.substr(text.starts_with('\'') && startsLikeFormula(text) ? 1 : 0));
}

std::string sheetTextOf(const Node& leaf)
{
    std::string text = leaf.text();
    if (!startsLikeFormula(text))
        return text;
    const Result<double> number = asDouble(text);
    const bool isNumber =
        (leaf.kind() != Kind::String || leaf.role() == Role::ScriptValue) && number && std::isfinite(*number);
    return isNumber ? text : guardedText(text);
}

void appendDelimitedRow(std::string& out, std::span<const std::string> fields, char separator)
{
    // Where the locale's separator is a semicolon, an unquoted one would start a cell of its own.
    const std::string special{'"', '\n', '\r', separator, separator == ',' ? ';' : separator, '\t'};
    for (const std::string& field : fields) {
        if (&field != fields.data())
            out += separator;
        if (field.find_first_of(special) == std::string::npos && (fields.size() > 1 || !field.empty())) {
            out += field;
            continue;
        }
        out += '"';
        for (const char letter : field)
            out.append(letter == '"' ? 2 : 1, letter);
        out += '"';
    }
    out += '\n';
}

std::vector<std::vector<std::string>> parseDelimited(std::string_view text, char separator)
{
    const std::string fieldEnds{separator, '\r', '\n'};
    if (text.starts_with("\xEF\xBB\xBF"))
        text.remove_prefix(3);
    std::vector<std::vector<std::string>> rows;
    while (!text.empty()) {
        std::vector<std::string>& row = rows.emplace_back();
        for (bool more = true; more;) {
            if (std::optional<std::string> quoted = takeQuotedField(text, fieldEnds)) {
                row.push_back(*std::move(quoted));
            } else {
                row.emplace_back(text.substr(0, text.find_first_of(fieldEnds)));
                text.remove_prefix(row.back().size());
            }
            more = text.starts_with(separator);
            text.remove_prefix(text.starts_with("\r\n") ? 2 : text.empty() ? 0 : 1);
        }
    }
    return rows;
}

} // namespace sw
