#include "serialization/cpp/property_types.h"

namespace sw::cpp {
namespace {

using PropertyNames = std::map<std::string_view, const char*>;

const char* propertyNamed(const PropertyNames& names, std::string_view cppName)
{
    const auto found = names.find(cppName);
    return found == names.end() ? nullptr : found->second;
}

/// `EColour` for `EColour::Type`, which is how enums were scoped before C++11.
std::string reflectedEnumName(const std::string& name)
{
    return outerName(name).empty() ? name : std::string(lastName(outerName(name)));
}

} // namespace

std::optional<PropertyType> propertyTypeOf(const TypeRef& type,
                                           const std::map<std::string, TypeName>& declared)
{
    static const PropertyNames plain{{"bool", "Bool"},
                                     {"uint8", "Byte"},
                                     {"int8", "Int8"},
                                     {"int16", "Int16"},
                                     {"int32", "Int"},
                                     {"int64", "Int64"},
                                     {"uint16", "UInt16"},
                                     {"uint32", "UInt32"},
                                     {"uint64", "UInt64"},
                                     {"float", "Float"},
                                     {"double", "Double"},
                                     {"FString", "Str"},
                                     {"FName", "Name"},
                                     {"FText", "Text"},
                                     {"FUtf8String", "Utf8Str"},
                                     {"FAnsiString", "AnsiStr"},
                                     {"TFieldPath", "FieldPath"},
                                     {"TScriptInterface", "Interface"},
                                     {"FScriptInterface", "Interface"}};
    static const PropertyNames references{
        {"TObjectPtr", "Object"},         {"TSubclassOf", "Class"},         {"TWeakObjectPtr", "WeakObject"},
        {"TLazyObjectPtr", "LazyObject"}, {"TSoftObjectPtr", "SoftObject"}, {"TAssetPtr", "SoftObject"},
        {"TSoftClassPtr", "SoftClass"},   {"TAssetSubclassOf", "SoftClass"}};
    static const PropertyNames containers{
        {"TArray", "Array"}, {"TSet", "Set"}, {"TMap", "Map"}, {"TOptional", "Optional"}};

    const std::string& target = type.arguments.empty() ? type.name : type.arguments[0].name;
    if (const char* reference = type.pointer ? "Object" : propertyNamed(references, type.name))
        return target == "UClass"
            ? PropertyType{{reference == std::string_view("Object") ? "Class" : reference}}
            : PropertyType{{reference}, withoutTypePrefix(target)};
    if (const char* name = propertyNamed(plain, type.name))
        return PropertyType{{name}};
    if (const char* name = propertyNamed(containers, type.name)) {
        PropertyType container{{name}};
        for (std::size_t at = 0; at < (type.name == "TMap" ? 2U : 1U); ++at) {
            std::optional<PropertyType> part =
                at < type.arguments.size() ? propertyTypeOf(type.arguments[at], declared) : std::nullopt;
            if (!part)
                return std::nullopt;
            container.type.parameters.push_back(std::move(part->type));
            container.allowedKeyClass = std::exchange(container.allowedClass, std::move(part->allowedClass));
        }
        return container;
    }
    if (type.name == "TEnumAsByte")
        return PropertyType{{"Byte", {{reflectedEnumName(target)}}}};
    if (type.name == "TInstancedStruct")
        return PropertyType{TypeName::ofStruct("InstancedStruct")};
    if (const auto own = declared.find(type.name); own != declared.end())
        return PropertyType{own->second};
    // The likes of `float_t` are aliases of what is not known here.
    if (!type.arguments.empty() || type.name.empty() || type.name.ends_with("_t"))
        return std::nullopt;
    if (type.name.starts_with('F') && withoutTypePrefix(type.name) == type.name.substr(1))
        return PropertyType{TypeName::ofStruct(type.name.substr(1))};
    return PropertyType{{"Enum", {{reflectedEnumName(type.name)}}}};
}

std::string withoutTypePrefix(std::string_view cppName)
{
    std::string_view name = lastName(cppName);
    if (name.size() > 1 && isListed(name.substr(0, 1), "F U A") && (name[1] < 'a' || name[1] > 'z'))
        name.remove_prefix(1);
    return std::string(name);
}

} // namespace sw::cpp
