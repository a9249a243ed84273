#pragma once

#include "model/edit/editor.h"

namespace sw {

/// Makes the edits of editsAsScenario() again, perhaps in a save that the game has rewritten since.
/// A value whose place is gone, or in doubt, is left out with a warning. Any other failure refuses them all,
/// because later edits may count on the rows that it would have moved.
Status replayEdits(Editor& editor, std::string_view edits, Progress* progress = nullptr);

/// The same for the edits that lead from `saved` to `current`. With those saves at hand, it also follows the
/// objects that the game has renumbered or moved, and puts back a property that the game now leaves out.
Status replayUnsavedEdits(Editor& editor, const SnapshotPtr& saved, const SnapshotPtr& current,
                          Progress* progress = nullptr);

/// replayEdits() on the very bytes that they were made on, where all of them must fit.
Status recoverEdits(Editor& editor, std::string_view edits, Progress* progress = nullptr);

} // namespace sw
