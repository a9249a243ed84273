#include "serialization/tree/type_name.h"

#include "serialization/archive/unicode.h"

namespace sw {
namespace {

constexpr std::string_view typePunctuation = "(),<>\\";
constexpr int deepestType = 16;

bool parseTypeAt(std::string_view text, std::size_t& at, TypeName& type, int depth, bool isPropertyType)
{
    std::string name;
    for (; at < text.size() && (text[at] == '\\' || typePunctuation.find(text[at]) == std::string::npos);
         ++at) {
        if (text[at] == '\\' && at + 1 < text.size())
            ++at;
        name += text[at];
    }
    type.name = trimmed(name);
    constexpr std::string_view suffix = "Property";
    if (isPropertyType && type.name.size() > suffix.size() && type.name.ends_with(suffix))
        type.name.resize(type.name.size() - suffix.size());
    if (at == text.size() || (text[at] != '(' && text[at] != '<'))
        return true;

    const char closer = text[at] == '(' ? ')' : '>';
    const bool holdsProperties = isContainerType(type.name);
    do {
        ++at;
        if (depth == deepestType
            || !parseTypeAt(text, at, type.parameters.emplace_back(), depth + 1, holdsProperties))
            return false;
    } while (at < text.size() && text[at] == ',');
    const bool closed = at < text.size() && text[at] == closer;
    ++at;
    return closed;
}

} // namespace

bool isContainerType(std::string_view name)
{
    return name == "Array" || name == "Set" || name == "Map" || name == "Optional";
}

Result<TypeName> TypeName::parse(std::string_view text)
{
    const std::string_view whole = trimmed(text);
    TypeName type;
    std::size_t at = 0;
    if (!parseTypeAt(whole, at, type, 0, true) || at != whole.size() || type.name.empty())
        return Core::tr("\"%1\" is not a type; write one like Int, Str, Vector or Array(Name)").arg(text);
    return type;
}

TypeName TypeName::ofStruct(std::string_view structName)
{
    return {"Struct", {{std::string(structName)}}};
}

std::string TypeName::text() const
{
    std::string result;
    for (const char letter : name) {
        if (typePunctuation.find(letter) != std::string::npos)
            result += '\\';
        result += letter;
    }
    for (std::size_t index = 0; index < parameters.size(); ++index)
        result += (index == 0 ? '(' : ',') + parameters[index].text();
    return parameters.empty() ? result : result + ')';
}

std::string TypeName::label() const
{
    if (name == "Struct" || name == "Enum" || name == "Byte")
        return parameter(0).name.empty() || parameter(0).name == "None" ? name : parameter(0).name;
    std::string result = name;
    for (std::size_t index = 0; index < parameters.size(); ++index)
        result += (index == 0 ? "<" : ", ") + parameters[index].label();
    return parameters.empty() ? result : result + '>';
}

const TypeName& TypeName::parameter(std::size_t index) const
{
    static const TypeName none;
    return index < parameters.size() ? parameters[index] : none;
}

bool TypeName::operator==(const TypeName& other) const
{
    return name == other.name && parameters == other.parameters;
}

} // namespace sw
