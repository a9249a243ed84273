#pragma once

#include "serialization/cpp/cursor.h"

namespace sw::cpp {

/// The arguments of a UPROPERTY, UMETA or the like, with those in `meta = (...)`. Keys ignore case.
class Specifiers {
public:
    explicit Specifiers(Tokens arguments = {});

    bool has(std::string_view key) const { return find(key) != nullptr; }
    /// Without its quotes; empty if there is none.
    std::string text(std::string_view key) const;
    std::optional<double> number(std::string_view key) const;
    /// The ToolTip, or else the comment above `first`.
    std::string tooltip(const Token& first) const;

private:
    const Tokens* find(std::string_view key) const;

    std::vector<std::pair<std::string_view, Tokens>> m_values;
};

} // namespace sw::cpp
