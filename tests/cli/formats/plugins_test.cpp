#include "tests/cli/support/cli.h"
#include "tests/support/files.h"
#include "tests/support/satisfactory_fixture.h"
#include "tests/support/spelled_plugins.h"
#include "tests/support/suite.h"

namespace sw::test::wire {

class PluginsTest : public QObject {
    Q_OBJECT

    using Spelling = std::function<Data(std::string_view label)>;

    /// Every size and offset of the edited file must be what the format's description gives.
    static void takesALongerLabel(const Spelling& spell, const QString& format, const QString& label)
    {
        const CliFolder folder;
        folder.put("a.sav", spell("Box"));
        const QJsonObject info = folder.info("a.sav");
        QCOMPARE(info["format"].toString(), format);
        QVERIFY(info["damage"].isNull());
        QCOMPARE(info["opaqueBytes"].toInt(), 0);
        SW_VERIFY_EXIT(folder.run({"set", "a.sav", label + "=A longer label", "-o", "b.sav"}), 0);
        folder.put("expected.sav", spell("A longer label"));
        QCOMPARE(toHex(asBytes(folder.payload("b.sav"))), toHex(asBytes(folder.payload("expected.sav"))));
        if (const bool isCompressed = spell("").find(hex("c1832a9e")) != Data::npos; !isCompressed)
            QCOMPARE(toHex(asBytes(folder.read("b.sav"))), toHex(asBytes(spell("A longer label"))));
    }

private slots:
    void ramaKeepsEveryAbsoluteOffsetRight()
    {
        takesALongerLabel(spelled::ramaPayload, "rama", "Actors/0/Properties/Label");
        takesALongerLabel([](auto label) { return chunks(counted(spelled::ramaPayload(label)), 1); }, "rama",
                          "Actors/0/Properties/Label");
    }

    void ramaMarksGuessesAndGuardsItsLayout()
    {
        const CliFolder folder;
        folder.put("a.sav", spelled::ramaPayload("Box"));
        QVERIFY(folder.run({"list", "a.sav", "Actors/0/Properties/Coins"}).out.contains("Int is a guess"));
        SW_VERIFY_EXIT(folder.run({"set", "a.sav", "Actors/0/SaveComponent/RamaSave_SavePhysicsData=true",
                                   "-o", "b.sav"}),
                       2);

        SW_VERIFY_EXIT(folder.run({"append", "a.sav", "Actors/0/SaveComponent/RamaSave_SaveTags", "Loot",
                                   "-o", "b.sav"}),
                       0);
        QCOMPARE(QByteArray::fromStdString(folder.read("b.sav")).count("Loot"),
                 2); // The head repeats the tags.
        SW_VERIFY_EXIT(folder.run({"duplicate", "a.sav", "Actors/0", "-o", "b.sav"}), 0);
        SW_VERIFY_EXIT(folder.run({"remove", "b.sav", "Actors/0", "--in-place"}), 0);
        QCOMPARE(folder.run({"get", "b.sav", "Actors/*/Properties/Label"}).lines().size(), 2);
    }

    void aProjectGivesRamaItsTypes()
    {
        const CliFolder folder;
        folder.put("a.sav", spelled::ramaPayload("Box"));
        folder.put(
            "game.json",
            R"({"savewrightSchema": 1, "types": [{"kind": "class", "name": "BP_Chest_C", "package": "/Game/BP_Chest",
            "members": [{"name": "Coins", "type": "UInt32"}]}]})");
        QCOMPARE(folder.run({"list", "a.sav", "Actors/0/Properties/Coins", "--project", "game.json"}).out,
                 "Actors/0/Properties/Coins: UInt32 = 12\n");
    }

    void spudKeepsItsOffsetsAndChunkSizesRight()
    {
        for (const int version : {2, 3, 4})
            takesALongerLabel([version](auto label) { return spelled::spudSave(label, version); }, "spud",
                              "@object[Chest_1]/Properties/Label");
    }

    void spudRefusesAPropertyForOneObjectAlone()
    {
        const CliFolder folder;
        folder.put("a.sav", spelled::spudSave("Box"));
        QCOMPARE(folder.get("a.sav", "Levels/0/Destroyed/0"), "Wall_3");
        for (const QStringList& edit :
             {QStringList{"add", "a.sav", "@object[Chest_1]/Properties/Luck=1", "--type", "Int"},
              QStringList{"remove", "a.sav", "@object[Chest_1]/Properties/Coins"}}) {
            const CliRun run = folder.run(edit + QStringList{"-o", "b.sav"});
            SW_VERIFY_EXIT(run, 2);
            QVERIFY2(run.err.contains("share one list of properties"), qPrintable(run.err));
        }
        SW_VERIFY_EXIT(folder.run({"duplicate", "a.sav", "Levels/0/Spawned/0", "-o", "b.sav"}), 0);
        const QStringList guids = folder.run({"get", "b.sav", "Levels/0/Spawned/*/Guid"}).lines();
        QCOMPARE(guids.size(), 2);
        QVERIFY(guids[0] != guids[1]);
    }

    void easyMultiSaveOpensInEachGeneration()
    {
        const auto inOodle = [](const Data& plain) {
            return spelled::oodleChunk(spelled::storedOodle(counted(plain)), plain.size() + 4);
        };
        const std::vector<Spelling> files{
            [](auto label) { return chunks(counted(spelled::emsLevel(label, 1)), 1); },
            [](auto label) { return spelled::emsLevel(label, 2); },
            [&](auto label) { return inOodle(spelled::emsLevel(label, 2)); },
            [](auto label) { return spelled::emsFrame(spelled::emsLevel(label, 3), false); },
            [&](auto label) { return spelled::emsFrame(inOodle(spelled::emsLevel(label, 3)), true); },
        };
        for (const Spelling& spell : files)
            takesALongerLabel(spell, "ems", "@object[Cave_Chest]/Properties/Label");
    }

    void easyMultiSaveHashesTheCompressedBytes()
    {
        const CliFolder folder;
        Data file = spelled::emsFrame(chunks(counted(spelled::emsLevel("Box", 3))), true);
        folder.put("a.sav", file);
        SW_VERIFY_EXIT(folder.run({"set", "a.sav", "**/Coins=99", "-o", "b.sav"}), 0);
        const Data written = folder.read("b.sav");
        const std::size_t begin = written.find(hex("c1832a9e"));
        QCOMPARE(written, spelled::emsFrame(written.substr(begin, written.size() - begin - 8), true));

        file.back() ^= 1;
        folder.put("a.sav", file);
        QVERIFY(folder.info("a.sav")["damage"].toString().contains("hash"));
    }

    void anExportFromBeforeTheFormatWasKnownStillImports()
    {
        const CliFolder folder;
        folder.put("a.sav", spelled::ramaPayload("Box"));
        folder.put("old.json",
                   "{\"savewright\": 1, \"format\": \"unknown\", \"root\": {\"@data\": \""
                       + toHex(asBytes(spelled::ramaPayload("Bag"))) + "\"}}");
        SW_VERIFY_EXIT(folder.run({"import", "a.sav", "old.json", "--in-place"}), 0);
        QCOMPARE(folder.read("a.sav"), spelled::ramaPayload("Bag"));

        const Data scores = gvas(arrayTag("Scores", "Int", 1, i32(5)));
        folder.put("a.sav", scores);
        for (const auto& [digits, status] : {std::pair{"0100000005000000", 0}, {"0100000006000000", 2}}) {
            folder.put("old.json",
                       std::string("{\"savewright\": 1, \"format\": \"gvas\", \"root\": {\"Scores\": \"")
                           + digits + "\"}}");
            SW_VERIFY_EXIT(folder.run({"import", "a.sav", "old.json", "--in-place"}), status);
            QCOMPARE(folder.read("a.sav"), scores);
        }
    }

    void aFileThatBreaksOffIsDamaged()
    {
        const CliFolder folder;
        for (const Data& file :
             {spelled::ramaPayload("Box"), spelled::spudSave("Box"), spelled::emsLevel("Box", 2),
              spelled::emsFrame(spelled::emsLevel("Box", 3), false)}) {
            folder.put("a.sav", file.substr(0, file.size() * 3 / 4));
            SW_VERIFY_EXIT(folder.run({"check", "a.sav"}), 1);
        }
    }

    void realFilesTakeALongerStringThatAnotherReaderReads_data()
    {
        SW_REQUIRE_CORPUS();
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("format");
        QTest::addColumn<int>("objects");
        QTest::addColumn<QString>("path");
        const QString fileName = "StaticObject/Properties/SaveGameFileName";
        QTest::newRow("actors") << "plugins/eduardold-teste.sav"
                                << "rama" << 76 << "StaticObject/Properties/ProjectVersion";
        QTest::newRow("more actors") << "other/eduardold-teste_save.sav"
                                     << "rama" << 2 << "StaticObject/Properties/ProjectVersion";
        QTest::newRow("levels") << "plugins/qube2-MainUnlockedLevels.sav"
                                << "rama" << 1 << fileName;
        QTest::newRow("main") << "other/qube2-MainSaveGame.sav"
                              << "rama" << 1 << fileName;
        QTest::newRow("stats") << "other/qube2-MainStatsSaveGame.sav"
                               << "rama" << 1 << fileName;
        QTest::newRow("dialect") << "other/dragonwilds-A.sav"
                                 << "spud" << 1000
                                 << "Global/Objects/0/Properties/WorldSaveSettings/WorldName";
    }

    void realFilesTakeALongerStringThatAnotherReaderReads()
    {
        QFETCH(QString, name);
        QFETCH(QString, format);
        QFETCH(int, objects);
        QFETCH(QString, path);
        const CliFolder folder;
        const QString file = corpusFile(name);
        QCOMPARE(folder.info(file)["format"].toString(), format);
        QVERIFY(folder.run({"objects", file, "--json"}).lines().size() >= objects);
        SW_VERIFY_EXIT(
            folder.run({"set", file, path + "=A text that is longer than any before", "-o", "out.sav"}), 0);
        QVERIFY(folder.payload("out.sav").find(str("A text that is longer than any before")) != Data::npos);
        if (!hasPython())
            QSKIP("the independent reader needs python3");
        SW_VERIFY_EXIT(
            runPython({sharedFile("tools/plugin_oracles/" + format + ".py"), folder.path("out.sav")}), 0);
    }
};

SW_TEST(PluginsTest)

} // namespace sw::test::wire

#include "plugins_test.moc"
