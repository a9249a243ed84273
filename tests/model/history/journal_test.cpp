#include "model/diff/to_scenario.h"
#include "model/document/version_store.h"
#include "model/history/findings.h"
#include "model/history/journal.h"
#include "model/history/replay.h"
#include "tests/model/document/scratch_save.h"
#include "tests/support/suite.h"

namespace sw::test {

class JournalTest : public QObject {
    Q_OBJECT

    static SnapshotPtr sample(const QString& name)
    {
        return loadFile(projectFile("resources/samples/" + name))->snapshot;
    }

    static QByteArray recovered(const Journal::Abandoned& found)
    {
        const SnapshotPtr copy = found.journal->loadCopy(*found.entry, {})->snapshot;
        Editor editor(copy);
        if (!replayEdits(editor, found.entry->edits))
            return {};
        return QByteArray::fromStdString(std::string(asText(writeSave(copy->save(), editor.tree())->view)));
    }

private slots:
    void init() { QDir(dataFolder("recovery")).removeRecursively(); }

    void givesTheEditsBackThoughTheFileIsGone()
    {
        const ScratchSave save("存档.sav");
        auto journal = Journal::create();
        SW_VERIFY_OK(journal->record(save.loaded, save.edited, false));
        QVERIFY2(Journal::takeAbandoned().empty(), "its program still runs");
        journal.reset();
        QVERIFY(QFile::remove(save.path));

        const auto found = Journal::takeAbandoned();
        QCOMPARE(found.size(), 1U);
        SW_VERIFY_OK(found[0].entry);
        QCOMPARE(found[0].entry->path, save.path);
        QVERIFY(found[0].entry->stamp == save.loaded.stamp);
        QCOMPARE(recovered(found[0]), save.after);
    }

    void followsASaveThatWasWrittenMeanwhile()
    {
        const ScratchSave save;
        auto journal = Journal::create();
        SW_VERIFY_OK(journal->record(save.loaded, save.edited, false));
        SW_VERIFY_OK(journal->record({save.edited, save.path, {}}, save.loaded.snapshot, false));
        journal.reset();
        QCOMPARE(recovered(Journal::takeAbandoned().at(0)), save.before);
    }

    void leavesNothingOnceDiscarded()
    {
        const ScratchSave save;
        auto journal = Journal::create();
        SW_VERIFY_OK(journal->record(save.loaded, save.edited, false));
        journal->discard();
        journal.reset();
        QVERIFY(QDir(dataFolder("recovery")).isEmpty());
    }

    void refusesAnEntryThatItCannotRead_data()
    {
        QTest::addColumn<QByteArray>("entry");
        QTest::addColumn<QString>("message");
        QTest::newRow("newer") << QByteArray("{\"version\":2}\n") << "newer version";
        QTest::newRow("cut short") << QByteArray("{\"version\":1,\"pa") << "damaged";
        QTest::newRow("empty") << QByteArray() << "damaged";
    }

    void refusesAnEntryThatItCannotRead()
    {
        QFETCH(QByteArray, entry);
        QFETCH(QString, message);
        QVERIFY(QDir().mkpath(dataFolder("recovery/one")));
        writeAsGame(dataFolder("recovery/one/journal.txt"), entry);
        const auto found = Journal::takeAbandoned();
        SW_VERIFY_REFUSED(found.at(0).entry, message.toStdString());
    }

    void replayFindsObjectsThatMovedAndNamesThoseThatAreGone()
    {
        const auto healthOf = [](const Node& root, const std::string& name) {
            return *selectOne(root, *Path::parse("ObjectRecords/[Name=" + name + "]/Data/Health"));
        };
        const SnapshotPtr first = sample("adventure.sav");
        Editor original(first);
        for (const char* name : {"Enemy_8", "Enemy_12"})
            SW_VERIFY_OK(original.set(healthOf(original.root(), name).id(), 1.5F));

        Editor later(sample("adventure-later.sav"));
        SW_VERIFY_OK(replayEdits(later, editsAsScenario(first, original.finish())->text));
        QCOMPARE(healthOf(later.root(), "Enemy_12").text(), std::string("1.5"));
        QCOMPARE(later.warnings().size(), 1U);
        QVERIFY(later.warnings()[0].text().find("Enemy_8") != std::string::npos);
    }

    void savesOfAnotherKindBreakNoExpectation()
    {
        const Finding settings{.kind = "settings", .brokenExpectation = Error{}};
        const Finding good{.kind = "world"};
        const Finding bad{.kind = "world", .brokenExpectation = Error{}};
        const std::vector<const Finding*> series{&settings, &good, nullptr, &bad, &good, &bad};
        QVERIFY(standingsOf(series)
                == (std::vector{Standing::Unrelated, Standing::Holds, Standing::Unknown,
                                Standing::FirstBroken, Standing::Holds, Standing::Broken}));
    }
};

SW_TEST(JournalTest)

} // namespace sw::test

#include "journal_test.moc"
