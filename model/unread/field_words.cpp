#include "model/unread/field_words.h"

#include "serialization/archive/unicode.h"

namespace sw {

std::vector<std::string> wordsOfField(std::string_view name)
{
    const auto isSmall = [name](std::size_t at) {
        return at < name.size() && name[at] >= 'a' && name[at] <= 'z';
    };
    const auto isCapital = [name](std::size_t at) {
        return at < name.size() && name[at] >= 'A' && name[at] <= 'Z';
    };
    std::vector<std::string> words;
    for (std::size_t at = 0; at < name.size();) {
        std::size_t end = at + 1;
        if (isSmall(at) || isCapital(at)) {
            // A run of capitals is a word, less the one that begins the next. `IDs` is one.
            const bool isCapitals = isCapital(at) && isCapital(end);
            while (isCapitals ? isCapital(end) && (!isSmall(end + 1) || name.substr(end + 1) == "s")
                              : isSmall(end))
                ++end;
            end += name.substr(end) == "s" ? 1 : 0;
            words.push_back(lowerCased(name.substr(at, end - at)));
        }
        at = end;
    }
    return words;
}

} // namespace sw
