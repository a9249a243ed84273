#include "tests/support/satisfactory_fixture.h"

namespace sw::test::wire {
namespace {

Data counted64(const Data& bytes)
{
    return i64(static_cast<std::int64_t>(bytes.size())) + bytes;
}

Data worldPath(std::string_view name)
{
    return "Persistent_Level:PersistentLevel." + Data(name);
}

Data worldReference(std::string_view name)
{
    return str("Persistent_Level") + str(worldPath(name));
}

Data actorHeader(std::string_view name, float x)
{
    const Data rotation = f32(0) + f32(0) + f32(0) + f32(1);
    const Data scale = f32(1) + f32(1) + f32(1);
    return i32(1) + str("/Game/Test/Build_" + Data(name) + ".Build_C") + worldReference(name) + i32(8)
        + i32(1) + rotation + f32(x) + f32(0) + f32(0) + scale + i32(0);
}

Data objectBody(const Data& links, const Data& properties)
{
    return i32(52) + i32(0) + counted(links + properties + none() + i32(0));
}

} // namespace

Data storedZlib(const Data& plain)
{
    constexpr std::size_t longestBlock = 0xFFFF;
    Data stream = hex("7801");
    std::size_t at = 0;
    do {
        const Data block = plain.substr(at, longestBlock);
        at += block.size();
        const auto size = static_cast<std::int64_t>(block.size());
        stream += u8(at == plain.size() ? 1 : 0) + i32(size | (~size << 16)) + block;
    } while (at < plain.size());
    int low = 1;
    int high = 0;
    for (const char byte : plain) {
        low = (low + static_cast<Byte>(byte)) % 65521;
        high = (high + low) % 65521;
    }
    return stream + u8(high >> 8) + u8(high) + u8(low >> 8) + u8(low);
}

Data chunks(const Data& plain, int version, std::size_t blockSize)
{
    Data file;
    for (std::size_t at = 0; at < plain.size(); at += blockSize) {
        const Data block = plain.substr(at, blockSize);
        const Data packed = storedZlib(block);
        const Data sizes =
            i64(static_cast<std::int64_t>(packed.size())) + i64(static_cast<std::int64_t>(block.size()));
        file += hex(version == 2 ? "c1832a9e 22222222" : "c1832a9e 00000000");
        file += i64(static_cast<std::int64_t>(blockSize)) + (version == 2 ? u8(3) : Data());
        file += sizes;
        file += sizes;
        file += packed;
    }
    return file;
}

Data satisfactoryHeader()
{
    return i32(14) + i32(52) + i32(400000) + str("Slot") + str("Persistent_Level") + str("?startloc=Test")
        + str("Session") + i32(60) + i64(638'000'000'000'000'000) + u8(0) + i32(40) + str("") + i32(0)
        + str("id") + i32(1) + i32(1) + Data(16, '\0') + i32(0);
}

Data satisfactoryBody(std::string_view label, bool withLamp)
{
    const Data noReference = str("") + str("");
    const Data count = i32(withLamp ? 3 : 2);
    const Data headers = count + actorHeader("Crate", 100) + i32(0) + str("/Script/Test.Storage")
        + worldReference("Crate.Storage") + i32(8) + str(worldPath("Crate"))
        + (withLamp ? actorHeader("Lamp", 200) : Data());
    const Data bodies = count
        + objectBody(noReference + i32(1) + worldReference("Crate.Storage"), intTag("mCount", 7))
        + objectBody({}, stringTag("mLabel", label))
        + (withLamp ? objectBody(noReference + i32(0), boolTag("mLit", true)) : Data());
    const Data grids = i32(1) + str("MainGrid") + i32(12800) + i32(1) + i32(1) + str("Cell") + i32(2);
    const Data emptyLevel = str("Cell") + counted64(i32(0)) + counted64(i32(0)) + i32(52) + i32(0);
    return counted64(grids + i32(1) + emptyLevel + counted64(headers) + counted64(bodies) + i32(0) + i32(0));
}

Data satisfactorySave()
{
    return satisfactoryHeader() + chunks(satisfactoryBody());
}

} // namespace sw::test::wire
