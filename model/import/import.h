#pragma once

#include "model/edit/editor.h"

namespace sw {

/// Edits the save until its export would be `text`. The save supplies the types, and what is equal keeps its
/// bytes. Errors carry the line in `text` and the node's path.
Status importJson(Editor& editor, std::string_view text);

} // namespace sw
