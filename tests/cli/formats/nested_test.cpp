#include "tests/cli/support/cli.h"
#include "tests/support/files.h"
#include "tests/support/hero_save.h"
#include "tests/support/satisfactory_fixture.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

namespace sw::test::wire {

class NestedTest : public QObject {
    Q_OBJECT

    static Data byteArray(std::string_view name, const Data& bytes)
    {
        return arrayTag(name, "Byte", static_cast<int>(bytes.size()), bytes);
    }

    static Data inner(std::string_view hero) { return stringTag("Hero", hero) + intTag("Gold", 5) + none(); }

    static Data twoStreams()
    {
        return gvas(byteArray("Packed", storedZlib(inner("Ann")))
                    + intTag("PackedSize", static_cast<int>(inner("Ann").size()))
                    + byteArray("Other", chunks(inner("Bobby"))) + intTag("Crc32", 1234));
    }

private slots:
    void onlyTheChangedStreamIsPackedAgain()
    {
        const CliFolder folder;
        folder.put("a.sav", twoStreams());
        QCOMPARE(folder.run({"find", "a.sav", "Bobby"}).out, "Other/Hero\n");
        const CliRun run = folder.run({"set", "a.sav", "Packed/Hero=Annabel", "-o", "b.sav"});
        SW_VERIFY_EXIT(run, 0);
        QVERIFY2(run.err.contains("Crc32") && run.err.contains("checksum"), qPrintable(run.err));
        QVERIFY(folder.read("b.sav").find(byteArray("Other", chunks(inner("Bobby")))) != Data::npos);
        QCOMPARE(folder.get("b.sav", "PackedSize").toULong(), inner("Annabel").size());

        SW_VERIFY_EXIT(folder.run({"extract", "b.sav", "Packed", "-o", "packed.z"}), 0);
        const QByteArray stream = QByteArray::fromStdString(folder.read("packed.z"));
        QCOMPARE(qUncompress(QByteArray::fromHex("00001000") + stream).toStdString(), inner("Annabel"));
        QVERIFY(folder.run({"diff", "a.sav", "b.sav"}).out.contains("~ Packed/Hero: \"Ann\" -> \"Annabel\""));
    }

    void aStreamInAStreamIsEdited()
    {
        const CliFolder folder;
        folder.put("a.sav",
                   chunks(gvas(byteArray("Outer",
                                         storedZlib(byteArray("Inner", chunks(inner("Ann"), 1)) + none())))));
        SW_VERIFY_EXIT(folder.run({"set", "a.sav", "Outer/Inner/Hero=Annabel", "--in-place"}), 0);
        QCOMPARE(folder.get("a.sav", "Outer/Inner/Hero"), "Annabel");
    }

    void anArrayGivenAsHexStillImportsAndApplies()
    {
        const CliFolder folder;
        folder.put("a.sav", twoStreams());
        const std::string digits = toHex(asBytes(storedZlib(inner("Cyd"))));
        folder.put("hex.scenario", "set Packed = " + digits + "\nexpect Packed == " + digits);
        SW_VERIFY_EXIT(folder.run({"apply", "hex.scenario", "a.sav", "-o", "applied.sav"}), 0);
        QCOMPARE(folder.get("applied.sav", "Packed/Hero"), "Cyd");
        QCOMPARE(folder.get("applied.sav", "Packed").toStdString(), digits);

        QJsonObject exported = QJsonDocument::fromJson(folder.run({"export", "a.sav"}).out.toUtf8()).object();
        QJsonObject root = exported["root"].toObject();
        root["Packed"] = QString::fromStdString(digits);
        exported["root"] = root;
        folder.put("hex.json", QJsonDocument(exported).toJson().toStdString());
        SW_VERIFY_EXIT(folder.run({"import", "a.sav", "hex.json", "-o", "imported.sav"}), 0);
        QCOMPARE(folder.read("imported.sav"), folder.read("applied.sav"));
    }

    void theLimitCountsAllThatIsUnpacked()
    {
        const CliFolder folder;
        const Data zeros = qCompress(QByteArray(60'000, '\0')).mid(4).toStdString();
        folder.put("a.sav", gvas(byteArray("A", zeros) + byteArray("B", zeros)));
        SW_VERIFY_EXIT(folder.run({"info", "a.sav", "--max-payload", "130000"}), 0);
        SW_VERIFY_EXIT(folder.run({"info", "a.sav", "--max-payload", "100000"}), 2);
    }

    void unreadBytesAreCountedNamedAndSearched()
    {
        const CliFolder folder;
        const Data database =
            "SQLite format 3" + Data(400, '\0') + "Annabel" + hex("00 4200 6f00 6200 6200 7900");
        folder.put("a.sav", gvas(byteArray("Quests", database) + byteArray("Small", hex("010203"))));
        const QJsonObject info = folder.info("a.sav");
        QCOMPARE(info["opaqueBytes"].toInt(), 0);
        QCOMPARE(info["unreadBytes"].toInteger(), std::ssize(database));
        QVERIFY(folder.run({"list", "a.sav", "Quests"}).out.contains("SQLite"));
        QCOMPARE(folder.run({"find", "a.sav", "Annabel"}).out, "Quests\n");
        QCOMPARE(folder.run({"find", "a.sav", "Bobby"}).out, "Quests\n");

        SW_VERIFY_EXIT(folder.run({"extract", "a.sav", "Quests", "-o", "quests.db"}), 0);
        QCOMPARE(folder.read("quests.db"), database);
        folder.put("quests.db", database + "more");
        SW_VERIFY_EXIT(folder.run({"inject", "a.sav", "Quests", "quests.db", "--in-place"}), 0);
        QCOMPARE(folder.read("a.sav"),
                 gvas(byteArray("Quests", database + "more") + byteArray("Small", hex("010203"))));
    }

    void whatIsNoSaveIsNamedAndGetsNoLayout()
    {
        const CliFolder folder;
        Data scrambled = crowdSave(100);
        for (std::size_t at = 0; at < scrambled.size(); ++at)
            scrambled[at] = static_cast<char>(scrambled[at] ^ "s3cr#tK"[at % 7]);
        for (const auto& [bytes, word] :
             {std::pair{Data(R"({"level": 3, "name": "Ann"})"), "JSON"},
              {hex("89504e470d0a1a0a 0000000d") + "IHDR" + Data(40, '\1') + "IEND" + i32(0), "PNG"},
              {scrambled, "XOR"}}) {
            folder.put("a.sav", bytes);
            const QString reason = folder.info("a.sav")["undecoded"].toString();
            QVERIFY2(reason.contains(word) && !reason.contains("layout"), qPrintable(reason));
        }
    }

    void theHiddenDataCasesAreEditable()
    {
        SW_REQUIRE_CORPUS();
        const CliFolder folder;
        for (const char* name : {"zlib-array", "chunks-array", "lz4-block", "oodle-array", "oodle-chunks"}) {
            const QString file = sharedFile(QStringLiteral("cases/%1.sav").arg(name));
            SW_VERIFY_EXIT(folder.run({"resave", file, "--reencode", "-o", "same.sav"}), 0);
            SW_VERIFY_EXIT(folder.run({"diff", file, "same.sav"}), 0);
            const QString path = file.contains("oodle") ? "Gold" : "**/Door7";
            SW_VERIFY_EXIT(folder.run({"remove", file, path, "-o", "b.sav"}), 0);
            SW_VERIFY_EXIT(folder.run({"get", "b.sav", path}), 1);
        }
        SW_VERIFY_EXIT(folder.run({"set", sharedFile("cases/two-streams.sav"),
                                   "@streams/0/Title=Knight errant", "-o", "b.sav"}),
                       0);
        QCOMPARE(folder.run({"get", "b.sav", "**/Title"}).lines(), (QStringList{"Squire", "Knight errant"}));
    }

    void aRealStreamInAnArrayKeepsItsSize()
    {
        SW_REQUIRE_CORPUS();
        const CliFolder folder;
        SW_VERIFY_EXIT(folder.run({"add", corpusFile("games/fallenorder-SaveGame00.sav"),
                                   "CompressedActorRecords/Luck=7", "--type", "Int", "-o", "b.sav"}),
                       0);
        SW_VERIFY_EXIT(folder.run({"extract", "b.sav", "CompressedActorRecords", "-o", "records.z"}), 0);
        const QByteArray plain = qUncompress(QByteArray::fromHex("02000000")
                                             + QByteArray::fromStdString(folder.read("records.z")));
        QCOMPARE(plain.size(), 32'254'323 + std::ssize(intTag("Luck", 7)));
        QVERIFY(folder.read("b.sav").find(tag("UncompressedActorRecordsSize", "UInt32", i32(plain.size())))
                != Data::npos);
    }

    void everyRealCheckpointIsEdited()
    {
        SW_REQUIRE_CORPUS();
        const CliFolder folder;
        folder.put("mark.scenario", "add Luck = 7 --type Int\nadd @streams/*/Luck = 7 --type Int\n");
        SW_VERIFY_EXIT(
            folder.run({"apply", "mark.scenario", corpusFile("games/quarry-SaveGame0.sav"), "-o", "b.sav"}),
            0);
        QCOMPARE(folder.run({"find", "b.sav", "^Luck$", "--regex", "--in", "names"}).lines().size(), 37);

        // Each checkpoint's packed and plain length stand before it.
        const Data file = folder.read("b.sav");
        const Data mark = hex("c1832a9e 00000000");
        int checkpoints = 0;
        for (std::size_t begin = file.find(mark); begin != Data::npos; ++checkpoints) {
            std::size_t end = begin;
            std::int64_t plain = 0;
            while (file.compare(end, mark.size(), mark) == 0) {
                const std::size_t unpacked = load<std::uint32_t>(asBytes(file).data() + end + 24);
                plain += static_cast<std::int64_t>(unpacked);
                end += 32 + (unpacked + 131071) / 131072 * 16
                    + load<std::uint32_t>(asBytes(file).data() + end + 16);
            }
            QCOMPARE(toHex(asBytes(file.substr(begin - 8, 8))),
                     toHex(asBytes(i32(static_cast<std::int64_t>(end - begin + 4)) + i32(plain))));
            begin = file.find(mark, end);
        }
        QCOMPARE(checkpoints, 37);
    }

    void theEnginesInputSettingsAreRead()
    {
        SW_REQUIRE_CORPUS();
        for (const char* name :
             {"games/expedition33-EnhancedInput.sav", "gvas/otus-EnhancedInputUserSettings.sav"})
            QCOMPARE(CliFolder().info(corpusFile(name))["unreadBytes"].toInt(-1), 0);
    }
};

SW_TEST(NestedTest)

} // namespace sw::test::wire

#include "nested_test.moc"
