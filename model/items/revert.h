#pragma once

#include "model/edit/editor.h"

namespace sw {

/// Editor::revert() for one row of a view. It refuses where the row's edits go together with others: a
/// renumbered outer or a renamed object would point elsewhere if it alone went back.
Status revertSoundly(Editor& editor, NodeId id, const Snapshot& saved);

} // namespace sw
