#pragma once

#include "model/json/json.h"
#include "serialization/tree/value.h"

/// A Value as one line of JSON, with its names and types: what scenarios and the clipboard hold.
/// docs/scenarios.md describes it.
namespace sw {

std::string valueLiteral(const Value& value);
Result<Value> parseValueLiteral(std::string_view literal);
Result<Value> valueFromJson(const Json& literal);

} // namespace sw
