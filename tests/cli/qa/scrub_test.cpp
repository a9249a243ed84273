#include "tests/cli/support/cli.h"
#include "tests/support/files.h"
#include "tests/support/satisfactory_fixture.h"
#include "tests/support/suite.h"

namespace sw::test::wire {

class ScrubTest : public QObject {
    Q_OBJECT

    static Data wide(std::string_view text)
    {
        Data bytes;
        for (const char letter : text)
            bytes += {letter, '\0'};
        return bytes;
    }

    static Data byteArray(std::string_view name, const Data& bytes)
    {
        return arrayTag(name, "Byte", static_cast<int>(bytes.size()), bytes);
    }

private slots:
    void everyCopyGetsTheSameStandIn()
    {
        const CliFolder folder;
        const Data raw = hex("0102") + "Lovelace" + hex("ff00") + wide("Lovelace") + hex("03");
        folder.put(
            "a.sav",
            chunks(gvas(stringTag("Hero", "Lovelace")
                        + mapTag("Scores", "Str", "Int", 1, str("Lovelace") + i32(7)) + byteArray("Raw", raw)
                        + byteArray("Packed", storedZlib(stringTag("Note", "by Lovelace") + none()))
                        + intTag("Gold", 5))));
        const CliRun run = folder.run({"scrub", "a.sav", "--text", "Lovelace", "-o", "b.sav"});
        SW_VERIFY_EXIT(run, 0);
        QVERIFY(!(run.out + run.err).contains("Lovelace"));
        const std::string standIn = folder.get("b.sav", "Hero").toStdString();
        QCOMPARE(standIn.size(), 8U);
        QVERIFY(standIn != "Lovelace");
        QCOMPARE(folder.get("b.sav", "Scores/0/key").toStdString(), standIn);
        QCOMPARE(folder.get("b.sav", "Packed/Note").toStdString(), "by " + standIn);
        QVERIFY(folder.payload("b.sav").find(hex("0102") + standIn + hex("ff00") + wide(standIn) + hex("03"))
                != Data::npos);
        QCOMPARE(folder.get("b.sav", "Gold"), "5");
    }

    void whatLooksPrivateNeedsNoOption()
    {
        const CliFolder folder;
        folder.put("a.sav",
                   gvas(stringTag("Owner", "76561198012345678") + stringTag("Contact", "ada@example.org")
                        + stringTag("ServerPassword", "hunter2!")
                        + stringTag("LastShot", R"(C:\Users\alovelace\Pictures\a.png)")
                        + stringTag("Quest", "Find the key")));
        SW_VERIFY_EXIT(folder.run({"scrub", "a.sav", "-o", "b.sav"}), 0);
        for (const char* secret : {"76561198012345678", "ada@", "hunter2", "alovelace"})
            QVERIFY2(folder.read("b.sav").find(secret) == Data::npos, secret);
        QCOMPARE(folder.get("b.sav", "Quest"), "Find the key");
        QVERIFY(folder.get("b.sav", "LastShot").endsWith(R"(\Pictures\a.png)"));
    }

    void aCopyThatRemainsFailsIt()
    {
        const CliFolder folder;
        folder.put("a.sav", gvas(stringTag("Hero", "Lovelace") + intTag("Lovelace", 1)));
        SW_VERIFY_EXIT(folder.run({"scrub", "a.sav", "--text", "Lovelace", "-o", "b.sav"}), 2);
        QVERIFY(!folder.has("b.sav"));
    }

    void itSaysHowMuchItCouldNotLookInto()
    {
        const CliFolder folder;
        const Data picture = hex("89504e470d0a1a0a 0000000d") + "IHDR" + Data(600, '\1') + "IEND" + i32(0);
        folder.put("a.sav", gvas(byteArray("Shot", picture)));
        const QJsonObject total =
            folder.run({"scrub", "a.sav", "--json", "-o", "b.sav"}).jsonLines().value(0);
        QCOMPARE(total["blindBytes"].toInteger(), std::ssize(picture));
    }

    void realSavesLoseTheirHiddenCopies()
    {
        SW_REQUIRE_CORPUS();
        const CliFolder folder;
        const auto copiesIn = [&](const QString& file, const QString& text) {
            return QByteArray::fromStdString(folder.payload(file)).count(text.toUtf8());
        };
        const QString world = corpusFile("palworld/pst-Level.sav");
        const QString name = folder.get(world, "**/NickName");
        QCOMPARE(copiesIn(world, name), 2);
        SW_VERIFY_EXIT(folder.run({"scrub", world, "--text", name, "-o", "world.sav"}), 0);
        QCOMPARE(copiesIn("world.sav", name), 0);

        const QString factory = corpusFile("satisfactory/sfp-Release-032.sav");
        SW_VERIFY_EXIT(folder.run({"scrub", factory, "-o", "factory.sav"}), 0);
        const QString offlineId =
            folder.get(factory, "PersistentLevel/Objects/691/Data/mClientIdentityInfo/OfflineId");
        QVERIFY(copiesIn(factory, offlineId) > 0);
        QCOMPARE(copiesIn("factory.sav", offlineId), 0);
        QVERIFY(folder.read("factory.sav").find(offlineId.toStdString()) == Data::npos);
        const CliRun changes = folder.run({"diff", factory, "factory.sav"});
        QVERIFY2(changes.out.contains("AccountIds") && changes.out.contains("@trailer")
                     && changes.out.contains("MapOptions"),
                 qPrintable(changes.out));
    }
};

SW_TEST(ScrubTest)

} // namespace sw::test::wire

#include "scrub_test.moc"
