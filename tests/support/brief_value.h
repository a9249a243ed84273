#pragma once

#include "serialization/tree/value.h"

namespace sw::test {

/// A default in brief, for comparing: `{Count=7,Tags={a,b}}`, or `?` for one that is unknown.
inline std::string briefly(const std::optional<Value>& value)
{
    if (!value || value->hasScalar())
        return value ? toText(value->scalar) : "?";
    std::string text;
    for (const Value& part : value->children) {
        text += text.empty() ? "" : ",";
        text += (part.name.empty() ? "" : std::string(blueprintLabel(part.name)) + '=') + briefly(part);
    }
    return '{' + text + '}';
}

} // namespace sw::test
