#include "tests/support/ruled_save.h"

namespace sw::test {

wire::Data ruledSave()
{
    using namespace wire;
    const Data rotation = structTag("Rotation", "Quat", f32(0) + f32(0) + f32(0) + f32(1));
    const Data translation = structTag("Translation", "Vector", f32(1) + f32(2) + f32(3));
    const Data row = stringTag("Label", "First", "Name") + structTag("Born", "DateTime", i64(1)) + none();
    return gvas(stringTag("Who", "Ann", "Name") + tag("Stance", "Enum", str("EStance::Stand"), str("EStance"))
                + tag("Rest", "Enum", str("EStance::Sit"), str("EStance"))
                + tag("Channel", "Byte", str("ECC_Pawn"), str("EChannel"))
                + arrayTag("Stances", "Enum", 1, str("EStance::Stand")) + arrayTag("Moods", "Enum", 0, {})
                + mapTag("ByStance", "Enum", "Int", 1, str("EStance::Stand") + i32(4))
                + mapTag("StanceOf", "Name", "Enum", 1, str("Ann") + str("EStance::Stand"))
                + tag("Names", "Set", i32(0) + i32(1) + str("None"), str("NameProperty"))
                + structTag("Where", "Transform", rotation + translation + none())
                + structTag("Date", "DateTime", i64(638'000'000'000'000'000))
                + tag("Title", "Text", i32(0) + u8(11) + str("/Game/UI/Strings.Strings") + str("Quest_01"))
                + tag("Icon", "SoftObject", str("/Game/A.A") + i32(0))
                + stringTag("Mesh", "/Game/M.M", "Object")
                + structTag("Kind", "GameplayTag", stringTag("TagName", "Item.Key", "Name") + none())
                + structTag("Kinds", "GameplayTagContainer", i32(1) + str("Item.Key"))
                + structArrayTag("Rows", "Row", 1, row) + intTag("Gold", 5) + floatTag("Speed", 1));
}

} // namespace sw::test
