#include "serialization/archive/result.h"

#include <array>
#include <charconv>

namespace sw {

std::string Error::text(const Message::Translator& translate) const
{
    std::string place = file;
    if (line != 0 && !file.empty())
        place += ':' + std::to_string(line) + (column != 0 ? ':' + std::to_string(column) : "");
    else if (line != 0 && column != 0)
        place = Core::tr("line %1, column %2").arg(line).arg(column).text(translate);
    else if (line != 0)
        place = Core::tr("line %1").arg(line).text(translate);

    const auto add = [&place](const std::string& part) {
        if (!place.empty() && !part.empty())
            place += ": ";
        place += part;
    };
    add(path);
    if (offset) {
        std::array<char, 16> digits{};
        char* end = std::to_chars(digits.data(), digits.data() + digits.size(), *offset, 16).ptr;
        add(Core::tr("at offset 0x%1").arg(std::string(digits.data(), end)).text(translate));
    }
    add(message.text(translate));
    return place;
}

} // namespace sw
