#include "serialization/asset/blueprint_types.h"

#include "serialization/archive/unicode.h"
#include "serialization/asset/compiled_struct.h"
#include "serialization/asset/value_text.h"

#include <algorithm>

namespace sw::asset {
namespace {

using schema::Type;
using schema::TypeKind;
using Metadata = std::map<std::string, std::string>;

Type outlineOf(TypeKind kind, const Package& package, const PackageObject& exported)
{
    return {.kind = kind, .name = exported.name, .package = package.name(), .complete = true};
}

template <typename Predicate>
const PackageObject* findExport(const Package& package, Predicate fits)
{
    const auto found = std::find_if(package.exports().begin(), package.exports().end(), fits);
    return found == package.exports().end() ? nullptr : &*found;
}

schema::Member* memberCalled(Type& type, std::string_view name)
{
    const auto found =
        std::find_if(type.members.begin(), type.members.end(),
                     [&](const schema::Member& member) { return equalsIgnoringCase(member.name, name); });
    return found == type.members.end() ? nullptr : &*found;
}

Metadata readPairs(Package& package, Reader& in)
{
    Metadata pairs;
    for (std::uint32_t count = in.readCount(12); count > 0 && in.ok(); --count) {
        const std::string key = package.readName(in);
        pairs[lowerCased(key)] = in.readString();
    }
    return in.ok() ? pairs : Metadata();
}

/// By lower-case key. It only adorns a type, so what cannot be read is left out.
Metadata metadataOf(Package& package, const PackageObject& object)
{
    if (const std::uint32_t offset = package.summary().metadataOffset; offset != 0) {
        Reader in(package.header(), offset);
        std::uint32_t count = in.readCount(8);
        for (in.skip(4); count > 0 && in.ok(); --count) {
            const bool isWanted = schema::shortNameOf(package.readSoftPath(in)) == object.name;
            if (Metadata pairs = readPairs(package, in); isWanted)
                return pairs;
        }
    } else if (const PackageObject* exported = findExport(
                   package, [&](const PackageObject& each) { return package.classOf(each) == "MetaData"; })) {
        ExportReader reader(package, *exported);
        reader.readStart();
        for (std::uint32_t count = reader.in.readCount(8); count > 0 && reader.in.ok(); --count) {
            const bool isWanted = package.readRef(reader.in) == object.self;
            if (Metadata pairs = readPairs(package, reader.in); isWanted)
                return pairs;
        }
    }
    return {};
}

/// Engines keep the display names by entry, by position, or only in the metadata.
void labelEntries(Type& type, const Value& properties, Metadata metadata)
{
    for (const Value& pair : elementsOf(properties, "DisplayNameMap")) {
        if (pair.children.size() == 2 && pair.children[1].hasScalar())
            metadata[lowerCased(toText(pair.children[0].scalar)) + ".displayname"] =
                toText(pair.children[1].scalar);
    }
    const std::span<const Value> listed = elementsOf(properties, "DisplayNames");
    for (std::size_t index = 0; index < type.entries.size(); ++index) {
        schema::EnumEntry& entry = type.entries[index];
        const std::string key = lowerCased(entry.shortName());
        entry.displayName = index < listed.size() ? toText(listed[index].scalar) : std::string();
        if (entry.displayName.empty())
            entry.displayName = metadata[key + ".displayname"];
        entry.tooltip = metadata[key + ".tooltip"];
    }
}

/// Makes each value the default of its member; that of an inherited member, or of a C array, overrides.
void takeDefaults(Type& type, Value values)
{
    for (Value& value : values.children) {
        schema::Member* own = memberCalled(type, value.name);
        if (own == nullptr || own->arraySize != 1) {
            type.overrides.push_back(std::move(value));
        } else {
            own->defaultValue = std::move(value);
            own->defaultValue.name.clear();
        }
    }
}

Status describeStructMembers(Package& package, const PackageObject& exported, Type& type)
{
    const PackageObject* editorData = findExport(package, [&](const PackageObject& each) {
        return each.outer == exported.self && package.classOf(each) == "UserDefinedStructEditorData";
    });
    if (editorData == nullptr)
        return {};
    ExportReader reader(package, *editorData);
    const Value properties = reader.readStart(ExportReader::everything);
    type.tooltip = textOf(properties, "ToolTip");
    for (const Value& variable : elementsOf(properties, "VariablesDescriptions")) {
        if (schema::Member* member = memberCalled(type, textOf(variable, "VarName"))) {
            member->guid = textOf(variable, "VarGuid");
            member->defaultValue = parseDefaultText(textOf(variable, "DefaultValue"), member->type);
            applyMetadata(*member, "DisplayName", textOf(variable, "FriendlyName"));
            applyMetadata(*member, "ToolTip", textOf(variable, "ToolTip"));
        }
    }
    return reader.status();
}

bool lacksItsStruct(const TypeName& type)
{
    return type == TypeName{"Struct"}
    || std::any_of(type.parameters.begin(), type.parameters.end(), lacksItsStruct);
}

/// The compiled class can be stale, and the Blueprint's own list is not.
void describeVariable(const Value& variable, Type& type)
{
    const std::string name = textOf(variable, "VarName");
    const Value* pin = variable.child("VarType");
    const bool hasType = pin != nullptr && !pin->type.name.empty() && !schema::isUnknown(*pin);
    schema::Member* member = memberCalled(type, name);
    if (member == nullptr && !hasType) {
        type.complete = false;
        return;
    }
    if (member == nullptr) {
        member = &type.members.emplace_back(schema::Member{.name = name});
        // Compiling moves this text into the default object.
        member->defaultValue = parseDefaultText(textOf(variable, "DefaultValue"), pin->type);
        const Result<std::uint64_t> flags = asUnsigned(textOf(variable, "PropertyFlags"), UINT64_MAX);
        applyPropertyFlags(*member, flags ? *flags : 0);
    }
    if (hasType && (member->type.name.empty() || lacksItsStruct(member->type))) {
        member->type = pin->type;
        member->allowedClass = textOf(*pin, "class");
        member->allowedKeyClass = textOf(*pin, "keyClass");
    }
    member->guid = textOf(variable, "VarGuid");
    applyMetadata(*member, "DisplayName", textOf(variable, "FriendlyName"));
    applyMetadata(*member, "Category", textOf(variable, "Category"));
    for (const Value& pair : elementsOf(variable, "MetaDataArray"))
        applyMetadata(*member, textOf(pair, "DataKey"), textOf(pair, "DataValue"));
}

Status describeVariables(Package& package, const PackageObject& generated, Type& type)
{
    const PackageObject* blueprint = findExport(package, [&](const PackageObject& each) {
        return each.outer == 0 && each.name + "_C" == generated.name;
    });
    if (blueprint == nullptr)
        return {};
    ExportReader reader(package, *blueprint);
    const Value properties = reader.readStart(
        [](std::string_view name) { return name == "NewVariables" || name == "BlueprintDescription"; });
    type.tooltip = textOf(properties, "BlueprintDescription");
    for (const Value& variable : elementsOf(properties, "NewVariables"))
        describeVariable(variable, type);
    return reader.status();
}

} // namespace

Result<Type> readBlueprintEnum(Package& package, const PackageObject& exported)
{
    const PackageSummary& summary = package.summary();
    Type type = outlineOf(TypeKind::Enum, package, exported);
    ExportReader reader(package, exported);
    Reader& in = reader.in;
    const Value properties = reader.readStart(ExportReader::everything);
    in.skip(summary.custom.framework < 29 ? 4 : 0);
    for (std::uint32_t index = 0, count = in.readCount(8); index < count && in.ok(); ++index) {
        schema::EnumEntry& entry = type.entries.emplace_back(schema::EnumEntry{package.readName(in), index});
        if (summary.ue4 >= 463)
            entry.value = summary.custom.core < 2 ? in.read<Byte>() : in.read<std::int64_t>();
    }
    SW_TRY(reader.status());
    if (!type.entries.empty() && type.entries.back().name.ends_with("_MAX"))
        type.entries.pop_back();
    type.tooltip = textOf(properties, "EnumDescription");
    labelEntries(type, properties, metadataOf(package, exported));
    return type;
}

Result<Type> readBlueprintStruct(Package& package, const PackageObject& exported)
{
    Type type = outlineOf(TypeKind::Struct, package, exported);
    ExportReader reader(package, exported);
    type.guid = textOf(reader.readStart([](std::string_view name) { return name == "Guid"; }), "Guid");
    readCompiledStruct(package, reader, type);
    reader.in.skip(4);
    SW_TRY(reader.status());
    SW_TRY(describeStructMembers(package, exported, type));
    // The default instance is exact where the editor's text is not, but it can lack members.
    if (package.summary().custom.framework >= 32 && reader.in.remaining() > 0) {
        Value instance = reader.readProperties(ExportReader::everything, type.members);
        std::erase_if(instance.children, schema::isUnknown);
        takeDefaults(type, std::move(instance));
    }
    reader.in.expectEnd();
    SW_TRY(reader.status());
    return type;
}

Result<Type> readBlueprintClass(Package& package, const PackageObject& exported)
{
    Type type = outlineOf(TypeKind::Class, package, exported);
    ExportReader reader(package, exported);
    reader.readStart();
    readCompiledStruct(package, reader, type);
    SW_TRY(reader.status());
    std::erase_if(type.members, [](const schema::Member& member) { return member.name == "UberGraphFrame"; });
    // With no base, the class was saved while its parent was missing.
    type.complete = !type.base.empty();

    const PackageObject* defaultObject = findExport(package, [&](const PackageObject& each) {
        return each.type == exported.self && each.isDefaultObject;
    });
    // The default object knows only the compiled members, and leaves out those that are zero.
    for (schema::Member& member : type.members)
        member.defaultValue = defaultObject != nullptr ? Value() : schema::unknownValue();
    SW_TRY(describeVariables(package, exported, type));
    if (defaultObject != nullptr) {
        ExportReader defaults(package, *defaultObject);
        takeDefaults(type, defaults.readDefaultObject(type.members));
        SW_TRY(defaults.status());
    }
    return type;
}

} // namespace sw::asset
