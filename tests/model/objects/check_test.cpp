#include "model/objects/check.h"

#include "model/objects/object_edits.h"
#include "tests/model/objects/worlds.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <limits>

namespace sw::test::worlds {

class CheckTest : public QObject {
    Q_OBJECT

    static QString onlyErrorOf(const wire::Data& bytes) { return errorsOf(*open(bytes)).join('\n'); }

private slots:
    void findsTagTypesThatTheEngineSkips()
    {
        using namespace wire;
        const SnapshotPtr save = Snapshot::of(*openSave(
            slice(gvas(stringTag("Pawn", "/Game/P.P_C", "Class") + arrayTag("Seen", "WeakObject", 0, {})
                       + stringTag("Fine", "/Game/P.P_C", "Object")))));
        const std::vector<Problem> problems = check(*save);
        QCOMPARE(problems.size(), 2U);
        QCOMPARE(
            problems[0].what.text(),
            "Pawn: the engine tags such a value ObjectProperty, and skips one that is tagged ClassProperty");
        QCOMPARE(problems[1].what.path, "Seen");

        Editor editor(save);
        for (const char* type : {"Array(Array(Int))", "Map(Text,Int)"}) {
            SW_VERIFY_REFUSED(editor.insert(editor.root().id(), Editor::atEnd,
                                            {.name = "New", .type = *TypeName::parse(type)}),
                              "");
            QVERIFY(!editor.hasChanges());
        }
        SW_VERIFY_OK(editor.set(editor.root().child("Pawn").id(), "/Game/Q.Q_C"));
    }

    void findsNothingInASoundWorld()
    {
        QVERIFY(check(*open(galaxy())).empty());
        const wire::Data normal =
            pointerTag("Light", "Sun_0.Lamp") + wire::stringTag("Mesh", "/Game/Vega.Vega", "Object");
        QVERIFY(check(*open(indexedWorld({{"Vega", 99, true, normal}}))).empty());
    }

    void findsBadOuters()
    {
        QCOMPARE(onlyErrorOf(indexedWorld({{"A", 7}})),
                 "ObjectRecords/0/OuterID: the outer of A is missing: nothing has the number 7");
        QCOMPARE(onlyErrorOf(indexedWorld({{"A", -3}})),
                 "ObjectRecords/0/OuterID: the outer of A is missing: nothing has the number -3");
        QCOMPARE(onlyErrorOf(indexedWorld({{"A", 1}, {"B", -1}})),
                 "ObjectRecords/0/OuterID: A comes before its outer B, so the game cannot load it");
        QCOMPARE(onlyErrorOf(indexedWorld({{"A", 1}, {"B", 0}})),
                 "ObjectRecords/0: the outers of A form a cycle");
        QCOMPARE(onlyErrorOf(indexedWorld({{"A", 0}})), "ObjectRecords/0: the outers of A form a cycle");
    }

    void findsNamesakesUnderOneOuterOnly()
    {
        QCOMPARE(
            onlyErrorOf(indexedWorld({{"A", -1, true}, {"B", -1, true}, {"Bag", 0}, {"Bag", 1}, {"bag", 1}})),
            "ObjectRecords/4: duplicate name: record 3 is also called bag, under the same outer");
    }

    void findsAReferenceIntoASavedObject()
    {
        QCOMPARE(onlyErrorOf(indexedWorld({{"Vega", -1, true, pointerTag("Site", "Vega.Colony")}})),
                 "ObjectRecords/0/Data/Site: the reference leads nowhere: Vega has no saved child Colony");
    }

    void findsDuplicateKeysAndBadTransforms()
    {
        const wire::Data pairs = wire::str("Gold") + wire::i32(1) + wire::str("gold") + wire::i32(2);
        QVERIFY(onlyErrorOf(wire::gvas(wire::mapTag("Bag", "Name", "Int", 2, pairs)))
                    .startsWith("Bag/1: duplicate key: element 0"));
        QCOMPARE(onlyErrorOf(wire::gvas(transformTag(0, std::numeric_limits<float>::infinity(), 0))),
                 "Transform: the transform holds a number that is not finite");
    }

    void tellsKeysApartByWhichMemberTheyHave()
    {
        const auto grid = [](const char* first, const char* second) {
            const auto cell = [](const char* axis) {
                return wire::intTag(axis, 1) + wire::none() + wire::i32(7);
            };
            return wire::gvas(wire::mapTag("Grid", "Struct", "Int", 2, cell(first) + cell(second)));
        };
        QCOMPARE(onlyErrorOf(grid("Row", "Column")), "");
        QVERIFY(onlyErrorOf(grid("Row", "Row")).startsWith("Grid/1: duplicate key"));
    }

    void placesDamageWhereTheFileBreaks()
    {
        wire::Data cut = wire::gvas(wire::structTag(
            "Hero", "Member", wire::intTag("Level", 2) + wire::intTag("Gold", 5) + wire::none()));
        cut.resize(cut.size() - 25);
        const SnapshotPtr save = open(cut);
        const std::vector<Problem> problems = check(*save);
        QCOMPARE(problems.at(0).severity, Severity::Error);
        QCOMPARE(pathOf(save->node(problems.at(0).node)), "Hero");
    }

    void warnsOfUndecodedRegions()
    {
        const std::vector<Problem> problems =
            check(*open(wire::gvas(wire::structTag("Secret", "Mystery", wire::hex("0102030405")))));
        QCOMPARE(problems.size(), 1U);
        QVERIFY(problems[0].severity == Severity::Warning);
        QCOMPARE(problems[0].what.path, "Secret");
    }

    void remembersWhatAReferenceLedToWhileTheSaveIsOpen()
    {
        const SnapshotPtr world = open(galaxy());
        Editor editor(world);
        SW_VERIFY_OK(removeObjects(editor, std::vector{recordNamed(*world, "League")}, Dangling::Keep));
        const std::vector<Problem> problems = check(*editor.finish());
        QCOMPARE(problems.size(), 1U);
        QCOMPARE(problems[0].what.text(),
                 "ObjectRecords/0/Data/Ruler: the reference leads to League, which was removed or renamed");
    }

    void findsNoErrorInRealSaves()
    {
        SW_REQUIRE_CORPUS();
        int checked = 0;
        for (const QString& file : corpusFiles({"gvas", "made", "other", "palworld", "satisfactory"})) {
            if (Result<Save> save = openSave(contentsOf(file))) {
                const QStringList errors = errorsOf(*Snapshot::of(*std::move(save)));
                QVERIFY2(errors.isEmpty(), qPrintable(file + ": " + errors.value(0)));
                ++checked;
            }
        }
        QVERIFY(checked > 80);
    }
};

SW_TEST(CheckTest)

} // namespace sw::test::worlds

#include "check_test.moc"
