#pragma once

#include "serialization/archive/bytes.h"

#include <set>
#include <unordered_map>

namespace sw {

/// Finds many secrets at once, in each way that a save may store them, and overwrites them with stand-ins of
/// the same size: as UTF-8, UTF-16 or Latin-1, an id also as its bytes, and any of those as hex digits.
///
/// A text of up to three characters matches only as a whole word. So does one of up to seven in another case.
class Replacer {
public:
    /// Both are UTF-8, with characters of the same sizes.
    void add(std::size_t secret, std::string_view text, std::string_view standIn);

    enum class In : std::uint8_t {
        Text,
        Bytes, ///< Where a short text may turn up by chance, it counts only as a whole string or among text.
    };
    struct Match {
        std::size_t at, secret;
        std::string_view standIn;
        bool takesCase; ///< The stand-in takes on the case of what it covers.
    };
    /// From the left, and the longest at each place. They do not overlap.
    std::vector<Match> find(std::string_view data, In in) const;
    /// `matches` were found in `data`.
    static std::string overwritten(std::string_view data, std::span<const Match> matches);

private:
    enum class Spelling : std::uint8_t { Narrow, Wide, Hex, Binary };
    struct Form {
        std::size_t secret;
        Spelling spelling;
        std::string bytes, standIn;
    };

    void addForm(Form form);
    static bool counts(const Form& form, std::string_view data, std::size_t at, In in);

    std::unordered_multimap<std::string, Form> m_forms; ///< By their bytes in lower case.
    /// The sizes of the forms, by their first two bytes in lower case.
    std::unordered_map<std::uint16_t, std::set<std::size_t, std::greater<>>> m_sizes;
    std::vector<bool> m_starts = std::vector<bool>(1 << 16);
};

} // namespace sw
