#pragma once

#include "model/knowledge/known_property.h"
#include "serialization/archive/progress.h"
#include "serialization/schema/binding.h"

namespace sw {

/// What the project lists for a leaf.
Choices projectChoices(const schema::Binder& binder, const Node& leaf);

/// Adds the values that the same property or type has in the leaf's save. It takes a pass over that.
void addSeenChoices(Choices& choices, const Node& leaf, const schema::Schema* schema,
                    const Progress* progress);

} // namespace sw
