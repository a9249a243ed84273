#pragma once

#include "model/diff/diff.h"
#include "model/scenario/lasting_path.h"

namespace sw {

struct WrittenScenario {
    std::string text; ///< UTF-8; empty when nothing differs.
    /// The differences that no edit can make, such as another engine version. `text` names them in comments.
    std::vector<Error> unreached{};
};

/// The scenario that turns the Before side into the After side. It is run while it is written, so it is
/// known to leave no difference but those in `unreached`. Fails only when it is cancelled.
Result<WrittenScenario> toScenario(const Diff& diff, Progress* progress = nullptr,
                                   RunTimeNumbers numbers = RunTimeNumbers::Glob);

/// The edits that lead from `saved` to `current`, a new order of properties or map entries included.
Result<WrittenScenario> editsAsScenario(const SnapshotPtr& saved, const SnapshotPtr& current,
                                        Progress* progress = nullptr,
                                        RunTimeNumbers numbers = RunTimeNumbers::Glob);

} // namespace sw
