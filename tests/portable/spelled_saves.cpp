#include "tests/portable/spelled_saves.h"

#include "tests/support/satisfactory_fixture.h"

namespace sw::test::spelled {

Data properties(std::string_view hero)
{
    using namespace wire;
    const Data item = stringTag("Id", "Lamp", "Name") + intTag("Count", 2) + none();
    const Data greeting = i32(0) + u8(0) + str("Space") + str("Key") + str("Ahoy");
    return intTag("Gold", -7) + stringTag("Hero", hero) + floatTag("Health", 0.1F) + boolTag("Alive", true)
        + tag("Seed", "Int64", i64(1LL << 60)) + tag("Mood", "Enum", str("EMood::Calm"), str("EMood"))
        + tag("Greeting", "Text", greeting) + structTag("At", "Vector", f32(1) + f32(2) + f32(3))
        + structTag("Held", "Item", item) + arrayTag("Scores", "Int", 2, i32(4) + i32(5))
        + structArrayTag("Bag", "Item", 2, item + item)
        + mapTag("Stock", "Name", "Int", 1, str("Oil") + i32(3))
        + mapTag("Shelves", "Int", "Struct", 1, i32(1) + item) + blobTag("Inner", intTag("Count", 1));
}

Data properties54(std::string_view hero)
{
    using namespace wire;
    const Data integer = typeNode("IntProperty");
    const Data text = typeNode("StrProperty");
    const Data vector = typeNode("StructProperty", {typeNode("Vector", {typeNode("/Script/CoreUObject")})});
    constexpr int native = 0x08;
    constexpr int isTrue = 0x10;
    return tag54("Gold", integer, i32(7)) + tag54("Hero", text, str(hero))
        + tag54("Alive", typeNode("BoolProperty"), {}, isTrue)
        + tag54("At", vector, f64(1) + f64(2) + f64(3), native)
        + tag54("Scores", typeNode("ArrayProperty", {integer}), i32(1) + i32(4))
        + tag54("Stock", typeNode("MapProperty", {text, integer}), i32(0) + i32(1) + str("Oil") + i32(3));
}

Data actors(std::string_view gameId)
{
    using namespace wire;
    Data transform;
    for (const float number : {0.F, 0.F, 0.F, 1.F, 10.F, 20.F, 30.F, 1.F, 1.F, 1.F})
        transform += f32(number);
    const auto actor = [&transform](std::string_view name) {
        return str("/Game/Door.Door_C") + str(name) + transform
            + counted(boolTag("bOpen", true) + none() + i32(0));
    };
    return str(gameId) + i64(638'000'000'000'000'000) + i32(2) + actor("Door_1") + actor("Door_2");
}

Data script(std::string_view hero)
{
    Data wide = wire::hex("fffe");
    for (const char letter : "new ScriptObject(Info) {\r\n   Hero = \"" + std::string(hero) + "\";\r\n};\r\n")
        wide += {letter, '\0'};
    return wide;
}

Data plz(const Data& payload)
{
    const Data stream = wire::storedZlib(payload);
    return wire::i32(std::ssize(payload)) + wire::i32(std::ssize(stream)) + "PlZ1" + stream;
}

} // namespace sw::test::spelled
