#include "serialization/tree/shape.h"

#include <algorithm>

namespace sw {

Shape headerShape(std::string name)
{
    return {.name = std::move(name), .type = {"Header"}, .role = Role::Header, .pinned = true};
}

std::string_view blueprintLabel(std::string_view storedName)
{
    constexpr std::size_t suffixSize = 33;
    if (storedName.size() < suffixSize + 3)
        return storedName;
    const std::size_t guidAt = storedName.size() - suffixSize;
    const auto isHexDigit = [](char digit) {
        return (digit >= '0' && digit <= '9') || ((digit | 0x20) >= 'a' && (digit | 0x20) <= 'f');
    };
    if (storedName[guidAt] != '_' || !std::all_of(storedName.end() - 32, storedName.end(), isHexDigit))
        return storedName;
    const std::size_t numberAt = storedName.find_last_not_of("0123456789", guidAt - 1);
    const bool numbered = numberAt != std::string_view::npos && numberAt > 0 && numberAt + 1 < guidAt
        && storedName[numberAt] == '_';
    return numbered ? storedName.substr(0, numberAt) : storedName;
}

bool Shape::hasIndex() const
{
    const auto spelled = role == Role::ScriptValue ? attributes.find(spellingAttribute) : attributes.end();
    return arrayIndex != 0 || (spelled != attributes.end() && spelled->second.ends_with("[0]"));
}

std::string_view Shape::label() const
{
    return blueprintLabel(name);
}

} // namespace sw
