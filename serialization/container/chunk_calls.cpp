#include "serialization/container/chunk_calls.h"

#include <algorithm>

namespace sw {

std::vector<ChunkCall> callsBehind(std::span<const std::size_t> recordSizes, std::size_t blockSize,
                                   bool sizeIsKnown)
{
    const std::size_t largest = *std::max_element(recordSizes.begin(), recordSizes.end());
    if (recordSizes.size() == 1)
        return {{largest, sizeIsKnown || largest > blockSize ? 0 : blockSize}};
    // A game may also cut its data up itself, with a buffer of some round size.
    const bool isBuffer = largest == blockSize || (largest % 1024 == 0 && recordSizes.front() == largest);
    const std::size_t bufferSize = isBuffer ? largest : 0;
    std::vector<ChunkCall> calls;
    bool continues = false;
    for (const std::size_t size : recordSizes) {
        if (!continues)
            calls.push_back({0, bufferSize});
        calls.back().size += size;
        continues = isBuffer && size == bufferSize;
    }
    return calls;
}

std::vector<std::size_t> recordSizesFor(std::span<const ChunkCall> calls, std::size_t payloadSize,
                                        const Movement& movement)
{
    std::size_t wasLeft = 0;
    for (const ChunkCall& call : calls)
        wasLeft += call.size;
    std::vector<std::size_t> sizes;
    std::size_t left = payloadSize;
    for (const ChunkCall& call : calls) {
        wasLeft -= call.size;
        const std::size_t after = std::min(left, movement && wasLeft != 0 ? movement(wasLeft) : wasLeft);
        do {
            sizes.push_back(call.bufferSize == 0 ? left - after : std::min(call.bufferSize, left - after));
            left -= sizes.back();
        } while (left > after);
    }
    return sizes;
}

} // namespace sw
