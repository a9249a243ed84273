#pragma once

#include "serialization/cpp/preprocessor.h"
#include "serialization/cpp/source_file.h"

namespace sw::cpp {

/// The lines of the n-th included file count on from n times this, so that a line's number names its file
/// too.
inline constexpr std::uint32_t linesPerFile = 1U << 22;

inline bool isIncluded(std::uint32_t line)
{
    return line >= linesPerFile;
}

/// A file as the parser takes it. Each is parsed alone, so that a fault in one spoils no other.
struct Unit {
    std::string path;
    std::uint32_t includedAt = 0; ///< The line of the main file that leads to it.
    std::uint32_t number = 0;     ///< 0 for the main file.
    Preprocessed code{};
};

/// A file that is read as if the main one included it on `line`.
struct ImpliedInclude {
    SourceFile file;
    std::uint32_t line;
};

/// `main` and all that it includes, each once and after those that it needs. A header that mentions FArchive
/// brings its .cpp file. What is not found, or is not C++, is left out: most includes name the engine's
/// headers.
Result<std::vector<Unit>> preprocessWithIncludes(const SourceFile& main, const FindSource& find,
                                                 const std::vector<ImpliedInclude>& implied, Macros& macros);

} // namespace sw::cpp
