#pragma once

#include "model/edit/editor.h"

/// An old save against the project as it is today. What the schema cannot be sure of is no finding.
namespace sw {

struct AuditFinding {
    enum class Kind : std::uint8_t { Removed, Renamed, Retyped, Invalid, Missing };

    Kind kind;
    NodeId node;
    Error what; ///< With its path.

    /// Where it is certain how to mend it: the property's new name and type, or the leaf's new value.
    std::optional<std::string> name{};
    std::optional<TypeName> type{};
    std::optional<std::string> value{};

    bool canBeMended() const { return name || type || value; }
    /// `removed`, `renamed` and so on. Scripts depend on these words.
    std::string_view word() const;
};

/// What today's build would drop or misread, in file order. Nothing for a save opened without a project.
std::vector<AuditFinding> audit(const Snapshot& snapshot, Progress* progress = nullptr);

/// Why an audit of this save says little: the project does not know its class.
std::optional<Error> whyUnaudited(const Snapshot& snapshot);

/// The first of each set of findings that say the same, and how many more there are.
std::vector<AuditFinding> withoutRepeats(std::vector<AuditFinding> findings);

/// Mends those of the findings that can be. They must be of the editor's base.
Status migrate(Editor& editor, std::span<const AuditFinding> findings);

} // namespace sw
