#include "serialization/path/identity.h"
#include "serialization/path/path.h"
#include "tests/model/edit/edited_save.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QFileInfo>

using namespace sw;
using namespace sw::test;

class PathTest : public QObject {
    Q_OBJECT

private slots:
    void malformedTextIsNoPath()
    {
        SW_VERIFY_REFUSED(Path::parse("\x92\x92"), "expected UTF-8 text");
        SW_VERIFY_REFUSED(Path::parse("[key=\xED\xA0\xBD\xED\xB8\x80]"), "expected UTF-8 text");
        QCOMPARE(Path::parse("\xED\xA0\xBD")->text(), R"("\ud83d")");
    }

    void takesAPathFromTheStartOfAText()
    {
        std::string_view test = "Party/[Name=Ann Lee]/Level>=3";
        QCOMPARE(Path::parsePrefix(test)->segments.size(), 3U);
        QCOMPARE(test, ">=3");
        std::string_view assignment = "High Score=a=b";
        QCOMPARE(Path::parseAssigned(assignment)->segments.at(0).name, "High Score");
        QCOMPARE(assignment, "=a=b");
    }

    void selects_data()
    {
        QTest::addColumn<QString>("found");
        const auto row = [](const char* path, const char* found) { QTest::newRow(path) << found; };
        row("Credits", "100");
        row("cREDITS", "100");
        row("/Credits/", "100");
        row("Count", "3");
        row("Count_5_0123456789ABCDEF0123456789ABCDEF", "3");
        row("Slots[2]", "12");
        row("Slots", "10|12");
        row("Twice[1]", "2");
        row("Credits[0]", "100");
        row("\"a/b c\"", "7");
        row("Home/Y", "2");
        row("Scores/2", "7");
        row("Scores/*", "5|6|7");
        row("Scores/[.=6.0]", "6");
        row("Raw/1", "11");
        row("Bank/1/key", "Iron");
        row("Bank/[key=Gold]/value", "50");
        row("Bank/[key=gold]/value", "50");
        row("Party/[Name=Bob]/Health", "20|30");
        row("Party[ Name = \"Bob\" ][1]/Health", "30");
        row("Party/[Name=Bob][Health=+20]/Health", "20");
        row("Party/*/Level", "2");
        row("**/Health", "10|20|30");
        row("**/**/Party/**/Level", "2");
        row("Credtis", "there is no Credtis; did you mean Credits?");
        row("Party/0/Helth", "Party/0: there is no Helth; did you mean Health?");
        row("**/Helth", "there is no Helth; did you mean Health?");
        row("Party/[Name=Anne]", "Party: no element matches [Name=Anne]; did you mean [Name=Ann]?");
        row("Party/[Nme=Ann]", "Party: no element matches [Nme=Ann]; did you mean [Name=Ann]?");
        row("Slots[1]", "there is no Slots[1]; the number of values named Slots is 2");
        row("Scores[1]", "there is no Scores[1]; for an element of this list, write Scores/1");
        row("Scores/3", "Scores: there is no element 3; the number of elements is 3");
        row("Raw/3", "Raw: there is no element 3; the number of elements is 3");
        row("Home/0", "Home: there is no 0");
        row("Credits/X", "Credits: there is no X, because this is a single value");
    }

    void selects()
    {
        QFETCH(QString, found);
        QCOMPARE(EditedSave().get(QTest::currentDataTag()), found.toStdString());
    }

    void exactCaseWins()
    {
        const EditedSave save(wire::gvas(wire::intTag("gold", 1) + wire::intTag("Gold", 2)));
        QCOMPARE(save.get("Gold"), "2");
        QCOMPARE(save.get("gold"), "1");
        QCOMPARE(save.get("GOLD"), "1|2");
    }

    void entersAStructThatOnlyWrapsAList()
    {
        using namespace wire;
        const EditedSave save(
            gvas(structTag("Tags", "GameplayTagContainer", i32(2) + str("A.B") + str("C"))));
        QCOMPARE(save.get("Tags/1") + save.get("Tags/GameplayTags/1"), "CC");
    }

    void refusesMalformedPaths()
    {
        SW_VERIFY_REFUSED(Path::parse("a/[b=1"), "closing ]");
        SW_VERIFY_REFUSED(Path::parse("a/\"b"), "closing quote");
        SW_VERIFY_REFUSED(Path::parse("a//b"), "expected a name");
        SW_VERIFY_REFUSED(Path::parse("a[b]"), "selector such as");
        SW_VERIFY_REFUSED(Path::parse("a[1]b"), "expected /");
        SW_VERIFY_REFUSED(Path::parse("a[99999999999]"), "too large");
    }

    void quotesOnlyWhatNeedsIt()
    {
        for (const char* text : {"$pref::Player::Name", "$SG_PLAYER.incInventory[1]/0", "@header/*/**",
                                 "\"3\"/\"*\"", "A/[key/Id=7][.=/Game/X.Y:Z][2]", "\"a b\"/[N=\"x]\\n\"]"})
            QCOMPARE(Path::parse(text)->text(), text);
    }

    void spellsElementsByIdentity()
    {
        const EditedSave save;
        const auto spelled = [&save](const char* path) {
            return pathOf(save.at(path), PathStyle::ByIdentity);
        };
        QCOMPARE(spelled("Party/0/Health"), "Party/[Name=Ann]/Health");
        QCOMPARE(spelled("Party/2"), "Party/[Name=Bob][1]");
        QCOMPARE(spelled("Bank/1/value"), "Bank/[key=Iron]/value");
        QCOMPARE(spelled("Tags/1"), "Tags/[.=Blue]");
        QCOMPARE(spelled("Scores/1"), "Scores/1");
        QVERIFY(identityKey(save.at("Party/1")) == identityKey(save.at("Party/2")));
        QVERIFY(identityKey(save.at("Party/0")) != identityKey(save.at("Party/2")));
    }

    void coversDescendantsOfMatches()
    {
        const EditedSave save;
        const Node health = save.at("Party/2/Health");
        for (const char* pattern :
             {"", "party", "Party/*", "**/Health", "Party/[Name=Bob]", "**/[Name=Bob][1]"})
            QVERIFY2(covers(*Path::parse(pattern), health), pattern);
        for (const char* pattern :
             {"Health", "Party/1", "**/Name", "Party/[Name=Bob][0]", "Party/2/Health/*"})
            QVERIFY2(!covers(*Path::parse(pattern), health), pattern);
    }

    void indexedSelectorsFollowEdits()
    {
        EditedSave save(crowdSave(500));
        SW_VERIFY_OK(save.run(R"(
            set Party/[Name=N1]/Health = 1001
            set Party/[Name=N2]/Name = Renamed
            expect Party/[Name=N2] absent
            set Party/[Name=Renamed]/Health += 1000
            delete Party/[Name=N3]
            expect Party/[Name=N3] absent
            insert Party at 0 = {"children":[{"name":"Name","type":"Str","text":"N3"}]}
            move Party/[Name=N499] to 1
            set Party/[Name=N4]/Name = N499
            expect count Party/[Name=N499] == 2
            expect Party/[Name=N499][1]/Health == 4
            add Party/[Name=N3]/Health = 33)"));
        QCOMPARE(save.get("Party/0/Health") + ' ' + save.get("Party/4/Health"), "33 1002");
    }

    void everySpelledPathSelectsItsNode_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("hero") << QByteArray::fromStdString(heroSave());
        for (const QString& file : corpusFiles({"gvas", "made", "torque", "satisfactory", "palworld"})) {
            if (QFileInfo(file).size() < 100'000 && openSave(contentsOf(file)))
                QTest::newRow(qPrintable(QFileInfo(file).fileName()))
                    << QByteArray::fromStdString(fileBytes(file));
        }
    }

    void everySpelledPathSelectsItsNode()
    {
        QFETCH(QByteArray, bytes);
        EditedSave save(bytes.toStdString());
        const std::uint32_t stride = save.editor().tree().base().storedCount() / 500 + 1;
        for (const PathStyle style : {PathStyle::ByPosition, PathStyle::ByIdentity}) {
            PathSpeller speller(style);
            std::string wrong;
            walk(save.editor().root(), [&](const Node& node) {
                if (node.id() % stride == 0) {
                    const std::string text = speller.pathOf(node);
                    const Result<Path> path = Path::parse(text);
                    const auto found = path ? save.editor().select(*path) : path.error();
                    if (!found || *found != std::vector{node} || !covers(*path, node))
                        wrong = text;
                }
                return wrong.empty() && (!node.shape().isPacked() || node.childCount() < 100);
            });
            QCOMPARE(wrong, "");
        }
    }
};

SW_TEST(PathTest)
#include "path_test.moc"
