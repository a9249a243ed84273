#pragma once

#include <string>
#include <string_view>

namespace sw {

/// A name as a path spells it.
struct NamePattern {
    std::string text;
    bool glob = false; ///< Each `*` stands for any characters.

    /// In any letter case.
    bool fits(std::string_view name) const;
    bool operator==(const NamePattern&) const = default;
};

/// Whether `text` is `glob` with any characters in place of each `*`, in any letter case.
bool fitsGlob(std::string_view glob, std::string_view text);

} // namespace sw
