#include "serialization/satisfactory/game_types.h"

#include "serialization/unreal/gvas_header.h"
#include "serialization/unreal/wire.h"

#include <array>

namespace sw::satisfactory {
namespace {

using unreal::Decides;
using unreal::Identifies;
using unreal::Transfer;
using unreal::Wire;

void transferReference(Transfer& ar)
{
    ar.field("LevelName", "Str");
    ar.field("PathName", "Str", unreal::Primary);
}

void transferItemWithState(Transfer& ar)
{
    ar.field("ItemClass", "Object", unreal::Primary);
    if (ar.field("HasState", "Bool32", Decides) != 0) {
        ar.field("StateType", "Object");
        ar.sizedStruct("State", "ItemState");
    }
}

void transferItemWithActor(Transfer& ar)
{
    ar.field("ItemClass", "Object", unreal::Primary);
    ar.field("StateActor", "Object");
}

void transferTrackPosition(Transfer& ar)
{
    ar.field("Track", "Object");
    ar.field("Offset", "Float");
    ar.field("Forward", "Float");
}

void transferClientIdentity(Transfer& ar)
{
    ar.field("OfflineId", "Str");
    ar.field("AccountIds", "Array(AccountId)");
}

void transferAccountId(Transfer& ar)
{
    ar.field("Platform", "Byte", Identifies);
    ar.field("Id", "Array(Byte)");
}

void transferVersionData(Transfer& ar)
{
    for (const char* version : {"DataVersion", "PackageVersionUE4", "PackageVersionUE5", "LicenseeVersion"})
        ar.field(version, "Int", Decides);
    ar.field("EngineVersion", "EngineVersion");
    ar.field("CustomVersions", "Array(CustomVersion)");
}

void transferGrid(Transfer& ar)
{
    ar.field("Name", "Str", Identifies);
    ar.field("CellSize", "Int");
    ar.field("Hash", "UInt32");
    ar.field("Cells", "Array(GridCell)");
}

void transferGridCell(Transfer& ar)
{
    ar.field("Name", "Str", Identifies);
    ar.field("Hash", "UInt32");
}

void transferLevelActors(Transfer& ar)
{
    ar.field("Name", "Str", Identifies);
    ar.field("Actors", "Array(Object)");
}

void transferItemCost(Transfer& ar)
{
    ar.field("ItemClass", "Object");
    ar.field("Amount", "Int");
}

Wire fixedWire(std::vector<Wire::Member> members, Role role = Role::None)
{
    return {.how = Wire::How::Fixed, .role = role, .members = std::move(members)};
}

class GameTypes final : public unreal::GameStructs {
public:
    explicit GameTypes(std::int32_t version)
        : m_version(version)
    {
    }

    std::optional<Wire> find(const TypeName& type) const override
    {
        if (type.name == "Struct")
            return findStruct(type.parameter(0).name);
        if (type.name == "Object" || type.name == "Interface" || type.name == "Class"
            || type.name == "WeakObject")
            return Wire::native(transferReference, Role::Reference);
        if (type.name == "Transform")
            return fixedWire(
                {{"Rotation", {"Quat4f"}}, {"Translation", {"Vector3f"}}, {"Scale3D", {"Vector3f"}}},
                Role::Transform);
        static const std::map<std::string_view, unreal::NativeTransfer> records{
            {"AccountId", transferAccountId},
            {"VersionData", transferVersionData},
            {"Grid", transferGrid},
            {"GridCell", transferGridCell},
            {"LevelActors", transferLevelActors},
            {"ItemCost", transferItemCost},
        };
        const auto record = records.find(type.name);
        return record == records.end() ? std::nullopt : std::optional(Wire::native(record->second));
    }

private:
    std::optional<Wire> findStruct(std::string_view name) const
    {
        if (name == "InventoryItem")
            return Wire::native(m_version >= ItemStates ? transferItemWithState : transferItemWithActor);
        if (name == "FluidBox")
            return fixedWire({{"Content", {"Float"}}});
        if (name == "RailroadTrackPosition")
            return Wire::native(transferTrackPosition);
        if (name == "ClientIdentityInfo")
            return Wire::native(transferClientIdentity);
        if (name == "PlayerInfoHandle")
            return fixedWire(
                {{"ServiceProvider", {"Byte"}}, {"Index", {m_version >= WidePlayerIndex ? "Int" : "Byte"}}});
        if (name == "UniqueNetIdRepl")
            return Wire();
        return std::nullopt;
    }

    std::int32_t m_version;
};

} // namespace

unreal::Dialect dialectOf(std::int32_t version, ByteView versionData)
{
    constexpr std::int32_t lastUe4 = 522;
    constexpr std::int32_t ue53 = 1009;
    constexpr std::int32_t ue56 = 1017;
    const bool recorded = version >= VersionData && !versionData.empty();
    const std::int32_t ue5 = recorded ? load<std::int32_t>(versionData.data() + 8)
        : version >= VersionData      ? ue56
        : version >= Unreal5          ? ue53
                                      : 0;
    unreal::Dialect dialect = unreal::Dialect::ofPackage(lastUe4, ue5);
    if (recorded)
        unreal::applyCustomVersions(dialect, versionData);

    static const auto* const types =
        new std::array{GameTypes(0), GameTypes(ItemStates), GameTypes(WidePlayerIndex)};
    dialect.game = &(*types)[version >= WidePlayerIndex ? 2 : version >= ItemStates ? 1 : 0];
    return dialect;
}

ByteView takeVersionData(Reader& in)
{
    constexpr std::uint32_t versionsAndEngine = 16 + 10;
    constexpr std::uint32_t customVersionSize = 20;
    const std::uint32_t begin = in.offset();
    in.skip(versionsAndEngine);
    in.skipString();
    in.skip(std::uint64_t{in.readCount(customVersionSize)} * customVersionSize);
    return in.ok() ? in.since(begin) : ByteView();
}

bool transferObjectHeader(Transfer& ar, std::int32_t levelVersion)
{
    const bool isActor = ar.field("IsActor", "Bool32", Decides) != 0;
    ar.field("ClassName", "Str");
    ar.field("LevelName", "Str");
    ar.field("PathName", "Str", Identifies);
    if (levelVersion >= ObjectFlags)
        ar.field("Flags", "UInt32");
    if (isActor) {
        ar.field("NeedsTransform", "Bool32");
        ar.field("Transform", "Transform");
        ar.field("PlacedInLevel", "Bool32");
    } else {
        ar.field("OuterPathName", "Str");
    }
    return isActor;
}

void transferActorLinks(Transfer& ar)
{
    ar.field("Parent", "Object");
    ar.field("Components", "Array(Object)");
}

} // namespace sw::satisfactory
