#include "serialization/path/name_pattern.h"

#include "serialization/archive/unicode.h"

namespace sw {

bool NamePattern::fits(std::string_view name) const
{
    return glob ? fitsGlob(text, name) : equalsIgnoringCase(text, name);
}

bool fitsGlob(std::string_view glob, std::string_view text)
{
    const auto begins = [&text](std::string_view piece) {
        return equalsIgnoringCase(text.substr(0, piece.size()), piece);
    };
    // The first piece is tied to the start and the last to the end. Any other takes the earliest place
    // that it fits, which leaves the most for the rest.
    bool isFirst = true;
    for (std::size_t star = 0; (star = glob.find('*')) != std::string_view::npos; isFirst = false) {
        const std::string_view piece = glob.substr(0, star);
        while (!isFirst && text.size() > piece.size() && !begins(piece))
            text.remove_prefix(1);
        if (!begins(piece))
            return false;
        text.remove_prefix(piece.size());
        glob.remove_prefix(star + 1);
    }
    if (!isFirst && text.size() > glob.size())
        text.remove_prefix(text.size() - glob.size());
    return equalsIgnoringCase(text, glob);
}

} // namespace sw
