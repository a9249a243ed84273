#include "serialization/unreal/wire.h"

#include "serialization/unreal/native_structs.h"

#include <algorithm>
#include <map>

namespace sw::unreal {
namespace {

using WireTable = std::map<std::string_view, Wire>;

Wire leafWire(Primitive primitive, Role role = Role::None)
{
    return {Wire::How::Leaf, role == Role::None ? primitiveShape(primitive).role : role, primitive};
}

const WireTable& propertyWires()
{
    static const WireTable table{
        {"Bool", leafWire(Primitive::Bool8)},
        {"Byte", leafWire(Primitive::UInt8)},
        {"Int8", leafWire(Primitive::Int8)},
        {"Int16", leafWire(Primitive::Int16)},
        {"Int", leafWire(Primitive::Int32)},
        {"Int64", leafWire(Primitive::Int64)},
        {"UInt16", leafWire(Primitive::UInt16)},
        {"UInt32", leafWire(Primitive::UInt32)},
        {"UInt64", leafWire(Primitive::UInt64)},
        {"Float", leafWire(Primitive::Float)},
        {"Double", leafWire(Primitive::Double)},
        {"Str", leafWire(Primitive::String)},
        {"Name", leafWire(Primitive::Name)},
        {"Enum", leafWire(Primitive::Name, Role::Enum)},
        {"Utf8Str", leafWire(Primitive::Utf8String)},
        {"AnsiStr", leafWire(Primitive::AnsiString)},
        {"Object", leafWire(Primitive::ObjectPath)},
        {"Class", leafWire(Primitive::ObjectPath)},
        {"WeakObject", leafWire(Primitive::ObjectPath)},
        {"Interface", leafWire(Primitive::ObjectPath)},
        {"AssetObject", leafWire(Primitive::String, Role::SoftReference)},
        {"AssetClass", leafWire(Primitive::String, Role::SoftReference)},
        {"SoftObject", {Wire::How::SoftPath, Role::SoftReference}},
        {"SoftClass", {Wire::How::SoftPath, Role::SoftReference}},
        {"Text", Wire::native(transferText, Role::Text)},
        {"Delegate", Wire::native(transferDelegate)},
        {"MulticastDelegate", Wire::native(transferMulticastDelegate)},
        {"MulticastInlineDelegate", Wire::native(transferMulticastDelegate)},
        {"MulticastSparseDelegate", Wire::native(transferMulticastDelegate)},
        {"FieldPath", Wire::native(transferFieldPath)},
        {"LazyObject", {}},
        {"Struct", {Wire::How::List}},
        {"Array", {Wire::How::Array}},
        {"Optional", {Wire::How::Optional, Role::Optional}},
        {"Set", {Wire::How::Set}},
        {"Map", {Wire::How::Map}},
    };
    return table;
}

const WireTable& innerWires()
{
    static const WireTable table{
        {"Bool32", leafWire(Primitive::Bool32)},
        {"Guid", leafWire(Primitive::Guid)},
        {"DateTime", leafWire(Primitive::DateTime)},
        {"Timespan", leafWire(Primitive::Timespan)},
        {"OptionalStr", {Wire::How::OptionalString}},
        {"FormatArgument", Wire::native(transferFormatArgument)},
        {"NamedArgument", Wire::native(transferNamedArgument)},
        {"ArgumentData", Wire::native(transferArgumentData)},
        {"CustomVersion", {.how = Wire::How::Fixed, .members = {{"Key", {"Guid"}}, {"Version", {"Int"}}}}},
        {"NamedCustomVersion", Wire::native(transferNamedCustomVersion)},
        {"NumberedCustomVersion",
         {.how = Wire::How::Fixed, .members = {{"Key", {"UInt32"}}, {"Version", {"Int"}}}}},
        {"ActorSaveData", Wire::native(transferActorRecord)},
        {"KeyProfile", Wire::native(transferKeyProfile)},
        {"KeyMapping", Wire::native(transferKeyMapping)},
        {"EngineVersion", Wire::native(transferEngineVersion)},
    };
    return table;
}

Wire structWire(const std::string& name, const Dialect& dialect)
{
    if (name == "Transform" || (dialect.taggedNatives && (name == "Transform3f" || name == "Transform3d")))
        return {Wire::How::List, Role::Transform};
    if (dialect.taggedNatives)
        return {Wire::How::List};
    if (name == "Guid" || name == "DateTime" || name == "Timespan")
        return innerWires().at(name);
    if (name == "SoftObjectPath" || name == "SoftClassPath" || name == "StringAssetReference"
        || name == "StringClassReference")
        return propertyWires().at("SoftObject");
    if (std::optional<Wire> fixed = fixedStruct(name, dialect)) {
        if (dialect.taggedNetVectors && isNetVector(name))
            fixed->how = Wire::How::List;
        return std::move(*fixed);
    }
    if (const NativeTransfer transfer = variableStruct(name))
        return Wire::native(transfer);
    return {Wire::How::List};
}

bool namesEnum(const TypeName& type)
{
    return type.name == "Byte" && !type.parameters.empty() && type.parameter(0).name != "None";
}

/// The engine's tags name these kinds of property by the kind that they derive from.
std::string_view taggedKindOf(std::string_view kind)
{
    return kind == "Class" || kind == "WeakObject" ? "Object"
        : kind == "SoftClass"                      ? "SoftObject"
        : kind == "AssetClass"                     ? "AssetObject"
                                                   : kind;
}

} // namespace

Wire wireOf(const TypeName& type, const Dialect& dialect)
{
    if (dialect.game != nullptr && !(dialect.taggedNatives && type.name == "Struct")) {
        if (std::optional<Wire> own = dialect.game->find(type))
            return std::move(*own);
    }
    if (type.name == "Struct")
        return structWire(type.parameter(0).name, dialect);
    if (type.name == "PlatformValue")
        return Wire::native(platformValue(type.parameter(0).name));
    if (type.name == "Object" && dialect.references != Dialect::References::Path)
        return Wire::native(dialect.references == Dialect::References::KindAndTarget
                                ? transferKindedReference
                                : transferNumberedReference,
                            Role::Reference);
    if (namesEnum(type))
        return propertyWires().at("Enum");
    if (type.name == "Array" && type.parameter(0).name == "Byte" && !namesEnum(type.parameter(0)))
        return {Wire::How::ByteArray};
    for (const WireTable* table : {&propertyWires(), &innerWires()}) {
        if (const auto found = table->find(type.name); found != table->end())
            return found->second;
    }
    // Outside a tag these are written with `<<`, which packs even a Transform.
    return fixedStruct(type.name, dialect).value_or(Wire());
}

bool isPropertyType(const TypeName& type)
{
    return propertyWires().contains(type.name);
}

TypeName asPropertyType(TypeName type, bool withPackages)
{
    if (type.name == "Bool32")
        type.name = "Bool";
    if (!isPropertyType(type) && type.parameters.empty()
        && (structWire(type.name, {}).how != Wire::How::List || type.name == "Transform"))
        type = TypeName::ofStruct(type.name);
    if (type.name == "Struct" && withPackages && !type.parameters.empty()
        && type.parameter(0).parameters.empty()) {
        const Wire::How how = structWire(type.parameter(0).name, {}).how;
        const std::string_view package = how == Wire::How::Leaf || how == Wire::How::SoftPath
            ? "/Script/CoreUObject"
            : packageOfStruct(type.parameter(0).name);
        if (!package.empty())
            type.parameters[0].parameters.push_back({std::string(package)});
    } else if (isContainerType(type.name)) {
        for (TypeName& parameter : type.parameters)
            parameter = asPropertyType(std::move(parameter), withPackages);
    }
    return type;
}

TypeName asTagType(TypeName type, const Dialect& dialect)
{
    if (isContainerType(type.name)) {
        for (TypeName& parameter : type.parameters)
            parameter = asTagType(std::move(parameter), dialect);
    }
    type.name = std::string(taggedKindOf(type.name));
    // The kind got its present name in 4.18, along with the sub-path.
    if (type.name == "SoftObject" && dialect.softPaths == Dialect::SoftPaths::Whole)
        type.name = "AssetObject";
    return type;
}

Status checkTagType(const TypeName& type)
{
    if (const std::string_view kind = taggedKindOf(type.name); kind != type.name)
        return Core::tr("the engine tags such a value %1Property, and skips one that is tagged %2Property")
            .arg(kind)
            .arg(type.name);
    if (!isContainerType(type.name))
        return {};
    for (const TypeName& parameter : type.parameters) {
        if (type.name != "Optional" && parameter.name != "Optional" && isContainerType(parameter.name))
            return Core::tr("the engine has no %1 directly inside a %2; a struct must hold it")
                .arg(parameter.name)
                .arg(type.name);
        SW_TRY(checkTagType(parameter));
    }
    if ((type.name == "Set" || type.name == "Map") && type.parameter(0).name == "Text")
        return Core::tr("the engine cannot use a Text as a key");
    return {};
}

} // namespace sw::unreal
