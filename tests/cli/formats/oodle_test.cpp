#include "tests/cli/support/cli.h"
#include "tests/support/files.h"
#include "tests/support/spelled_plugins.h"
#include "tests/support/suite.h"

#include <QCryptographicHash>

namespace sw::test::wire {

class OodleTest : public QObject {
    Q_OBJECT

    const QString m_standIn = QFileInfo(SAVEWRIGHT_OODLE_STAND_IN).absoluteFilePath();

    /// Its array holds 5,000 times the letter `x`, in six bytes that only a library decodes.
    static Data saveThatNeedsALibrary()
    {
        const Data packed = spelled::oodleChunk(hex("8c06 07ffff") + 'x', 5000);
        return gvas(intTag("Gold", 5) + arrayTag("Packed", "Byte", static_cast<int>(packed.size()), packed));
    }

    static Data palworld(const Data& plain)
    {
        const Data stream = spelled::storedOodle(plain);
        return i32(std::ssize(plain)) + i32(std::ssize(stream)) + "PlM1" + stream;
    }

private slots:
    void cleanup() { qunsetenv("SAVEWRIGHT_OODLE"); }

    void storedBlocksNeedNoLibrary()
    {
        const CliFolder folder;
        const Data large = arrayTag("Fog", "Byte", 300'000, Data(300'000, 'f')); // More than one block.
        folder.put("a.sav", palworld(gvas(stringTag("Hero", "Ann") + large)));
        SW_VERIFY_EXIT(folder.run({"set", "a.sav", "Hero=Annabel", "--in-place"}), 0);
        QVERIFY(folder.read("a.sav") == palworld(gvas(stringTag("Hero", "Annabel") + large)));
    }

    void aChangedChunkIsWrittenAsZlib()
    {
        const CliFolder folder;
        const Data plain = gvas(intTag("Gold", 5));
        folder.put("a.sav", spelled::oodleChunk(spelled::storedOodle(plain), plain.size()));
        SW_VERIFY_EXIT(folder.run({"set", "a.sav", "Gold=6", "--in-place"}), 0);
        QCOMPARE(folder.read("a.sav").substr(0, 17), hex("c1832a9e 22222222") + i64(131072) + u8(3));
        QCOMPARE(folder.payload("a.sav"), gvas(intTag("Gold", 6)));
    }

    void withoutALibraryTheRestOpensAndTheMessageSaysWhereOneIs()
    {
        const CliFolder folder;
        folder.put("a.sav", saveThatNeedsALibrary());
        // A library beside the save, or in the working folder, may have come with the save.
        QVERIFY(QFile::copy(m_standIn, folder.path(QFileInfo(m_standIn).fileName())));
        QVERIFY(
            folder.run({"list", "a.sav", "Packed"}).out.contains("Engine/Binaries/DotNET/AutomationTool"));
        SW_VERIFY_EXIT(folder.run({"set", "a.sav", "Gold=6", "--in-place"}), 0);
        QVERIFY(folder.read("a.sav").find(hex("8c06 07ffff")) != Data::npos);
    }

    void theLibraryIsNamedByOptionVariableOrEngineFolder()
    {
        const CliFolder folder;
        folder.put("a.sav", saveThatNeedsALibrary());
        const auto isRead = [&](const QStringList& options) {
            return folder.run(QStringList{"find", "a.sav", "xxxxxxxx"} + options).exitCode == 0;
        };
        QVERIFY(!isRead({}));
        QVERIFY(isRead({"--oodle", m_standIn}));
        const QString tools = "UE_5.6/Engine/Binaries/DotNET/AutomationTool/";
        folder.put(tools + "readme.txt", "");
        QVERIFY(QFile::copy(m_standIn, folder.path(tools + QFileInfo(m_standIn).fileName())));
        QVERIFY(isRead({"--oodle", "UE_5.6"}));
        qputenv("SAVEWRIGHT_OODLE", m_standIn.toLocal8Bit());
        QVERIFY(isRead({}));
    }

    void aRealSaveOpensEditsAndReopens()
    {
        SW_REQUIRE_CORPUS();
        if (qEnvironmentVariableIsEmpty("SAVEWRIGHT_OOZ"))
            QSKIP("SAVEWRIGHT_OOZ names no folder in which ooz-wasm is installed");
        const CliFolder folder;
        const QString real = corpusFile("palworld/psp-Player.sav");
        SW_VERIFY_EXIT(folder.run({"info", real}), 2);
        SW_VERIFY_EXIT(folder.run({"resave", real, "--oodle", m_standIn, "-o", "same.sav"}), 0);
        QCOMPARE(folder.read("same.sav"), dataOf(contentsOf(real).view));
        SW_VERIFY_EXIT(
            folder.run({"set", real, "SaveData/TechnologyPoint=777", "--oodle", m_standIn, "-o", "b.sav"}),
            0);
        QCOMPARE(folder.get("b.sav", "SaveData/TechnologyPoint"), "777");
        QCOMPARE(folder.run({"diff", real, "b.sav", "--oodle", m_standIn}).lines().size(), 1);
        if (!hasPython())
            QSKIP("the independent reader needs python3");
        qputenv("OOZ_WASM", qgetenv("SAVEWRIGHT_OOZ"));
        const QByteArray hash = QCryptographicHash::hash(QByteArray::fromStdString(folder.payload("b.sav")),
                                                         QCryptographicHash::Sha256);
        const CliRun other = runPython({sharedFile("tools/plugin_oracles/oodle.py"), folder.path("b.sav")});
        QVERIFY2(other.out.contains(hash.toHex().left(8)), qPrintable(other.out + other.err));
    }
};

SW_TEST(OodleTest)

} // namespace sw::test::wire

#include "oodle_test.moc"
