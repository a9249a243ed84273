#pragma once

#include "serialization/cpp/declarations.h"
#include "serialization/schema/schema.h"

namespace sw::layout {

/// The source of the types that `declarations` name without declaring them, as far as the schema knows them.
/// That is the project's own header where it can be read, since only that has the type's `operator<<`.
/// Otherwise it is a declaration made from the schema, which has no path.
std::vector<cpp::ImpliedInclude> sourcesOfMissingTypes(const cpp::Declarations& declarations,
                                                       const schema::Schema& schema,
                                                       const cpp::FindSource& find);

} // namespace sw::layout
