#pragma once

#include "serialization/cpp/syntax.h"

#include <functional>
#include <variant>

namespace sw::cpp {

/// A value that code works with.
using Datum = std::variant<std::int64_t, double, std::string>;

/// An empty string and `None` are false, since object pointers are stored as strings.
bool isTrue(const Datum& datum);
std::int64_t toInteger(const Datum& datum);
bool sameDatum(const Datum& a, const Datum& b);
std::string datumText(const Datum& datum);

/// Whether it is an operator without side effects.
bool isOperation(const Syntax& syntax);
/// Of a C++ operator, with one operand or two. `&&` and `||` look at both.
Datum resultOf(std::string_view symbol, const Datum& first, const std::optional<Datum>& second = {});
/// Works out literals and operators. `resolve` is asked about all else: names, members, calls, casts.
std::optional<Datum> constantOf(const Syntax& syntax,
                                const std::function<std::optional<Datum>(const Syntax&)>& resolve = {});

} // namespace sw::cpp
