#pragma once

#include "serialization/schema/binding.h"

namespace sw::schema {

/// What a save shows of its game: the members of classes and structs, element types, enum entries and
/// gameplay tags. All of it is Source::Learned, with no file yet; no type is complete and no default known.
/// A struct that an old map or set does not name is called `Owner@Member`.
Facts learnFrom(const Tree& tree, const ClassOfNode& classOf);

} // namespace sw::schema
