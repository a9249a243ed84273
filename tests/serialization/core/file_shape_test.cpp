#include "tests/serialization/core/opened.h"

#include "serialization/container/deflate.h"

namespace sw::test::wire {

/// What a game's own code relies on around the properties: records, lengths, offsets and checksums.
class FileShapeTest : public QObject {
    Q_OBJECT

    using Sizes = std::vector<std::int64_t>;

    static Data object(const Data& properties) { return properties + none() + i32(0); }
    static Data hero(std::string_view title) { return intTag("Gold", 12) + stringTag("Title", title); }
    static Data crc(const Data& bytes) { return i32(crc32Of(asBytes(bytes))); }

    /// The plain size of each version 1 record from `at` on. `at` moves past them.
    static Sizes recordsOf(const Data& file, std::size_t& at)
    {
        Sizes sizes;
        const auto number = [&](std::size_t offset) {
            return load<std::int64_t>(asBytes(file).data() + at + offset);
        };
        while (at < file.size() && file.substr(at, 4) == hex("c1832a9e")) {
            sizes.push_back(number(24));
            at += static_cast<std::size_t>(32 + 16 * ((number(24) + number(8) - 1) / number(8)) + number(16));
        }
        return sizes;
    }
    static Sizes recordsOf(const Data& file, std::size_t&& at = 0) { return recordsOf(file, at); }

    static Data retitled(const Data& file, const std::string& title)
    {
        Opened opened(file);
        return opened.at("Title") && opened.set("Title", title) ? opened.written() : "no Title";
    }

private slots:
    void aDirectCallStaysOneRecord()
    {
        const Data before = gvas(hero("a"));
        const Data after = gvas(hero(Data(1100, 'b')));
        const Data written = retitled(i32(std::ssize(before)) + chunks(before, 1, 1024), Data(1100, 'b'));
        SW_COMPARE_BYTES(written.substr(0, 4), i32(std::ssize(after)));
        QCOMPARE(recordsOf(written, 4), Sizes{std::ssize(after)});
    }

    void aProxyStartsAnotherRecord()
    {
        const Data written = retitled(chunks(counted(gvas(hero("a"))), 1, 1024), Data(1100, 'b'));
        QCOMPARE(recordsOf(written), (Sizes{1024, std::ssize(gvas(hero(Data(1100, 'b')))) + 4 - 1024}));
    }

    void aGameThatCutsItsOwnRecordsKeepsTheirSize()
    {
        const Data plain = gvas(hero(Data(2100, 'a')));
        const Data file = chunks(plain.substr(0, 1024), 1) + chunks(plain.substr(1024, 1024), 1)
            + chunks(plain.substr(2048), 1);
        QCOMPARE(recordsOf(retitled(file, Data(2110, 'a'))),
                 (Sizes{1024, 1024, std::ssize(plain) + 10 - 2048}));
    }

    void aBoundaryBetweenCallsFollowsTheEdits()
    {
        const auto calls = [](std::string_view title, std::string_view name) {
            return std::array{object(hero(title)), object(stringTag("Name", name)),
                              object(intTag("Last", 1))};
        };
        const auto before = calls("Squire", "a");
        Opened file(chunks(before[0], 1) + chunks(before[1], 1) + chunks(before[2], 1));
        SW_VERIFY_OK(file.set("Title", "Sir"));
        SW_VERIFY_OK(file.set("@lists/0/Name", "much longer"));
        const auto after = calls("Sir", "much longer");
        for (const bool reencode : {false, true})
            QCOMPARE(recordsOf(file.written({.reencode = reencode})),
                     (Sizes{std::ssize(after[0]), std::ssize(after[1]), std::ssize(after[2])}));
        SW_COMPARE_BYTES(file.writtenPayload(), after[0] + after[1] + after[2]);
    }

    void onlyTheFirstStreamsSizesChange()
    {
        const auto entry = [](const Data& packed, const Data& plain) {
            return i32(0) + str("Road") + i32(std::ssize(packed) + 4) + i32(std::ssize(plain)) + packed;
        };
        const Data plain = gvas(hero("Squire"));
        const Data second = entry(chunks(plain, 1), plain); // Its sizes equal the first's.
        // So does the length of the text.
        const Data lead = "SAVE" + counted(Data(plain.size(), 'j'));
        const Data written = retitled(lead + second + second, "a longer title");
        const std::size_t begin = written.find(hex("c1832a9e"));
        std::size_t end = begin;
        recordsOf(written, end);
        SW_COMPARE_BYTES(
            written, lead + entry(written.substr(begin, end - begin), gvas(hero("a longer title"))) + second);
    }

    void wordsAroundAStreamAreKeptRight()
    {
        const std::vector<std::function<Data(const Data&)>> frames{
            [](const Data& packed) { return "HEAD" + i32(std::ssize(packed) + 8) + packed + "tail"; },
            [](const Data& packed) { return "HEAD" + i32(7) + packed + crc("HEAD" + i32(7) + packed); },
            [](const Data& packed) { return crc(counted(packed)) + counted(packed); },
            [](const Data& packed) {
                return "HEAD" + i32(7) + packed + i32(std::ssize(packed)) + crc(packed);
            },
        };
        const Data plain = gvas(hero("a"));
        for (const auto& frame : frames) {
            for (const Data& packed : {storedZlib(plain), chunks(plain)}) {
                const Data original = frame(packed);
                const Data written = retitled(original, "longer");
                QVERIFY2(written.size() > 100, written.c_str());
                SW_COMPARE_BYTES(
                    written, frame(written.substr(8, written.size() - (original.size() - packed.size()))));
                QCOMPARE(Opened(written).text("Title"), "longer");
            }
        }
    }

    void checksumsOfPlainPropertiesAreKeptRight()
    {
        const std::vector<std::function<Data(const Data&)>> files{
            [](const Data& tags) { return gvas(tags) + crc(gvas(tags)); },
            [](const Data& tags) { return "CMTA" + gvas(tags) + crc(gvas(tags)); },
            [](const Data& tags) { return "CMTA" + gvas(tags) + crc("CMTA" + gvas(tags)); },
            [](const Data& tags) { return "CMTA" + crc(counted(object(tags))) + counted(object(tags)); },
            [](const Data& tags) { return "CMTA" + counted(object(tags) + crc(object(tags))); },
            [](const Data& tags) { return object(tags) + crc(object(tags)); },
            [](const Data& tags) { return gvas(tags) + i32(0x12345678); }, // No checksum, so it stays.
        };
        for (const auto& file : files)
            SW_COMPARE_BYTES(retitled(file(hero("Squire")), "Knight errant"), file(hero("Knight errant")));
        QVERIFY(Opened(files[0](hero("a"))).save.info.cautions.empty());
    }

    void anObjectTableKeepsItsOffsets()
    {
        const auto save = [](const Data& first, const Data& third) {
            const std::array lists{object(first) + "own data", object({}), object(third),
                                   object(intTag("Last", 1))};
            const auto row = [](std::size_t offset) {
                return Data(16, '\0') + str("Thing") + i32(0) + i32(1) + str("Thing_0") + Data(12, '\0')
                    + i32(static_cast<std::int64_t>(offset)) + i32(0);
            };
            Data table = i32(6) + i32(4);
            Data body;
            for (const Data& list : lists) {
                table += row(8 + 4 * row(0).size() + body.size());
                body += list;
            }
            return table + body;
        };
        Opened file(save(hero("Squire"), stringTag("Name", "a")));
        QCOMPARE(file.text("@lists/2/Last"), "1");
        SW_VERIFY_OK(file.set("Title", "Knight errant"));
        SW_VERIFY_OK(file.set("@lists/1/Name", "longer"));
        SW_COMPARE_BYTES(file.written(), save(hero("Knight errant"), stringTag("Name", "longer")));
        file.remove("Gold");
        file.remove("@lists/1/Name");
        SW_COMPARE_BYTES(file.written(), save(stringTag("Title", "Knight errant"), {}));
    }

    void aStreamAmongPropertiesDoesNotHinderAnEdit()
    {
        const Data stream = storedZlib(Data(3000, 'f'));
        const auto save = [&](std::string_view title) {
            return object(arrayTag("Fog", "Byte", static_cast<int>(stream.size()), stream) + hero(title));
        };
        SW_COMPARE_BYTES(retitled(save("a"), "longer"), save("longer"));
    }

    void whatShrinksIsStillReadAsItWas()
    {
        const Data own(300, '\7');
        SW_COMPARE_BYTES(retitled(own + object(hero(Data(400, 'a'))), "a"), own + object(hero("a")));
        QVERIFY(retitled("HEAD" + storedZlib(gvas(hero(Data(400, 'a')))) + own, "a").ends_with(own));
    }
};

SW_TEST(FileShapeTest)

} // namespace sw::test::wire

#include "file_shape_test.moc"
