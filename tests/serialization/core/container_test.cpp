#include "tests/serialization/core/opened.h"

#include "serialization/container/deflate.h"

namespace sw::test::wire {

class ContainerTest : public QObject {
    Q_OBJECT

    static Data image(std::string_view name)
    {
        return gvas(arrayTag("Filler", "Byte", 3000, Data(3000, 'f')) + stringTag("Name", name));
    }
    static std::int64_t sizeOf(const Data& bytes) { return static_cast<std::int64_t>(bytes.size()); }

    static std::string containersOf(const Opened& file)
    {
        std::string names;
        for (const auto& container : file.save.containers)
            names += container->name() + ' ';
        return names;
    }

    /// The file opens, resaves unchanged, and takes a longer string in the same containers.
    static Data edited(const Data& bytes, const std::string& containers)
    {
        Opened file(bytes);
        const bool sound = containersOf(file) == containers && file.written({.reencode = true}) == bytes
            && file.set("Name", "longer") && containersOf(Opened(file.written())) == containers
            && file.writtenPayload() == image("longer");
        return sound ? file.written() : Data();
    }

private slots:
    void chunksOfBothVersions()
    {
        QVERIFY(!edited(chunks(image("a"), 1, 1024), "chunks-v1 ").empty());
        QVERIFY(!edited(chunks(counted(image("a")), 2, 1024), "chunks-v2 length-prefix ").empty());
    }

    void unchangedChunksKeepTheirBytes()
    {
        const Data original = chunks(image("a"), 2, 1024);
        const std::size_t threeChunks = 3 * (49 + 1024 + 11);
        SW_COMPARE_BYTES(edited(original, "chunks-v2 ").substr(0, threeChunks),
                         original.substr(0, threeChunks));
    }

    void oneRecordWithManyBlocksStaysOne()
    {
        const Data plain = image("a");
        const Data first = storedZlib(plain.substr(0, 2048));
        const Data second = storedZlib(plain.substr(2048));
        const Data written = edited(hex("c1832a9e 00000000") + i64(2048) + i64(sizeOf(first + second))
                                        + i64(sizeOf(plain)) + i64(sizeOf(first)) + i64(2048)
                                        + i64(sizeOf(second)) + i64(sizeOf(plain) - 2048) + first + second,
                                    "chunks-v1 ");
        SW_COMPARE_BYTES(written.substr(24, 8), i64(sizeOf(image("longer"))));
    }

    void palworldOnceAndTwice()
    {
        const Data once = storedZlib(image("a"));
        const Data lengths = i32(sizeOf(image("a"))) + i32(sizeOf(once));
        const Data written = edited(lengths + "PlZ1" + once, "palworld-zlib ");
        SW_COMPARE_BYTES(written.substr(0, 12),
                         i32(sizeOf(image("longer"))) + i32(sizeOf(written) - 12) + "PlZ1");
        QVERIFY(!edited(lengths + "PlZ2" + storedZlib(once), "palworld-zlib-twice ").empty());
    }

    void aGameHeaderKeepsItsLengthsAndChecksum()
    {
        const auto header = [](const Data& plain, const Data& packed) {
            return "MAGIC" + i32(sizeOf(plain)) + i32(crc32Of(asBytes(plain))) + i32(sizeOf(packed));
        };
        const Data packed = storedZlib(image("a"));
        const Data original = header(image("a"), packed) + packed;
        const Data written = edited(original, "header+zlib ");
        SW_COMPARE_BYTES(written.substr(0, 17), header(image("longer"), written.substr(17)));
        QVERIFY(Opened(original).save.info.cautions.at(0).text().starts_with("5 bytes around"));
    }

    void gzip()
    {
        const Data plain = image("a");
        const Data stored = storedZlib(plain);
        const Data file = hex("1f8b0800 00000000 0003") + stored.substr(2, stored.size() - 6)
            + i32(crc32Of(asBytes(plain))) + i32(sizeOf(plain));
        QVERIFY(edited(file, "gzip ").starts_with(hex("1f8b08")));
        QCOMPARE(crc32Of(asBytes("123456789")), 0xCBF43926U);
    }

    void whatCannotBeReadIsNamed()
    {
        SW_VERIFY_REFUSED(openSave(slice(i32(10) + i32(4) + "PlM1" + "data")), "Oodle");
        Data oodle = chunks(image("a"));
        oodle[16] = 2;
        SW_VERIFY_REFUSED(openSave(slice(oodle)), "Oodle");
        Data unnamed = chunks(image("a"), 1);
        unnamed[48] = static_cast<char>(0x8C);
        SW_VERIFY_REFUSED(openSave(slice(unnamed)), "Oodle");

        const auto reason = [](const Data& file) { return Opened(file).save.info.undecoded.value().text(); };
        QVERIFY(reason("SQLite format 3" + Data(100, '\0') + "tables").find("SQLite") != std::string::npos);
        Data noise;
        for (std::uint32_t state = 1; noise.size() < 4096; state = state * 1664525 + 1013904223)
            noise += static_cast<char>(state >> 24);
        QVERIFY(reason(noise).find("encrypted") != std::string::npos);
    }

    void lengthsBeforePropertiesAreKeptRight()
    {
        const std::vector<std::function<Data(const Data&)>> wrappers{
            [](const Data& list) { return counted(counted(list)); },
            [](const Data& list) { return counted(list) + str("by hand") + i32(7); },
            [](const Data& list) { return str("Settings_C") + list; },
            [](const Data& list) { return "HDR" + i32(sizeOf(list) + 11) + i32(1) + list; },
            [](const Data& list) {
                return "GSWU" + i32(1) + counted(gvas(list.substr(0, list.size() - 13)));
            },
            [](const Data& list) {
                return gvas({}).substr(0, gvas({}).size() - 13) + str("VERSION") + i32(3) + counted(list);
            },
        };
        for (const auto& wrap : wrappers) {
            Opened file(wrap(stringTag("Name", "a") + none() + i32(0)));
            SW_VERIFY_OK(file.set("Name", "longer"));
            SW_COMPARE_BYTES(file.written(), wrap(stringTag("Name", "longer") + none() + i32(0)));
        }
    }

    void byteArraysAreFoundAmongUnknownRecords()
    {
        const auto save = [](std::string_view name) {
            const auto record = [](std::string_view text) {
                return str("Thing") + f32(1) + counted(stringTag("Name", text) + none() + i32(0));
            };
            return i32(2) + record("first") + record(name) + i32(9);
        };
        Opened file(save("a"));
        QCOMPARE(file.save.info.cautions.size(), 1U);
        SW_VERIFY_OK(file.set("3/Name", "longer"));
        SW_COMPARE_BYTES(file.written(), save("longer"));
    }
};

SW_TEST(ContainerTest)

} // namespace sw::test::wire

#include "container_test.moc"
