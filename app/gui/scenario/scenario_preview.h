#pragma once

#include "model/diff/report.h"
#include "model/scenario/scenario.h"

namespace sw {

/// What a scenario would do to a save.
struct ScenarioPreview {
    static constexpr std::size_t mostChanges = 1000;

    struct Row {
        ChangeKind kind;
        ChangeText text;
    };

    std::vector<Parameter> parameters{}; ///< Known even if it fails.
    std::optional<Error> failure{};
    SnapshotPtr result{}; ///< Null if it fails.
    std::vector<Error> warnings{};
    ChangeCounts counts{};
    std::vector<Row> rows{}; ///< The first changes.

    /// Reads the file, runs it and compares. It blocks: call it in a job.
    static ScenarioPreview of(const QString& file, const Bindings& bindings, const SnapshotPtr& base,
                              Progress& progress, bool forced = false);
};

} // namespace sw
