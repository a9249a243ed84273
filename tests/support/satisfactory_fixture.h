#pragma once

#include "tests/support/wire.h"

namespace sw::test::wire {

/// Unreal's compressed chunks around `plain`, in stored deflate blocks, so that no compressor is involved.
Data chunks(const Data& plain, int version = 2, std::size_t blockSize = 131072);
/// A zlib stream of stored blocks.
Data storedZlib(const Data& plain);

/// A Satisfactory 1.1 save, in parts. Its persistent level holds the actor `Crate` (property mCount, and
/// component `Crate.Storage` with mLabel), and, unless left out, the actor `Lamp`.
Data satisfactoryHeader();
Data satisfactoryBody(std::string_view label = "Iron", bool withLamp = true);
Data satisfactorySave();

} // namespace sw::test::wire
