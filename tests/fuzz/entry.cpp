#include "tests/fuzz/harness/targets.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    sw::fuzz::SAVEWRIGHT_FUZZ_TARGET({data, size});
    return 0;
}
