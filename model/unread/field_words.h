#pragma once

#include <string>
#include <vector>

namespace sw {

/// The words of a field's name in lower case, without digits: `mSaveCRC32` is m, save, crc.
std::vector<std::string> wordsOfField(std::string_view name);

} // namespace sw
