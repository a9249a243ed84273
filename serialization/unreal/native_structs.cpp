#include "serialization/unreal/native_structs.h"

#include <algorithm>
#include <array>

namespace sw::unreal {
namespace {

struct FixedStruct {
    std::string_view names;   ///< Separated by spaces, like the members.
    std::string_view members; ///< `Name`, or `Name:Type` where the type differs.
    std::string_view type;    ///< `Real` is a float or a double, as the dialect says.
    Role role = Role::None;
    std::string_view package = "/Script/CoreUObject";
};

constexpr std::string_view enginePackage = "/Script/Engine";

constexpr auto fixedStructs = std::to_array<FixedStruct>({
    {"Vector", "X Y Z", "Real", Role::Vector},
    {"Vector_NetQuantize Vector_NetQuantize10 Vector_NetQuantize100 Vector_NetQuantizeNormal", "X Y Z",
     "Real", Role::Vector, enginePackage},
    {"Vector2D", "X Y", "Real", Role::Vector},
    {"Vector4 Plane Sphere", "X Y Z W", "Real", Role::Vector},
    {"Rotator", "Pitch Yaw Roll", "Real", Role::Rotator},
    {"Quat", "X Y Z W", "Real", Role::Quaternion},
    {"Vector2f", "X Y", "Float", Role::Vector},
    {"DeprecateSlateVector2D", "X Y", "Float", Role::Vector, "/Script/SlateCore"},
    {"Vector3f", "X Y Z", "Float", Role::Vector},
    {"Vector4f Plane4f Sphere3f", "X Y Z W", "Float", Role::Vector},
    {"Rotator3f", "Pitch Yaw Roll", "Float", Role::Rotator},
    {"Quat4f", "X Y Z W", "Float", Role::Quaternion},
    {"Vector2d", "X Y", "Double", Role::Vector},
    {"Vector3d", "X Y Z", "Double", Role::Vector},
    {"Vector4d Plane4d Sphere3d", "X Y Z W", "Double", Role::Vector},
    {"Rotator3d", "Pitch Yaw Roll", "Double", Role::Rotator},
    {"Quat4d", "X Y Z W", "Double", Role::Quaternion},
    {"IntPoint Int32Point IntVector2 Int32Vector2", "X Y", "Int", Role::Vector},
    {"IntVector Int32Vector", "X Y Z", "Int", Role::Vector},
    {"IntVector4 Int32Vector4", "X Y Z W", "Int", Role::Vector},
    {"UintPoint Uint32Point UintVector2 Uint32Vector2", "X Y", "UInt32", Role::Vector},
    {"UintVector Uint32Vector", "X Y Z", "UInt32", Role::Vector},
    {"UintVector4 Uint32Vector4", "X Y Z W", "UInt32", Role::Vector},
    {"Int64Point Int64Vector2", "X Y", "Int64", Role::Vector},
    {"Int64Vector", "X Y Z", "Int64", Role::Vector},
    {"Int64Vector4", "X Y Z W", "Int64", Role::Vector},
    {"Uint64Point Uint64Vector2", "X Y", "UInt64", Role::Vector},
    {"Uint64Vector", "X Y Z", "UInt64", Role::Vector},
    {"Uint64Vector4", "X Y Z W", "UInt64", Role::Vector},
    {"Color", "B G R A", "Byte", Role::Color},
    {"LinearColor", "R G B A", "Float", Role::Color},
    {"FrameNumber", "Value", "Int"},
    {"Box", "Min Max IsValid:Byte", "Vector"},
    {"Box2D", "Min Max bIsValid:Byte", "Vector2D"},
    {"Box3f", "Min Max IsValid:Byte", "Vector3f"},
    {"Box3d", "Min Max IsValid:Byte", "Vector3d"},
    {"Box2f", "Min Max bIsValid:Byte", "Vector2f"},
    {"Box2d", "Min Max bIsValid:Byte", "Vector2d"},
    {"OrientedBox", "Center AxisX AxisY AxisZ ExtentX:Real ExtentY:Real ExtentZ:Real", "Vector"},
    {"IntRect Int32Rect", "Min Max", "IntPoint"},
    {"UintRect Uint32Rect", "Min Max", "UintPoint"},
    {"Int64Rect", "Min Max", "Int64Point"},
    {"Uint64Rect", "Min Max", "Uint64Point"},
    {"Ray", "Origin Direction", "Vector"},
    {"Ray3f", "Origin Direction", "Vector3f"},
    {"Ray3d", "Origin Direction", "Vector3d"},
    {"PackedNormal", "X Y Z W", "Byte"},
    {"PackedRGB10A2N", "Packed", "Int"},
    {"PackedRGBA16N", "XY ZW", "Int"},
    {"Matrix", "XPlane YPlane ZPlane WPlane", "Plane"},
    {"Matrix44f", "XPlane YPlane ZPlane WPlane", "Plane4f"},
    {"Matrix44d", "XPlane YPlane ZPlane WPlane", "Plane4d"},
    {"TwoVectors", "v1 v2", "Vector"},
    {"RichCurveKey",
     "InterpMode:Byte TangentMode:Byte TangentWeightMode:Byte Time Value ArriveTangent ArriveTangentWeight "
     "LeaveTangent LeaveTangentWeight",
     "Float", Role::None, enginePackage},
    {"SimpleCurveKey", "Time Value", "Float", Role::None, enginePackage},
    {"NavAgentSelector", "PackedBits", "UInt32", Role::None, enginePackage},
    {"Transform", "Rotation:Quat Translation Scale3D", "Vector", Role::Transform},
    {"Transform3f", "Rotation:Quat4f Translation Scale3D", "Vector3f", Role::Transform},
    {"Transform3d", "Rotation:Quat4d Translation Scale3D", "Vector3d", Role::Transform},
});

std::vector<std::string_view> wordsOf(std::string_view text)
{
    std::vector<std::string_view> words;
    for (std::size_t at = 0; at < text.size(); at += words.back().size() + 1)
        words.push_back(text.substr(at, text.find(' ', at) - at));
    return words;
}

void transferTagContainer(Transfer& ar)
{
    ar.field("GameplayTags", "Array(Name)");
}

void transferNetId(Transfer& ar)
{
    if (ar.field("Size", "Int", Decides) > 0) {
        ar.field("Type", "Name");
        ar.field("Contents", "Str", Decides); // Size is this string's length.
    }
}

void transferPerPlatform(Transfer& ar, const char* valueType, const char* mapType)
{
    const bool cooked = ar.field("bCooked", "Bool32", Decides, 1) != 0;
    ar.field("Default", valueType, Primary);
    if (!cooked && ar.goesOnWith("PerPlatform")) // A build without editor data has no such map.
        ar.field("PerPlatform", mapType);
}

void transferInstancedStruct(Transfer& ar)
{
    if (!ar.dialect().versionedInstancedStructs) {
        ar.skipMarker("\xAB\xAB\xAB\xAB");
        ar.field("Version", "Byte", Decides);
    }
    const std::string path = ar.string("StructType", "Name", Decides);
    ar.sizedStruct("Value", std::string_view(path).substr(path.find_last_of('.') + 1));
}

const FixedStruct* findFixedStruct(std::string_view name)
{
    static const auto byName = [] {
        std::map<std::string_view, const FixedStruct*> index;
        for (const FixedStruct& fixed : fixedStructs) {
            for (const std::string_view alias : wordsOf(fixed.names))
                index[alias] = &fixed;
        }
        return index;
    }();
    const auto found = byName.find(name);
    return found == byName.end() ? nullptr : found->second;
}

} // namespace

std::optional<Wire> fixedStruct(std::string_view name, const Dialect& dialect)
{
    const FixedStruct* found = findFixedStruct(name);
    if (found == nullptr)
        return std::nullopt;
    Wire wire{Wire::How::Fixed, found->role};
    for (const std::string_view member : wordsOf(found->members)) {
        const std::size_t colon = member.find(':');
        std::string_view type = colon == std::string_view::npos ? found->type : member.substr(colon + 1);
        if (type == "Real")
            type = dialect.doubles ? "Double" : "Float";
        wire.members.push_back({std::string(member.substr(0, colon)), {std::string(type)}});
    }
    return wire;
}

std::string_view packageOfStruct(std::string_view name)
{
    if (const FixedStruct* found = findFixedStruct(name))
        return found->package;
    return name == "GameplayTagContainer" ? "/Script/GameplayTags"
        : name == "UniqueNetIdRepl"       ? enginePackage
                                          : "";
}

bool isNetVector(std::string_view name)
{
    return name.starts_with("Vector_") && findFixedStruct(name) != nullptr;
}

NativeTransfer variableStruct(std::string_view name)
{
    if (name == "GameplayTagContainer")
        return transferTagContainer;
    if (name == "UniqueNetIdRepl")
        return transferNetId;
    if (name == "InstancedStruct")
        return transferInstancedStruct;
    if (name == "PerPlatformFloat")
        return [](Transfer& ar) { transferPerPlatform(ar, "Float", "Array(PlatformValue(Float))"); };
    if (name == "PerPlatformInt")
        return [](Transfer& ar) { transferPerPlatform(ar, "Int", "Array(PlatformValue(Int))"); };
    if (name == "PerPlatformBool")
        return [](Transfer& ar) { transferPerPlatform(ar, "Bool32", "Array(PlatformValue(Bool32))"); };
    return nullptr;
}

NativeTransfer platformValue(std::string_view valueType)
{
    static constexpr auto entry = [](Transfer& ar, const char* type) {
        ar.field("Platform", "Name", Identifies);
        ar.field("Value", type);
    };
    if (valueType == "Float")
        return [](Transfer& ar) { entry(ar, "Float"); };
    if (valueType == "Int")
        return [](Transfer& ar) { entry(ar, "Int"); };
    return [](Transfer& ar) { entry(ar, "Bool32"); };
}

void transferKindedReference(Transfer& ar)
{
    const std::int64_t kind = ar.field("Kind", "Int", Decides, 1);
    if (kind == 1)
        ar.field("Path", "Str", Primary);
    else if (kind == 0)
        ar.field("Index", "Int");
    else
        ar.fail(Core::tr("reference kind %1 is not known").arg(kind));
}

void transferNumberedReference(Transfer& ar)
{
    ar.field("Path", "Str", Primary);
    ar.field("Number", "Int");
}

void transferDelegate(Transfer& ar)
{
    ar.field("Object", "Object");
    ar.field("FunctionName", "Name");
}

void transferMulticastDelegate(Transfer& ar)
{
    ar.field("InvocationList", "Array(Delegate)");
}

void transferFieldPath(Transfer& ar)
{
    ar.field("Path", "Array(Name)");
    if (ar.dialect().invariantStrings) // The nearest version that we track; the other reading is tried too.
        ar.field("ResolvedOwner", "Object");
}

void transferActorRecord(Transfer& ar)
{
    ar.field("ActorClass", "Str");
    ar.field("ActorName", "Name", Identifies);
    ar.field("ActorTransform", "Transform");
    ar.field("ActorData", "Array(Byte)", HoldsObject);
}

void transferKeyProfile(Transfer& ar)
{
    ar.field("ProfileIdentifier", "Str", Identifies);
    ar.field("ClassPath", "Str");
    ar.field("ObjectPath", "Str");
    ar.field("Mappings", "Array(KeyMapping)");
}

void transferKeyMapping(Transfer& ar)
{
    for (const char* name : {"ActionName", "CurrentKeyName", "InputClassName", "HardwareDeviceIdentifier"})
        ar.field(name, "Name");
    ar.field("PrimaryDeviceType", "Byte");
    ar.field("SupportedFeaturesMask", "Int");
    ar.field("Slot", "Byte");
}

void transferEngineVersion(Transfer& ar)
{
    for (const char* part : {"Major", "Minor", "Patch"})
        ar.field(part, "UInt16");
    ar.field("Changelist", "UInt32");
    ar.field("Branch", "Str");
}

void transferNamedCustomVersion(Transfer& ar)
{
    ar.field("Key", "Guid");
    ar.field("Version", "Int");
    ar.field("FriendlyName", "Str");
}

} // namespace sw::unreal
