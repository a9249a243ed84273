#pragma once

#include "serialization/path/path.h"

#include <QString>

namespace sw {

/// The differences that a team does not care about. docs/diff.md gives the file's form.
struct NoiseRules {
    std::vector<Path> ignored{};
    double tolerance = 0; ///< Floats that are at most this far apart are equal.
    bool ignoreMoves = false;

    static Result<NoiseRules> parse(std::string_view text);
    static Result<NoiseRules> load(const QString& path);
    static Result<double> parseTolerance(std::string_view typed);
    std::string text() const;
    Status save(const QString& path) const;

    /// Adds a pattern unless it is there already.
    void ignore(Path pattern);
    bool ignores(const Node& node) const;
    bool empty() const { return ignored.empty() && tolerance == 0 && !ignoreMoves; }
};

} // namespace sw
