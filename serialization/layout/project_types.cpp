#include "serialization/layout/project_types.h"

#include "serialization/layout/engine_types.h"

#include <algorithm>

namespace sw::layout {
namespace {

using namespace cpp;
using schema::TypeKind;

/// A Blueprint's names may hold spaces and signs.
std::string identifierFor(std::string_view name)
{
    std::string word(name);
    const auto isSign = [](char letter) {
        return static_cast<unsigned char>(letter) < 0x80 && (letter < '0' || letter > '9')
            && ((letter | 0x20) < 'a' || (letter | 0x20) > 'z');
    };
    std::replace_if(word.begin(), word.end(), isSign, '_');
    return word.empty() || (word[0] >= '0' && word[0] <= '9') ? '_' + word : word;
}

std::string cppTypeOf(const TypeName& type)
{
    static const std::map<std::string_view, const char*> plain{
        {"Bool", "bool"},
        {"Byte", "uint8"},
        {"Int8", "int8"},
        {"Int16", "int16"},
        {"Int", "int32"},
        {"Int64", "int64"},
        {"UInt16", "uint16"},
        {"UInt32", "uint32"},
        {"UInt64", "uint64"},
        {"Float", "float"},
        {"Double", "double"},
        {"Str", "FString"},
        {"Object", "UObject*"},
        {"Class", "UClass*"},
        {"WeakObject", "UObject*"},
        {"Interface", "UObject*"},
        {"SoftObject", "FSoftObjectPath"},
        {"SoftClass", "FSoftClassPath"},
        {"Utf8Str", "FUtf8String"},
        {"AnsiStr", "FAnsiString"},
        {"Delegate", "FScriptDelegate"},
        {"MulticastDelegate", "FMulticastScriptDelegate"},
        {"MulticastInlineDelegate", "FMulticastScriptDelegate"}};
    const std::string named = identifierFor(type.parameter(0).name);
    if (isContainerType(type.name) && !type.parameters.empty())
        return 'T' + type.name + '<' + cppTypeOf(type.parameter(0))
            + (type.name == "Map" ? ", " + cppTypeOf(type.parameter(1)) : "") + '>';
    if (type.name == "Struct" || type.name == "Enum")
        return type.name == "Struct" ? 'F' + named : named;
    if (type.name == "Byte" && !type.parameters.empty())
        return "TEnumAsByte<" + named + '>';
    const auto found = plain.find(type.name);
    return found != plain.end() ? found->second : 'F' + identifierFor(type.name);
}

/// Empty for a type of which the schema says too little.
std::string declarationOf(const schema::Type& type, const std::string& cppName)
{
    if (!type.complete || type.native || type.kind == TypeKind::Class)
        return {};
    std::string body;
    for (const schema::EnumEntry& entry : type.entries) {
        if (!entry.value || *entry.value < 0 || *entry.value > UINT8_MAX)
            return {};
        body += identifierFor(entry.shortName()) + " = " + std::to_string(*entry.value) + ", ";
    }
    if (type.kind == TypeKind::Enum)
        return "enum class " + cppName + " : uint8 { " + body + "};";
    for (const schema::Member& member : type.members) {
        if (member.arraySize == 0)
            return {};
        body += std::string("UPROPERTY(")
            + (member.transient              ? "Transient"
                   : member.saveGame == true ? "SaveGame"
                                             : "")
            + ") " + cppTypeOf(member.type) + ' ' + identifierFor(blueprintLabel(member.name))
            + (member.arraySize == 1 ? "" : '[' + std::to_string(member.arraySize) + ']') + "; ";
    }
    return "struct " + cppName
        + (type.base.empty() ? "" : " : F" + identifierFor(schema::shortNameOf(type.base))) + " { " + body
        + "};";
}

const schema::Type* typeSpelled(const schema::Schema& schema, const std::string& cppName)
{
    const schema::Type* type = schema.findType(cppName, TypeKind::Enum);
    if (type == nullptr && isListed(cppName.substr(0, 1), "F U A"))
        type = schema.findType(cppName.substr(1), cppName[0] == 'F' ? TypeKind::Struct : TypeKind::Class);
    return type != nullptr && !type->origin.isLearned() && cppName.ends_with(type->name) ? type : nullptr;
}

/// With the line of the layout that leads to each.
std::map<std::string, std::uint32_t> namesUsedIn(const Declarations& declarations)
{
    std::map<std::string, std::uint32_t> names;
    for (const Token& token : declarations.mainTokens) {
        if (token.isWord())
            names.emplace(token.text, token.line);
    }
    const auto add = [&](const TypeRef& type, std::uint32_t line, const auto& again) -> void {
        if (!type.pointer && !primitiveNamed(type.name) && !isSoftPathType(type.name)) {
            names.emplace(lastName(type.name), line);
            for (const TypeRef& argument : type.arguments)
                again(argument, line, again);
        }
    };
    for (const StructDecl& type : declarations.structs.all()) {
        for (const TypeRef& base : type.bases)
            add(base, declarations.mainLineOf(type.line()), add);
        for (const Variable& member : type.members)
            add(member.type, declarations.mainLineOf(type.line()), add);
    }
    return names;
}

} // namespace

std::vector<ImpliedInclude> sourcesOfMissingTypes(const Declarations& declarations,
                                                  const schema::Schema& schema, const FindSource& find)
{
    std::vector<ImpliedInclude> sources;
    for (const auto& [name, line] : namesUsedIn(declarations)) {
        const bool isKnown = declarations.structs.find(name) != nullptr
            || declarations.enums.find(name) != nullptr || declarations.enums.find(name + "::Type") != nullptr
            || declarations.aliases.find(name) != nullptr || isEngineValueType(name) || isSoftPathType(name)
            || !anyWidthName(name).empty();
        const schema::Type* type = isKnown || name.empty() ? nullptr : typeSpelled(schema, name);
        if (type == nullptr)
            continue;
        const std::string& folder = schema.facts().folder;
        const bool hasHeader = find && !folder.empty() && type->origin.source == schema::Source::Cpp;
        const SourceFile source = (hasHeader ? find(folder + '/' + type->origin.file, {}) : std::nullopt)
                                      .value_or(SourceFile{{}, declarationOf(*type, name)});
        const bool wasRead =
            std::any_of(declarations.files.begin(), declarations.files.end(), [&](const auto& file) {
                return !source.path.empty() && file.second.path == source.path;
            });
        if (!source.text.empty() && !wasRead)
            sources.push_back({source, line});
    }
    return sources;
}

} // namespace sw::layout
