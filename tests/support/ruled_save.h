#pragma once

#include "tests/support/wire.h"

namespace sw::test {

/// A UE 4.27 save with one of each value that the engine has a rule for.
wire::Data ruledSave();

} // namespace sw::test
