#pragma once

#include "model/edit/editor.h"

namespace sw {

struct CopiedNode {
    NodeId original, copy;
};

/// Gives fresh copies their own GUIDs, and points the links inside them at the copies. `graph` is from
/// before they were made.
Status renewGuids(Editor& editor, const ObjectGraph& graph, std::span<const CopiedNode> copies);

} // namespace sw
