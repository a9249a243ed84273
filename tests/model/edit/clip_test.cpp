#include "model/edit/clip.h"
#include "model/objects/check.h"
#include "model/objects/object_graph.h"
#include "tests/model/edit/edited_save.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

using namespace sw;
using namespace sw::test;

class ClipTest : public QObject {
    Q_OBJECT

    static Result<NodeId> carry(EditedSave& from, NodeId copied, EditedSave& to, const char* target)
    {
        const Result<Clip> clip = Clip::fromJson(Clip::of(*from.editor().finish(), {&copied, 1}).toJson());
        SW_TRY(clip);
        return pasteClip(to.editor(), to.id(target), *clip);
    }

private slots:
    void narrowsDoublesForAnOlderEngine()
    {
        EditedSave newer(heroSave(true));
        EditedSave older;
        SW_VERIFY_OK(newer.run("set Home = 0.5 0.123456789012 8"));
        SW_VERIFY_OK(carry(newer, newer.id("Home"), older, "Home"));
        QCOMPARE(EditedSave(older.bytes()).get("Home"), "X=0.5,Y=0.12345679,Z=8");
        QCOMPARE(older.bytes().size(), heroSave().size());
        QCOMPARE(older.editor().warnings().size(), 1U);
    }

    void writesTheTagsOfANewerEngine()
    {
        using namespace wire;
        EditedSave older;
        EditedSave newer(gvas({}, 1012));
        SW_VERIFY_OK(carry(older, older.id("Scores"), newer, ""));
        const Data type = typeNode("ArrayProperty", {typeNode("IntProperty")});
        QCOMPARE(newer.bytes(), gvas(tag54("Scores", type, i32(3) + i32(5) + i32(6) + i32(7)), 1012));
    }

    void choosesThePlaceByWhatWasCopied()
    {
        EditedSave from;
        EditedSave to;
        SW_VERIFY_OK(carry(from, from.id("Scores/2"), to, "Scores/0"));
        QCOMPARE(to.get("Scores/*"), "5|7|6|7");
        SW_VERIFY_OK(carry(from, from.id("Party/0/Level"), to, "Party/1"));
        QCOMPARE(to.get("Party/*/Level"), "2|2");
        SW_VERIFY_OK(carry(from, from.id("Credits"), to, "Speed"));
        QCOMPARE(to.at("Speed").value(), Scalar(100.0F));
        SW_VERIFY_REFUSED(carry(from, from.id("Title"), to, "Credits"), "whole number");
        SW_VERIFY_REFUSED(carry(from, from.id("Bank/0"), to, "Bank"), "duplicate key");
    }

    void anObjectBringsItsChildren_data()
    {
        QTest::addColumn<QString>("file");
        QTest::newRow("outers by index") << "made/001-object-records.sav";
        QTest::newRow("outers by path") << "satisfactory/sfp-Unlock-1.1.sav";
    }

    void anObjectBringsItsChildren()
    {
        SW_REQUIRE_CORPUS();
        QFETCH(QString, file);
        EditedSave save(fileBytes(corpusFile(file)));
        const auto before = save.editor().objects();
        ObjectIndex parent = 0;
        while (parent < before->savedCount() && before->children(parent).empty())
            ++parent;
        QVERIFY(parent < before->savedCount());
        const std::size_t family = before->withDescendants({&parent, 1}).size();

        const Result<NodeId> pasted = carry(save, before->object(parent).record, save, "");
        SW_VERIFY_OK(pasted);
        const auto after = save.editor().objects();
        const ObjectIndex copy = after->objectOfRecord(*pasted);
        QCOMPARE(after->savedCount(), before->savedCount() + family);
        QCOMPARE(after->withDescendants({&copy, 1}).size(), family);
        const std::vector<Problem> problems = check(*EditedSave(save.bytes()).editor().finish());
        for (const Problem& problem : problems)
            QVERIFY2(problem.severity != Severity::Error, problem.what.text().c_str());
    }

    void refusesANewerClip()
    {
        SW_VERIFY_REFUSED(Clip::fromJson(R"({"savewright": 2, "items": []})"), "newer");
    }
};

SW_TEST(ClipTest)
#include "clip_test.moc"
