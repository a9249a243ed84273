#pragma once

#include "model/edit/editor.h"
#include "model/graph/record_reader.h"

namespace sw {

/// Copies a saved object and its descendants, and returns the copy's record.
Result<NodeId> duplicateRecord(const RecordReader& reader, Editor& editor, ObjectIndex object,
                               std::optional<std::string_view> name);

} // namespace sw
