#include "model/import/alignment.h"
#include "model/import/import.h"
#include "model/json/export.h"
#include "model/json/value_literal.h"
#include "serialization/layout/layout.h"
#include "tests/model/edit/edited_save.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QFileInfo>
#include <QJsonDocument>

#include <limits>
#include <random>

using namespace sw;
using namespace sw::test;

class JsonTest : public QObject {
    Q_OBJECT

    static std::string exported(EditedSave& save)
    {
        std::string text;
        exportJson(*save.editor().finish(), [&text](std::string_view piece) { text += piece; });
        return text;
    }

    /// The export on one line and without spaces, with `from` replaced.
    static Status importWith(EditedSave& save, const QString& from, const QString& to)
    {
        QString text =
            QString::fromStdString(exported(save)).simplified().remove(u' ').replace("a/bc", "a/b c");
        if (!text.contains(from))
            return Message::verbatim("the export lacks the text to replace");
        return importJson(save.editor(), text.replace(from, to).toStdString());
    }

    /// Numbers, or texts that spell them.
    static wire::Data withList(const std::vector<int>& values, bool asTexts)
    {
        wire::Data elements;
        for (const int value : values)
            elements += asTexts ? wire::str(std::to_string(value)) : wire::i32(value);
        return wire::gvas(
            wire::arrayTag("N", asTexts ? "Str" : "Int", static_cast<int>(values.size()), elements));
    }

private slots:
    void importsNewAndRenamedScriptObjects()
    {
        EditedSave save("datablock ItemData(Lamp) { // Kept.\n   mass = \"1\";\n};\n"
                        "new SimGroup(State) {\n   new Item(Chest) {\n      gold = \"5\";\n   };\n};\n");
        SW_VERIFY_OK(importJson(save.editor(), R"({"savewright": 1, "root": {
            "Torch": {"@class": "ItemData", "mass": "1"},
            "Candle": {"@class": "ItemData", "@source": "Torch", "mass": "2"},
            "State": {"@class": "SimGroup",
                "Box": {"@class": "Item", "gold": "5"},
                "Room": {"@class": "SimGroup", "1": {"@class": "Item", "gold": "7"}}}}})"));
        const Result<Slice> bytes = writeSave(save.editor().base().save(), save.editor().tree());
        QCOMPARE(QString::fromStdString(wire::dataOf(bytes->view)).simplified(),
                 "datablock ItemData(Torch) { // Kept. mass = \"1\"; }; "
                 "datablock ItemData(Candle : Torch) { mass = \"2\"; }; "
                 "new SimGroup(State) { new Item(Box) { gold = \"5\"; }; "
                 "new SimGroup(Room) { new Item() { gold = \"7\"; }; }; };");
    }

    void spellsScalars()
    {
        QCOMPARE(toJson(std::int64_t{-9'007'199'254'740'992}), "-9007199254740992");
        QCOMPARE(toJson(std::int64_t{9'007'199'254'740'993}), "\"9007199254740993\"");
        QCOMPARE(toJson(0.1F), "0.1");
        QCOMPARE(toJson(-0.0), "-0.0");
        QCOMPARE(toJson(-std::numeric_limits<float>::infinity()), "\"-inf\"");
        QCOMPARE(toJson(std::string("é\"\x1b\xED\xA0\x80")), "\"é\\\"\\u001b\\ud800\"");
        QCOMPARE(JsonLine().scalar("a", true).scalar("b", {}).finish(), "{\"a\": true, \"b\": null}");
    }

    void readsOrderRepeatsAndLongNumbers()
    {
        const Result<Json> json =
            Json::parse("{\"b\": 18446744073709551615,\n\"a\": \"\\ud83d\\ude00\", \"b\": [null]}");
        SW_VERIFY_OK(json);
        QCOMPARE(json->children.size(), 3U);
        QCOMPARE(json->children[0].text, "18446744073709551615");
        QCOMPARE(json->children[1].text, "\xF0\x9F\x98\x80");
        QCOMPARE(json->children[2].key, "b");
        QCOMPARE(json->children[2].line, 2U);
    }

    void saysWhereJsonIsBroken()
    {
        SW_VERIFY_REFUSED(Json::parse("{\n \"a\": 1.e}"), "line 2, column 7: expected a JSON value");
        SW_VERIFY_REFUSED(Json::parse("[1 2]"), "expected a comma or ]");
        SW_VERIFY_REFUSED(Json::parse("[1] x"), "expected the end");
        SW_VERIFY_REFUSED(Json::parse("[\"a\\"), "closing quote");
        SW_VERIFY_REFUSED(Json::parse(std::string(100'000, '[')), "nested more than");
    }

    void aLiteralKeepsEveryBit()
    {
        Value value{"N", 2, *TypeName::parse("Map(Name,Struct(A))"), {}, {}, {{"k", "v"}}};
        for (const Scalar& scalar : std::vector<Scalar>{std::bit_cast<float>(0xFFC0'0001U), -0.0, 0.1F, true,
                                                        std::numeric_limits<std::uint64_t>::max(),
                                                        std::string("5"), toBytes(asBytes("ab"))})
            value.children.push_back({.scalar = scalar});
        const Result<Value> back = parseValueLiteral(valueLiteral(value));
        SW_VERIFY_OK(back);
        QVERIFY(back->name == "N" && back->arrayIndex == 2 && back->type == value.type);
        QVERIFY(back->attributes == value.attributes);
        for (std::size_t at = 0; at < value.children.size(); ++at) {
            QCOMPARE(back->children.at(at).scalar.index(), value.children[at].scalar.index());
            QVERIFY(sameScalar(back->children[at].scalar, value.children[at].scalar));
        }
    }

    void imports_data()
    {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("to");
        QTest::addColumn<QString>("scenario");
        QTest::newRow("a repeated name") << R"("Twice[1]":2)"
                                         << R"("Twice[1]":4.0)"
                                         << "set Twice[1] = 4";
        QTest::newRow("64 bits") << "9007199254740993"
                                 << "9007199254740995"
                                 << "set Big += 2";
        QTest::newRow("NaN") << R"("Speed":0.1)"
                             << R"("Speed":"nan:ffc00001")"
                             << "set Speed = nan:ffc00001";
        QTest::newRow("-0") << R"("Speed":0.1)"
                            << R"("Speed":-0.0)"
                            << "set Speed = -0";
        QTest::newRow("elements") << "[5,6,7]"
                                  << "[7,5,8,9]"
                                  << "move Scores/2 to 0\nset Scores/2 = 8\nappend Scores 9";
        QTest::newRow("swapped keys") << R"(["Red","Blue"])"
                                      << R"(["Blue","Red"])"
                                      << "move Tags/1 to 0";
        QTest::newRow("a removed property") << R"("Alive":true,)"
                                            << ""
                                            << "remove Alive";
        QTest::newRow("a peer's property") << R"("Health":20)"
                                           << R"("Health":20,"Level":3)"
                                           << "add Party/1/Level = 3";
        QTest::newRow("a removed record beside an edited one")
            << R"({"Name":"Ann","Health":10,"Level":2},{"Name":"Bob","Health":20})"
            << R"({"Name":"Bob","Health":21})"
            << "remove Party/0\nset Party/0/Health = 21";
        QTest::newRow("a new record") << R"("Health":30})"
                                      << R"("Health":30},{"Name":"Cy","Health":10,"Level":2})"
                                      << "duplicate Party/0\nset Party/1/Name = Cy\nmove Party/1 to 3";
        QTest::newRow("a literal") << R"("Health":30})"
                                   << R"("Health":30,"Pet":{"@literal":{"type":"Name","value":"Rex"}}})"
                                   << "add Party/2/Pet = Rex --type Name";
    }

    void imports()
    {
        QFETCH(QString, from);
        QFETCH(QString, to);
        QFETCH(QString, scenario);
        EditedSave imported;
        EditedSave expected;
        SW_VERIFY_OK(importWith(imported, from, to));
        SW_VERIFY_OK(expected.run(scenario.toStdString()));
        QCOMPARE(imported.bytes(), expected.bytes());
    }

    void importsAnyNewOrderOfAList()
    {
        std::mt19937 random(1);
        const auto randomList = [&random](bool asTexts) {
            std::vector<int> values(random() % 12);
            for (int& value : values)
                value = static_cast<int>(random() % 6);
            return withList(values, asTexts);
        };
        for (int round = 0; round < 200; ++round) {
            EditedSave save(randomList(round % 2 == 0));
            EditedSave wanted(randomList(round % 2 == 0));
            SW_VERIFY_OK(importJson(save.editor(), exported(wanted)));
            QCOMPARE(save.bytes(), wanted.bytes());
        }
    }

    void aRemovalAmongRepeatingValuesMovesNothing()
    {
        for (const bool asTexts : {false, true}) {
            EditedSave save(withList({0, 1, 0, 0, 1, 1, 0, 1}, asTexts));
            std::vector<std::uint32_t> rows;
            for (const ElementSource& source :
                 alignElements(save.editor().root().child("N"), *Json::parse("[1, 0, 0, 1, 1, 0, 1]")))
                rows.push_back(source.row);
            QCOMPARE(rows, (std::vector<std::uint32_t>{1, 2, 3, 4, 5, 6, 7}));
        }
    }

    void swapsValuesInAListOfFixedLength()
    {
        const auto layout = layout::Layout::parse("struct FSave { TArray<FString> Names; };\n"
                                                  "FArchive& operator<<(FArchive& Ar, FSave& S) {\n"
                                                  "    for (int32 i = 0; i < 2; ++i) Ar << S.Names[i];\n"
                                                  "    return Ar;\n}");
        const auto opened = [&layout](const char* first, const char* second) {
            return Snapshot::of(
                *openSave(wire::slice(wire::str(first) + wire::str(second)), {.layout = *layout}));
        };
        std::string swapped;
        exportJson(*opened("Bo", "Ann"), [&swapped](std::string_view piece) { swapped += piece; });
        Editor editor(opened("Ann", "Bo"));
        SW_VERIFY_OK(importJson(editor, swapped));
        QCOMPARE(plainJson(editor.root()), R"({"Names": ["Bo", "Ann"]})");
    }

    void aPropertyMayBeCalledLikeTheLiteralMarker()
    {
        const auto holding = [](int value) {
            return wire::gvas(wire::structTag("Bag", "Bag", wire::intTag("@literal", value) + wire::none()));
        };
        EditedSave save(holding(1));
        EditedSave wanted(holding(2));
        SW_VERIFY_OK(importJson(save.editor(), exported(wanted)));
        QCOMPARE(save.bytes(), holding(2));
    }

    void addsAScriptArrayFromItsFirstElement()
    {
        EditedSave save("new A(B) { x = 1; };\n");
        SW_VERIFY_OK(importWith(save, R"("x":"1")", R"("x":"1","s[0]":"5","s[1]":"6")"));
        QCOMPARE(save.bytes(), "new A(B) { x = 1; s[0] = 5; s[1] = 6; };\n");
    }

    void refusesWhatDoesNotFit()
    {
        const auto attempt = [](const char* from, const char* to) {
            EditedSave save;
            return importWith(save, from, to);
        };
        SW_VERIFY_REFUSED(attempt("\"Credits\":100", "\"Credits\":1.5"),
                          "line 1: Credits: expected a whole number");
        SW_VERIFY_REFUSED(attempt("\"Sir\"", "5"), "Title: expected text");
        SW_VERIFY_REFUSED(attempt("\"Blue\"", "\"red\""), "duplicate key");
        SW_VERIFY_REFUSED(attempt("\"Credits\"", "\"Money\""), "no similar record has Money");
        SW_VERIFY_REFUSED(attempt("\"savewright\":1", "\"savewright\":2"), "newer Savewright");
    }

    void refusesToShiftOuters()
    {
        const wire::Data bytes = fileBytes(projectFile("resources/samples/adventure.sav"));
        EditedSave shifted(bytes);
        SW_VERIFY_OK(shifted.run("delete ObjectRecords/1"));
        EditedSave save(bytes);
        SW_VERIFY_REFUSED(importJson(save.editor(), exported(shifted)), "would name another outer");
    }

    void survivesAToolThatSortsKeys()
    {
        EditedSave save;
        const QByteArray sorted = QJsonDocument::fromJson(QByteArray::fromStdString(exported(save))).toJson();
        SW_VERIFY_OK(importJson(save.editor(), sorted.toStdString()));
        QVERIFY(!save.editor().hasChanges());
    }

    void anUntouchedExportChangesNothing()
    {
        SW_REQUIRE_CORPUS();
        for (const QString& file :
             corpusFiles({"gvas", "made", "torque", "satisfactory", "palworld", "other"})) {
            if (QFileInfo(file).size() > 100'000 || !openSave(contentsOf(file)))
                continue;
            EditedSave save(fileBytes(file));
            const std::string text = exported(save);
            QVERIFY2(QJsonDocument::fromJson(QByteArray::fromStdString(text)).isObject(), qPrintable(file));
            SW_VERIFY_OK(importJson(save.editor(), text));
            QVERIFY2(!save.editor().hasChanges(), qPrintable(file));
        }
    }
};

SW_TEST(JsonTest)
#include "json_test.moc"
