#pragma once

#include <functional>
#include <optional>
#include <string>

namespace sw::cpp {

struct SourceFile {
    std::string path; ///< The same for every way to name the file. Empty for text that is in no file.
    std::string text;
};

/// The file that `#include "name"` means in the file `includer`.
using FindSource =
    std::function<std::optional<SourceFile>(const std::string& name, const std::string& includer)>;

} // namespace sw::cpp
