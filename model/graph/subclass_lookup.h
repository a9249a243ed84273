#pragma once

#include "model/graph/name_index.h"

namespace sw {

/// The objects of `names`, where a class also counts as each base class that the schema gives it.
ObjectSource withSubclasses(std::function<const NameIndex&()> names, const schema::Schema* schema);

} // namespace sw
