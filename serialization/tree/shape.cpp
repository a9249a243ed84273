#include "serialization/tree/shape.h"

namespace sw {

std::string_view blueprintLabel(std::string_view storedName)
{
    constexpr std::size_t suffixSize = 33;
    if (storedName.size() < suffixSize + 3)
        return storedName;
    const std::size_t guidAt = storedName.size() - suffixSize;
    if (storedName[guidAt] != '_'
        || storedName.find_first_not_of("0123456789ABCDEFabcdef", guidAt + 1) != std::string_view::npos)
        return storedName;
    const std::size_t numberAt = storedName.find_last_not_of("0123456789", guidAt - 1);
    const bool numbered = numberAt != std::string_view::npos && numberAt > 0 && numberAt + 1 < guidAt
        && storedName[numberAt] == '_';
    return numbered ? storedName.substr(0, numberAt) : storedName;
}

std::string_view Shape::label() const
{
    return blueprintLabel(name);
}

} // namespace sw
