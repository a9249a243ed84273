#pragma once

#include "serialization/tree/type_name.h"

namespace sw {

/// Whether both can name one type. What either leaves out, as older engines do, is no difference.
bool typesAgree(const TypeName& a, const TypeName& b);

} // namespace sw
