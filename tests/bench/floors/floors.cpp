// Prints the seconds that no editor can avoid for one save: reading it, and inflating and deflating its
// payload on one core, with zlib and with the library that this build prefers.

#include "serialization/container/deflate.h"
#include "serialization/save.h"

#include <zlib.h>

#include <chrono>
#include <cstdio>
#include <filesystem>
#include <fstream>

namespace {

template <typename Work>
void report(const char* name, Work work)
{
    const auto start = std::chrono::steady_clock::now();
    work();
    std::printf("%s %.6f\n", name,
                std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
}

bool reportCompression(sw::ByteView payload)
{
    sw::Bytes packed(compressBound(payload.size()));
    uLongf packedSize = packed.size();
    sw::Bytes plain = sw::toBytes(payload);
    uLongf plainSize = plain.size();
    bool sound = true;
    report("zlib-deflate",
           [&] { sound = compress2(packed.data(), &packedSize, payload.data(), payload.size(), 6) == Z_OK; });
    packed.resize(packedSize);
    report("zlib-inflate", [&] {
        sound = sound && uncompress(plain.data(), &plainSize, packed.data(), packed.size()) == Z_OK;
    });
    report("deflate", [&] { sound = sound && !sw::deflateStream(payload, sw::Framing::Zlib).empty(); });
    report("inflate", [&] { sound = sound && sw::inflateExactly(packed, plain, sw::Framing::Zlib); });
    return sound;
}

int measureFloors(const char* path)
{
    sw::Bytes file(std::filesystem::file_size(path));
    report("read", [&] {
        std::ifstream(path, std::ios::binary)
            .read(reinterpret_cast<char*>(file.data()), static_cast<std::streamsize>(file.size()));
    });
    const sw::Result<sw::Save> save = sw::openSave(sw::Slice(std::move(file)));
    return save && reportCompression(save->unpacked()) ? 0 : 1;
}

} // namespace

int main(int argc, char** argv)
{
    try {
        if (argc == 2)
            return measureFloors(argv[1]);
        std::fputs("usage: bench-floors SAVE\n", stderr);
    } catch (const std::exception& failure) {
        std::fprintf(stderr, "%s\n", failure.what());
    }
    return 2;
}
