#include "tests/support/hero_save.h"

namespace sw::test {
namespace {

wire::Data partyMember(std::string_view name, int health, const wire::Data& more = {})
{
    return wire::stringTag("Name", name) + wire::intTag("Health", health) + more + wire::none();
}

} // namespace

wire::Data heroSave(bool doubles)
{
    using namespace wire;
    const Data home = doubles ? f64(1) + f64(2) + f64(3) : f32(1) + f32(2) + f32(3);
    const Data party =
        partyMember("Ann", 10, intTag("Level", 2)) + partyMember("Bob", 20) + partyMember("Bob", 30);
    return gvas(intTag("Credits", 100) + floatTag("Speed", 0.1F) + boolTag("Alive", true)
                    + stringTag("Title", "Sir") + tag("Big", "Int64", i64(9'007'199'254'740'993))
                    + intTag("Count_5_0123456789ABCDEF0123456789ABCDEF", 3) + intTag("Slots", 10)
                    + tag("Slots", "Int", i32(12), {}, 2) + intTag("Twice", 1) + intTag("Twice", 2)
                    + intTag("a/b c", 7) + structTag("Home", "Vector", home)
                    + structTag("Tint", "Color", hex("01020304"))
                    + arrayTag("Scores", "Int", 3, i32(5) + i32(6) + i32(7))
                    + arrayTag("Raw", "Byte", 3, hex("0a0b0c"))
                    + tag("Tags", "Set", i32(0) + i32(2) + str("Red") + str("Blue"), str("NameProperty"))
                    + mapTag("Bank", "Name", "Int", 2, str("Gold") + i32(50) + str("Iron") + i32(9))
                    + structArrayTag("Party", "Member", 3, party),
                doubles ? 1009 : 0);
}

wire::Data crowdSave(int members)
{
    wire::Data party;
    for (int number = 0; number < members; ++number)
        party += partyMember('N' + std::to_string(number), number);
    return wire::gvas(wire::structArrayTag("Party", "Member", members, party));
}

} // namespace sw::test
