#pragma once

#include "serialization/container/block_codec.h"

#include <functional>

/// Oodle is read through the library in the user's own engine. What we write needs none, to write or to read.
namespace sw {

/// `OodleLZ_Decompress`.
using OodleDecompress = std::intptr_t (*)(const void* packed, std::intptr_t packedSize, void* plain,
                                          std::intptr_t plainSize, int boundsSafe, int checkCrc,
                                          int verbosity, void* dictionary, std::intptr_t dictionarySize,
                                          void* callback, void* callbackData, void* scratch,
                                          std::intptr_t scratchSize, int threadPhase);

/// For the whole process, like the library itself. `load` is called when a stream first needs it, and again
/// for later files until it succeeds. Null from it means that there is no library.
void setOodleLoader(std::function<Result<OodleDecompress>()> load);

/// It writes stored blocks, so the data does not shrink.
const BlockCodec& oodleCodec();

/// Whether the first byte is that of an Oodle stream.
bool hasOodleMark(ByteView bytes);
/// Whether the first two are, with a codec that Unreal has.
bool atOodleStream(ByteView bytes);
/// The length of the stream that begins `bytes`, if its blocks fit this plain size.
std::optional<std::size_t> measureOodleStream(ByteView bytes, std::size_t plainSize);

} // namespace sw
