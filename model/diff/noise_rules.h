#pragma once

#include "serialization/path/path.h"

#include <QString>

namespace sw {

class Snapshot;

/// The user's word that two objects, one in each save, are the same one or are not.
struct PairingRule {
    Path first, second; ///< Either may be in either save.
    bool same = true;

    /// As a line of the file.
    std::string text() const;
};

/// The differences that a team does not care about. docs/diff.md gives the file's form.
struct NoiseRules {
    std::vector<Path> ignored{};
    double tolerance = 0; ///< Floats that are at most this far apart are equal.
    bool ignoreMoves = false;
    std::vector<PairingRule> pairings{};
    std::string source{}; ///< The text that these were parsed from, for its comments.

    static Result<NoiseRules> parse(std::string_view text);
    static Result<NoiseRules> load(const QString& path);
    static Result<double> parseTolerance(std::string_view typed);
    /// The rules alone.
    std::string text() const;
    /// `source` with its comments and its order, brought up to date with the rules.
    std::string fileText() const;
    Status save(const QString& path) const;

    /// Adds a pattern unless it is there already.
    void ignore(Path pattern);
    /// It replaces what was said of the same two objects.
    void addPairing(PairingRule rule);
    bool ignores(const Node& node) const;
    /// The same for a node of `save`, where `@object` and `@class` match too.
    bool ignores(const Snapshot& save, const Node& node, ChildIndex* index = nullptr) const;
    std::size_t count() const;
    bool empty() const { return count() == 0; }
    /// The line of `source` that holds a rule, given as text() spells it; 0 if none does.
    std::uint32_t lineOf(std::string_view rule) const;
};

} // namespace sw
