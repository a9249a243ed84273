#include "app/gui/project/project_keeper.h"
#include "model/audit/audit.h"
#include "tests/gui/support/test_window.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/wire.h"

#include <QDir>
#include <QListWidget>
#include <QToolButton>

namespace sw::test {
namespace {

void putText(const QString& path, const std::string& text)
{
    QDir().mkpath(QFileInfo(path).path());
    putFile(path, asBytes(text));
}

QString putGame(const TestWindow& window, const std::string& members)
{
    putText(window.scratchFile("Game/Game.uproject"), "{}");
    putText(window.scratchFile("Game/Source/Game/Game.Build.cs"), "");
    putText(window.scratchFile("Game/Source/Game/Save.h"),
            "UCLASS() class USave : public USaveGame {" + members + "};");
    return window.scratchFile("Game/Game.uproject");
}

Session* openNewSave(TestWindow& window, const QString& name, const wire::Data& properties)
{
    putText(window.scratchFile(name), wire::gvas(properties));
    window->open(window.scratchFile(name));
    waitForJobs();
    return window->current();
}

/// Of the save's own class, as the tab's schema has them.
QStringList knownMembers(const Session& session, const std::string& className)
{
    const schema::SchemaPtr& known = session.snapshot()->schema();
    const schema::Type* type = known ? known->findType(className) : nullptr;
    QStringList names;
    for (const schema::Member& member : type != nullptr ? type->members : std::vector<schema::Member>())
        names << QString::fromStdString(member.name);
    return names;
}

} // namespace

class ProjectFeatureTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheProjectAndFollowsItWithoutLosingEdits()
    {
        TestWindow window;
        putGame(window, "UPROPERTY() int32 Gold;");
        Session* session = openNewSave(window, "Game/Saved/SaveGames/Slot.sav", wire::intTag("Gold", 1));
        QCOMPARE(knownMembers(*session, "Save"), QStringList{"Gold"});
        QCOMPARE(window.find<QToolButton>("projectButton")->text(), "Game");

        const NodeId gold = window.node("Gold").id();
        session->edit(session->snapshot(), "Set", [gold](Editor& editor) { return editor.set(gold, "2"); });
        putGame(window, "UPROPERTY() int32 Gold; UPROPERTY() int32 Lives;");
        window->findChild<ProjectKeeper*>()->lookForChanges();
        waitForJobs();
        QCOMPARE(knownMembers(*session, "Save"), (QStringList{"Gold", "Lives"}));
        QCOMPARE(window.node("Gold").text(), "2");
        session->undoStack().undo();
        QVERIFY(!session->isModified());
        QCOMPARE(knownMembers(*session, "Save"), (QStringList{"Gold", "Lives"}));
    }

    void remembersAChoiceAndListsWhatWasSkipped()
    {
        TestWindow window;
        const QString project = putGame(window, "UPROPERTY() int32 Gold;");
        putText(window.scratchFile("Game/Content/BP_Hero.uasset"),
                "version https://git-lfs.github.com/spec/v1\n");
        const Session* first = openNewSave(window, "Here/One.sav", wire::intTag("Gold", 1));
        QVERIFY(!first->snapshot()->schema());
        window->findChild<ProjectKeeper*>()->choose(*first, {project});
        const Session* second = openNewSave(window, "There/Two.sav", wire::intTag("Gold", 2));
        QCOMPARE(knownMembers(*second, "Save"), QStringList{"Gold"});

        QString skipped;
        onNextDialog([&skipped](QWidget& dialog) {
            skipped = dialog.findChild<QListWidget*>("projectSkipped")->item(0)->text();
            clickButton(dialog, "Remove");
            dialog.close();
        });
        window.trigger("project");
        QVERIFY2(skipped.contains("Git LFS"), qPrintable(skipped));
        QVERIFY(!second->snapshot()->schema());
    }

    void aMissingProjectDoesNotStopTheSave()
    {
        TestWindow window;
        const Session* session = openNewSave(window, "One.sav", wire::intTag("Gold", 1));
        window->findChild<ProjectKeeper*>()->choose(*session, {window.scratchFile("Gone.uproject")});
        waitForJobs();
        QVERIFY(window.find<QWidget>("project") != nullptr);
        QCOMPARE(window.node("Gold").text(), "1");
    }

    void openSavesTeachEachOther()
    {
        TestWindow window;
        const Session* first = openNewSave(window, "One.sav", wire::intTag("Gold", 1));
        openNewSave(window, "Two.sav", wire::intTag("Lives", 3));
        QStringList members = knownMembers(*first, first->snapshot()->save().info.saveClass);
        members.sort();
        QCOMPARE(members, (QStringList{"Gold", "Lives"}));
    }

    void theSamplesComeWithTheirProject()
    {
        TestWindow window;
        for (const char* name : {"adventure.sav", "adventure-later.sav", "actors.sav"}) {
            window->open(QStringLiteral(":/samples/") + name);
            waitForJobs();
            const Session& session = *window->current();
            QCOMPARE(knownMembers(session, "StatsComponent"), (QStringList{"Strength", "Agility", "Wits"}));
            QVERIFY(window->findChild<ProjectKeeper*>()->projectOf(session)->skipped.empty());
            QCOMPARE(audit(*session.snapshot()).size(), 0U);
        }
    }
};

SW_TEST(ProjectFeatureTest)

} // namespace sw::test

#include "project_feature_test.moc"
