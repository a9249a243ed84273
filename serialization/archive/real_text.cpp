#include "serialization/archive/real_text.h"

#include <cmath>
#include <fast_float/fast_float.h>

namespace sw {

template <typename Real>
std::optional<Real> realFromText(std::string_view text)
{
    Real number = 0;
    const auto [stop, problem] = fast_float::from_chars(text.data(), text.data() + text.size(), number);
    // Before version 4, fast_float gives infinity or zero for what is out of range, and no error.
    const bool outOfRange =
        (std::isinf(number) || number == 0) && text.find_first_of("123456789") < text.find_first_of("eE");
    const bool isWhole = problem == std::errc() && stop == text.data() + text.size();
    return isWhole && !outOfRange ? std::optional(number) : std::nullopt;
}

template std::optional<float> realFromText(std::string_view);
template std::optional<double> realFromText(std::string_view);

} // namespace sw
