#include "serialization/cpp/specifiers.h"

#include "serialization/archive/unicode.h"
#include "serialization/tree/scalar.h"

#include <cmath>

namespace sw::cpp {

Specifiers::Specifiers(Tokens arguments)
{
    const auto add = [this](Tokens list) {
        for (Cursor cursor(list); !cursor.atEnd(); cursor.next()) {
            if (const Tokens item = cursor.skipTo(","); !item.empty())
                m_values.emplace_back(item[0].text, item.subspan(std::min<std::size_t>(item.size(), 2)));
        }
    };
    m_values.reserve(8);
    add(arguments);
    if (const Tokens* meta = find("meta"))
        add(Cursor(*meta).skip());
}

const Tokens* Specifiers::find(std::string_view key) const
{
    for (const auto& [name, value] : m_values) {
        if (name.size() == key.size() && equalsIgnoringCase(name, key))
            return &value;
    }
    return nullptr;
}

std::string Specifiers::text(std::string_view key) const
{
    const Tokens* value = find(key);
    std::string joined;
    for (const Token& token : value != nullptr ? *value : Tokens()) {
        const bool isApart = token.spaced && !joined.empty() && token.type != Token::Class::Text;
        joined.append(isApart ? " " : "").append(token.text);
    }
    return joined;
}

std::optional<double> Specifiers::number(std::string_view key) const
{
    std::string spelled(trimmed(text(key)));
    if (spelled.empty())
        return std::nullopt;
    if (spelled.ends_with('f'))
        spelled.pop_back();
    const Result<double> value = asDouble(spelled);
    return value && std::isfinite(*value) ? std::optional(*value) : std::nullopt;
}

std::string Specifiers::tooltip(const Token& first) const
{
    if (has("ToolTip"))
        return text("ToolTip");
    std::string_view comment = first.above;
    if (comment.ends_with("*/"))
        comment = comment.substr(0, comment.find_last_not_of("*/") + 1);
    std::string joined;
    while (!comment.empty()) {
        std::string_view line = comment.substr(0, comment.find('\n'));
        comment.remove_prefix(std::min(line.size() + 1, comment.size()));
        line = trimmed(line.substr(std::min(line.find_first_not_of("/*! \t"), line.size())));
        // `//~` is how Unreal marks a comment that is no tooltip, and a row of dashes is a divider.
        if (!line.starts_with('~') && line.find_first_not_of("-=") != std::string_view::npos)
            joined.append(joined.empty() ? "" : "\n").append(line);
    }
    return joined;
}

} // namespace sw::cpp
