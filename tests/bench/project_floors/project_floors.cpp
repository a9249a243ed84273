// What no reader of a project can avoid, on one core: listing its files with their sizes and times, or
// reading them as well.

#include <cstdio>
#include <filesystem>
#include <fstream>
#include <vector>

namespace {

std::uintmax_t visitFiles(const char* folder, bool reads)
{
    std::uintmax_t sum = 0;
    std::vector<char> bytes;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (!entry.is_regular_file())
            continue;
        const std::uintmax_t size = entry.file_size();
        sum += size + static_cast<std::uintmax_t>(entry.last_write_time().time_since_epoch().count());
        if (reads) {
            bytes.resize(size);
            std::ifstream(entry.path(), std::ios::binary)
                .read(bytes.data(), static_cast<std::streamsize>(size));
        }
    }
    return sum;
}

} // namespace

int main(int argc, char** argv)
{
    try {
        if (argc == 3) {
            std::printf("%ju\n", visitFiles(argv[2], std::string_view(argv[1]) == "read"));
            return 0;
        }
        std::fputs("usage: bench-project-floors list|read FOLDER\n", stderr);
    } catch (const std::exception& failure) {
        std::fprintf(stderr, "%s\n", failure.what());
    }
    return 2;
}
