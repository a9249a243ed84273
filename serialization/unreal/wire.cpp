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
        {"EngineVersion", Wire::native(transferEngineVersion)},
    };
    return table;
}

Wire structWire(const std::string& name, const Dialect& dialect)
{
    if (name == "Transform" || name == "Transform3f" || name == "Transform3d")
        return {Wire::How::List, Role::Transform};
    if (dialect.taggedNatives)
        return {Wire::How::List};
    if (name == "Guid" || name == "DateTime" || name == "Timespan")
        return innerWires().at(name);
    if (name == "SoftObjectPath" || name == "SoftClassPath" || name == "StringAssetReference"
        || name == "StringClassReference")
        return propertyWires().at("SoftObject");
    if (std::optional<Wire> fixed = fixedStruct(name, dialect))
        return std::move(*fixed);
    if (const NativeTransfer transfer = variableStruct(name))
        return Wire::native(transfer);
    return {Wire::How::List};
}

bool namesEnum(const TypeName& type)
{
    return type.name == "Byte" && !type.parameters.empty() && type.parameter(0).name != "None";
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
        const Wire wire = structWire(type.parameter(0).name, {});
        const bool isCore =
            wire.how == Wire::How::Leaf || wire.how == Wire::How::SoftPath || wire.role != Role::None;
        if (isCore && !type.parameter(0).name.starts_with("Vector_")
            && !type.parameter(0).name.starts_with("Deprecate"))
            type.parameters[0].parameters.push_back({"/Script/CoreUObject"});
    } else if (isContainerType(type.name)) {
        for (TypeName& parameter : type.parameters)
            parameter = asPropertyType(std::move(parameter), withPackages);
    }
    return type;
}

} // namespace sw::unreal
