#include "serialization/layout/engine_types.h"

#include "serialization/cpp/lexer.h"

#include <array>

namespace sw::layout {
namespace {

using cpp::isListed;

/// The engine's structs as `<<` writes them. FReal is a float before UE5 and a double from then on.
constexpr std::string_view engineStructs = R"(
struct FVector { FReal X, Y, Z; };
struct FVector2D { FReal X, Y; };
struct alignas(16) FVector4 { FReal X, Y, Z, W; };
struct FRotator { FReal Pitch, Yaw, Roll; };
struct alignas(16) FQuat { FReal X, Y, Z, W; };
struct alignas(16) FPlane { FReal X, Y, Z, W; };
struct FSphere { FVector Center; FReal W; };
struct FTransform { FQuat Rotation; FVector Translation, Scale3D; };
struct FMatrix { FPlane XPlane, YPlane, ZPlane, WPlane; };
struct FBox { FVector Min, Max; uint8 IsValid; };
struct FBox2D { FVector2D Min, Max; uint8 bIsValid; };
struct FTwoVectors { FVector v1, v2; };
struct FBoxSphereBounds { FVector Origin, BoxExtent; FReal SphereRadius; };
struct FIntPoint { int32 X, Y; };
struct FIntVector { int32 X, Y, Z; };
struct FIntVector2 { int32 X, Y; };
struct FIntVector4 { int32 X, Y, Z, W; };
struct FUintVector { uint32 X, Y, Z; };
struct FInt64Vector { int64 X, Y, Z; };
struct FIntRect { FIntPoint Min, Max; };
struct FColor { uint8 B, G, R, A; };
struct FLinearColor { float R, G, B, A; };
struct FFrameNumber { int32 Value; };
struct FGameplayTag { FName TagName; };
struct FPrimaryAssetId { FName PrimaryAssetType, PrimaryAssetName; };
struct FEngineVersion { uint16 Major, Minor, Patch; uint32 Changelist; FString Branch; };
struct FPackageFileVersion { int32 FileVersionUE4, FileVersionUE5; };
struct FDataTableRowHandle { UDataTable* DataTable; FName RowName; };
struct FCurveTableRowHandle { UCurveTable* CurveTable; FName RowName; };
struct FTopLevelAssetPath { FName PackageName, AssetName; };
struct FPrimaryAssetType { FName Name; };
struct FKey { FName KeyName; };
struct FInputActionKeyMapping { FName ActionName; uint8 bShift : 1, bCtrl : 1, bAlt : 1, bCmd : 1; FKey Key; };
struct FInputAxisKeyMapping { FName AxisName; float Scale; FKey Key; };
struct FInstancedStaticMeshInstanceData { FMatrix Transform; };
struct FRandomStream { int32 InitialSeed, Seed; };
struct FFloatInterval { float Min, Max; };
struct FInt32Interval { int32 Min, Max; };
struct FUintPoint { uint32 X, Y; };
struct FInt64Point { int64 X, Y; };
struct FFrameRate { int32 Numerator, Denominator; };
struct FFrameTime { FFrameNumber FrameNumber; float SubFrame; };
struct FGameplayAttributeData { float BaseValue, CurrentValue; };
using FInt32Point = FIntPoint;
using FInt32Vector = FIntVector;
using FIntVector3 = FIntVector;
using FVector_NetQuantize = FVector;
using FVector_NetQuantize10 = FVector;
using FVector_NetQuantize100 = FVector;
using FVector_NetQuantizeNormal = FVector;
using FGameplayTagContainer = TArray<FName>;
constexpr int32 INDEX_NONE = -1, MAX_int32 = 0x7FFFFFFF, MAX_uint8 = 255, MAX_uint16 = 65535;
)";

constexpr std::string_view byteTypes = "uint8 uint8_t char ANSICHAR UTF8CHAR BYTE std::uint8_t std::byte";
constexpr std::string_view softTypes =
    "FSoftObjectPath FSoftClassPath FStringAssetReference FStringClassReference "
    "TSoftObjectPtr TSoftClassPtr TAssetPtr TAssetSubclassOf FSoftObjectPtr";

} // namespace

std::string_view engineSource()
{
    return engineStructs;
}

std::optional<Primitive> primitiveNamed(std::string_view name)
{
    constexpr std::array<std::pair<Primitive, std::string_view>, 19> names{{
        {Primitive::Bool32, "bool"},
        {Primitive::Int8, "int8 int8_t"},
        {Primitive::Int16, "int16 int16_t"},
        {Primitive::Int32, "int32 int32_t"},
        {Primitive::Int64, "int64 int64_t"},
        {Primitive::UInt8, byteTypes},
        {Primitive::UInt16, "uint16 uint16_t TCHAR WIDECHAR UCS2CHAR"},
        {Primitive::UInt32, "uint32 uint32_t"},
        {Primitive::UInt64, "uint64 uint64_t SIZE_T size_t"},
        {Primitive::Float, "float"},
        {Primitive::Double, "double"},
        {Primitive::Guid, "FGuid"},
        {Primitive::DateTime, "FDateTime"},
        {Primitive::Timespan, "FTimespan"},
        {Primitive::String, "FString"},
        {Primitive::Name, "FName"},
        {Primitive::ObjectPath, "TObjectPtr TWeakObjectPtr TSubclassOf TScriptInterface FWeakObjectPtr"},
        {Primitive::Utf8String, "FUtf8String"},
        {Primitive::AnsiString, "FAnsiString"},
    }};
    for (const auto& [primitive, spellings] : names) {
        if (isListed(name.starts_with("std::int") || name.starts_with("std::uint") ? name.substr(5) : name,
                     spellings))
            return primitive;
    }
    return std::nullopt;
}

std::string anyWidthName(const std::string& name)
{
    const std::string stem =
        name.ends_with('f') || name.ends_with('d') ? name.substr(0, name.size() - 1) : "";
    if (isListed(stem, "FVector3 FRotator3 FQuat4 FPlane4 FTransform3 FBox3 FSphere3 FBoxSphereBounds3"))
        return stem.substr(0, stem.size() - 1);
    if (isListed(stem, "FVector2 FBox2"))
        return stem + 'D';
    return stem == "FVector4" ? stem : stem == "FMatrix44" ? "FMatrix" : "";
}

Role roleOfStruct(const std::string& name)
{
    if (isListed(name,
                 "FVector FVector2D FVector4 FPlane FIntPoint FIntVector FIntVector2 FIntVector4 FUintVector "
                 "FInt64Vector"))
        return Role::Vector;
    if (isListed(name, "FColor FLinearColor"))
        return Role::Color;
    return name == "FRotator"  ? Role::Rotator
        : name == "FQuat"      ? Role::Quaternion
        : name == "FTransform" ? Role::Transform
                               : Role::None;
}

bool isEngineValueType(const std::string& name)
{
    return primitiveNamed(name) || isListed(name, "FText TArray TArray64 TMap TSet TOptional TEnumAsByte");
}

bool isByteType(std::string_view name)
{
    return isListed(name, byteTypes);
}

bool isRunTimeType(std::string_view name)
{
    return isListed(name,
                    "TDelegate TMulticastDelegate FScriptDelegate FMulticastScriptDelegate FSimpleDelegate "
                    "FSimpleMulticastDelegate "
                    "FTimerDelegate FDelegateHandle FTimerHandle TFunction TUniqueFunction FCriticalSection");
}

std::optional<TypeName> taggedValueType(const std::string& name)
{
    if (name == "FText" || isSoftPathType(name))
        return TypeName{name == "FText" ? "Text" : "SoftObject"};
    if (name == "FScriptDelegate" || name == "FMulticastScriptDelegate")
        return TypeName{name == "FScriptDelegate" ? "Delegate" : "MulticastDelegate"};
    return name == "FUniqueNetIdRepl" ? std::optional(TypeName::ofStruct("UniqueNetIdRepl")) : std::nullopt;
}

bool isSoftPathType(std::string_view name)
{
    return isListed(name, softTypes);
}

} // namespace sw::layout
