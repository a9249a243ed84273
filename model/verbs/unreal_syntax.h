#pragma once

#include "serialization/archive/result.h"

#include <optional>
#include <vector>

/// The lists, quotes and calls of Unreal's text form, apart from what they mean.
namespace sw::unreal_text {

/// `Name=value`, `Name[2]=value` or a bare value.
struct Item {
    std::string name{};
    std::uint32_t index = 0;
    std::string_view value{}; ///< As written, so perhaps in quotes or a list itself.
};

/// One level of `(A=1,B=(2,3))`. The items point into `list`.
Result<std::vector<Item>> itemsOf(std::string_view list);

std::string inQuotes(std::string_view text);
/// Text that is not in quotes stays as it is.
std::string withoutQuotes(std::string_view written);

} // namespace sw::unreal_text
