#include "tests/serialization/core/opened.h"
#include "tests/support/files.h"

#include <QFileInfo>

namespace sw::test::wire {

/// Sound files take edits and are never called damaged; cut and zero-filled ones always are.
class SoundnessTest : public QObject {
    Q_OBJECT

    static Data tags() { return intTag("Gold", 12) + stringTag("Title", "Squire") + floatTag("Speed", 1.1F); }
    static Data header() { return gvas({}).substr(0, gvas({}).size() - 13); }
    static Data actors()
    {
        const Data place =
            f32(0) + f32(0) + f32(0) + f32(1) + f32(5) + f32(6) + f32(7) + f32(1) + f32(1) + f32(1);
        const Data actor =
            str("/Script/Park.Gate") + str("Gate_1") + place + counted(tags() + none() + i32(0));
        return str("park") + i64(638'000'000'000'000'000) + i32(3) + actor + actor + actor;
    }

    /// A container that breaks off before it gives any bytes does not open at all.
    static bool isCalledDamaged(const Data& file)
    {
        const Result<Save> save = openSave(slice(file));
        return !save || (save->info.damage && save->info.damage->offset);
    }

    /// Names the ways of losing all from `size` on that pass as sound.
    static std::string unnoticedLoss(const Data& file, std::size_t size)
    {
        const Data cut = file.substr(0, size);
        return (isCalledDamaged(cut) ? "" : "cut at " + std::to_string(size) + "; ")
            + (isCalledDamaged(cut + Data(file.size() - size, '\0'))
                   ? ""
                   : "zeros from " + std::to_string(size) + "; ");
    }

    static void addRealSaves()
    {
        SW_REQUIRE_CORPUS();
        QTest::addColumn<QString>("path");
        const qint64 largest = qEnvironmentVariableIsSet("SAVEWRIGHT_LARGE_SAVES") ? 1 << 30 : 70'000;
        for (const QString& path :
             corpusFiles({"gvas", "games", "palworld", "other", "made", "plugins", "satisfactory"})) {
            const QFileInfo file(path);
            if (file.size() <= largest && !file.fileName().startsWith("psp-")) // Those need Oodle.
                QTest::newRow(qPrintable(file.fileName())) << path;
        }
    }

private slots:
    void aBodyThatWasKeptIsVerifiedAsBytes()
    {
        // A small list among far more of the game's own bytes is not taken for the save's properties.
        const Data header = gvas({}).substr(0, gvas({}).size() - 13);
        const Data file = header + Data(300, '\7') + intTag("Gold", 5) + none() + Data(300, '\7');
        const Opened opened(file);
        QVERIFY(opened.at("@body"));
        SW_COMPARE_BYTES(opened.written({.reencode = true}), file);
    }

    void aGamesOwnSaveVersionNeedsNoCustomVersions()
    {
        const auto save = [](int gold) {
            return "GVAS" + i32(34) + i32(500) + hex("0400 0b00 0000") + i32(0) + str("UE4")
                + str("Profile_C") + str("Gold") + str("IntProperty") + i64(4) + i32(gold) + none() + i32(0);
        };
        Opened file(save(12));
        QCOMPARE(file.save.info.saveClass, "Profile_C");
        SW_VERIFY_OK(file.set("Gold", "13"));
        SW_COMPARE_BYTES(file.written(), save(13));
    }

    void unusualFilesAreSound()
    {
        for (const Data& file : {
                 header() + i32(12) + str("Squire") + f32(1.5),
                 header() + str("Squire") + f32(1.5),
                 header() + f32(1.5) + Data(100, '\0'),
                 gvas(tags()) + Data(4096, '\0'),
                 actors() + Data(4096, '\0'),
                 "GVAS" + i32(2) + "a header of the game's own" + tags() + none() + i32(0),
                 i32(3) + str("bDone") + str("BoolProperty") + str("bSkipped")
                     + str("bSeen"), // A table of names.
                 Data("text about GVAS"),
                 i32(0),
             })
            QVERIFY2(!isCalledDamaged(file), toHex(asBytes(file)).substr(0, 400).c_str());
    }

    void nothingButZerosIsDamage()
    {
        QCOMPARE(Opened(Data(4096, '\0')).save.info.damage.value().text(),
                 "at offset 0x0: it holds nothing but zeros");
        QVERIFY(Opened("").save.info.damage);
    }

    void aScriptThatEndsInZerosIsDamaged()
    {
        for (const Data script : {"$a = 1;\n", "$a = 1;\n// A comm"}) {
            const Opened file(script + Data(100, '\0'));
            QCOMPARE(file.save.info.damage.value().offset.value(), script.size());
            SW_COMPARE_BYTES(file.written({.salvage = true}), script);
        }
    }

    void everyLossIsNoticed_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("from"); // Before this, nothing tells what the file was.
        const auto row = [](const char* name, const Data& file, std::size_t from) {
            QTest::newRow(name) << QByteArray::fromStdString(file) << static_cast<int>(from);
        };
        const Data list = tags() + none() + i32(0);
        const std::size_t firstTag = intTag("Gold", 12).size();
        row("GVAS", gvas(tags()), 4);
        row("GVAS 5.4", gvas(tag54("Gold", typeNode("IntProperty"), i32(12)), 1012), 4);
        row("GVAS behind a header", "GSWU" + counted(gvas(tags())), 13);
        row("a game's bytes behind GVAS", header() + str("VERSION") + i32(3) + counted(list),
            header().size() + 20 + firstTag);
        row("bare properties", list, firstTag);
        row("zlib behind a header", "HEAD" + storedZlib(gvas(tags())), 16);
        row("chunks behind a header", "HEAD" + chunks(gvas(tags())), 16);
        row("actors", actors(), 26);
    }

    void everyLossIsNoticed()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(int, from);
        const Data file = bytes.toStdString();
        QVERIFY(!isCalledDamaged(file));
        std::string unnoticed;
        for (auto size = static_cast<std::size_t>(from); size <= file.find_last_not_of('\0'); ++size)
            unnoticed += unnoticedLoss(file, size);
        QCOMPARE(unnoticed, "");
    }

    void aLaterStreamThatIsCutIsDamage()
    {
        const Data stream = chunks(gvas(tags()));
        QCOMPARE(unnoticedLoss("HEAD" + stream + "next" + stream, 2 * stream.size() - 50), "");
    }

    void damageBehindAHeaderHasItsPlaceAndIsSalvaged()
    {
        const auto save = [](const Data& properties) {
            return header() + str("VERSION") + i32(3) + counted(properties + none() + i32(0));
        };
        const std::size_t value = save(tags()).find("Squire") - 4;
        const Opened file(save(tags()).substr(0, value + 6));
        QCOMPARE(file.save.info.damage.value().offset.value(), value);
        SW_COMPARE_BYTES(file.written({.salvage = true}), save(intTag("Gold", 12)));
    }

    void aRealSaveTakesEdits_data() { addRealSaves(); }
    void aRealSaveTakesEdits()
    {
        QFETCH(QString, path);
        const Result<Save> save = openSave(contentsOf(path));
        SW_VERIFY_OK(save);
        QVERIFY(!save->info.damage);
        Node number;
        Node text;
        Node bytes;
        walk(save->tree.root(), [&](const Node& node) {
            if (node.shape().readOnly || node.shape().derived)
                return false;
            number = node.kind() == Kind::Integer ? node : number;
            text = node.kind() == Kind::String && (node.role() == Role::None || node.role() == Role::Name)
                ? node
                : text;
            bytes = node.kind() == Kind::Opaque ? node : bytes;
            return !node.shape().isPacked();
        });
        QVERIFY(number || text || bytes);
        for (const Node& leaf : {number, text, number || text ? Node() : bytes}) {
            if (!leaf)
                continue;
            Scalar value = leaf.kind() == Kind::String ? leaf.text() + "Longer"
                : leaf.text() == "1"                   ? "2"
                                                       : "1";
            if (leaf.kind() == Kind::Opaque)
                value = toHex(leaf.body().first(leaf.body().size() - 1)) + "5A";
            Tree edited = save->tree;
            SW_VERIFY_OK(edited.setValue(leaf.id(), value));
            const Result<Slice> written = writeSave(*save, edited);
            SW_VERIFY_OK(written);
            const Result<Save> reopened = openSave(*written);
            SW_VERIFY_OK(reopened);
            QCOMPARE(reopened->info.format, save->info.format);
            QVERIFY(!reopened->info.damage && !sameBytes(reopened->payload.view, save->payload.view));
        }
    }

    void aRealSaveThatLosesItsEndIsDamaged_data() { addRealSaves(); }
    void aRealSaveThatLosesItsEndIsDamaged()
    {
        QFETCH(QString, path);
        const Data file = dataOf(contentsOf(path).view);
        const Opened whole(file);
        // A loss cannot show in bytes that only the game understands, unless they are compressed.
        std::size_t begin = 0;
        std::size_t end = file.find_last_not_of('\0');
        for (const Node& part : whole.tree.root().children()) {
            if (!whole.save.containers.empty())
                break;
            if (part.name() == "@prefix")
                begin = *part.originalOffset() + part.bytes().size() + 100;
            else if (part.name() == "@trailer" || part.name() == "@body" || part.name() == "@data")
                end = *part.originalOffset();
        }
        std::string unnoticed;
        for (const std::size_t sevenths : {2U, 4U, 6U})
            unnoticed += begin < end ? unnoticedLoss(file, begin + (end - begin) * sevenths / 7) : "";
        QCOMPARE(unnoticed, "");
    }
};

SW_TEST(SoundnessTest)

} // namespace sw::test::wire

#include "soundness_test.moc"
