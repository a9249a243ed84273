#include "serialization/value/type_agreement.h"

namespace sw {

bool typesAgree(const TypeName& a, const TypeName& b)
{
    if (a.name.empty() || b.name.empty())
        return true;
    if (a.name != b.name)
        return false;
    if (a.name == "Struct" || a.name == "Enum" || a.name == "Byte") {
        const std::string& first = a.parameter(0).name;
        const std::string& second = b.parameter(0).name;
        return first.empty() || second.empty() || first == second;
    }
    for (std::size_t at = 0; at < a.parameters.size(); ++at) {
        if (!typesAgree(a.parameters[at], b.parameter(at)))
            return false;
    }
    return true;
}

} // namespace sw
