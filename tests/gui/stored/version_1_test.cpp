#include "app/gui/window/preferences.h"
#include "model/diff/diff.h"
#include "model/graph/object_graph.h"
#include "model/graph/profile.h"
#include "model/history/journal.h"
#include "model/history/replay.h"
#include "model/history/save_slot.h"
#include "model/import/import.h"
#include "model/layout/layout_memory.h"
#include "model/scenario/scenario.h"
#include "tests/model/document/scratch_save.h"
#include "tests/support/suite.h"

#include <QSettings>

#include <filesystem>

namespace sw::test {

/// What users stored with the first release still opens whole, and means the same.
class Version1Test : public QObject {
    Q_OBJECT

    static QString stored(const QString& name) { return projectFile("tests/fixtures/version-1/" + name); }

    static SnapshotPtr sample(const QString& name, const LoadSettings& settings = {})
    {
        return loadFile(projectFile("resources/samples/" + name), settings)->snapshot;
    }

    static void install(const QString& name, const QString& target)
    {
        QFileInfo(target).dir().mkpath(".");
        std::filesystem::copy(QFileInfo(stored(name)).filesystemFilePath(),
                              QFileInfo(target).filesystemFilePath(),
                              std::filesystem::copy_options::recursive);
    }

    static std::string textAt(const Node& root, const char* path)
    {
        const Result<Node> node = selectOne(root, *Path::parse(path));
        return node ? node->text() : node.error().text();
    }

private slots:
    void scenario()
    {
        const Result<Scenario> scenario = Scenario::load(stored("later.scenario"));
        SW_VERIFY_OK(scenario);
        const Result<std::vector<Step>> steps = scenario->steps({});
        SW_VERIFY_OK(steps);
        Editor editor(sample("adventure.sav"));
        QVERIFY(!runSteps(editor, *steps));
        QVERIFY((*Diff::compare(editor.finish(), sample("adventure-later.sav"), {}))->empty());
    }

    void layout()
    {
        const layout::LayoutPtr recalled =
            LayoutMemory(stored("layouts.json")).recall("/tmp/saves/harbour.sav");
        QVERIFY(recalled);
        const auto file =
            loadFile(projectFile("tests/fixtures/layout/harbour.sav"), {.options = {.layout = recalled}});
        SW_VERIFY_OK(file);
        QCOMPARE(opaqueBytes(file->snapshot->tree()), 0U);
        QCOMPARE(textAt(file->snapshot->root(), "Boats/2/Name"), "Kettle");
    }

    void profile()
    {
        const auto profiles = loadProfiles(stored("profile.json"));
        SW_VERIFY_OK(profiles);
        const SnapshotPtr save = sample("actors.sav", {.profiles = *profiles});
        QCOMPARE(std::string(save->objects().object(0).name), "/Game/Blueprints/BP_Player.BP_Player_C");
    }

    void noiseFile()
    {
        const Result<NoiseRules> rules = NoiseRules::load(stored("team.swnoise"));
        SW_VERIFY_OK(rules);
        QCOMPARE(rules->tolerance, 0.5);
        QVERIFY(rules->ignoreMoves);
        const SnapshotPtr save = sample("adventure.sav");
        QVERIFY(rules->ignores(save->root().child("SavedAt")));
        QVERIFY(rules->ignores(save->root().child("ObjectRecords").child(0U).child("Transform")));
        QVERIFY(!rules->ignores(save->root().child("PlayTime")));
    }

    void exportedJson()
    {
        const ScratchSave save;
        Editor editor(save.loaded.snapshot);
        SW_VERIFY_OK(importJson(editor, bytesIn(stored("actors-rich.json")).toStdString()));
        SW_VERIFY_OK(saveFile(*editor.finish(), save.path));
        QCOMPARE(bytesIn(save.path), save.after);
    }

    void journal()
    {
        install("recovery", dataFolder("recovery"));
        const std::vector<Journal::Abandoned> found = Journal::takeAbandoned();
        QCOMPARE(found.size(), 1U);
        SW_VERIFY_OK(found[0].entry);
        const Journal::Entry& entry = *found[0].entry;
        QCOMPARE(entry.path, "/tmp/saves/Slot2.sav");
        QVERIFY(entry.stamp.size == 3461 && entry.stamp.modified.isValid() && entry.time.isValid());
        const Result<LoadedFile> copy = found[0].journal->loadCopy(entry, {});
        SW_VERIFY_OK(copy);
        Editor editor(copy->snapshot);
        SW_VERIFY_OK(replayEdits(editor, entry.edits));
        QCOMPARE(textAt(editor.root(), "ObjectRecords/[Name=Hero]/Data/Gold"), "1622");
    }

    void backups()
    {
        const ScratchSave save;
        const VersionStore store(stored("backups"));
        const std::vector<Version> versions = store.allVersions();
        QCOMPARE(versions.size(), 2U);
        QCOMPARE(versions[0].origin, "/tmp/saves/Slot1.sav");
        QCOMPARE(versions[0].time, QDateTime({2026, 12, 25}, {17, 31, 11, 44}, Qt::UTC));
        QCOMPARE(bytesIn(versions[0].path), save.before);
        QCOMPARE(bytesIn(versions[1].path), save.after);
#ifdef Q_OS_LINUX
        QCOMPARE(store.versionsOf(versions[0].origin).size(), 2U);
#endif
    }

    void settings()
    {
#ifndef Q_OS_LINUX
        QSKIP("settings are no such file here");
#endif
        install("Savewright.conf", QSettings().fileName());
        const Preferences preferences = Preferences::load();
        QCOMPARE(preferences.profileFile, "/tmp/saves/profile.json");
        QCOMPARE(preferences.limits.payloadBytes, 512U << 20);
        QCOMPARE(preferences.limits.depth, 64U);
        QCOMPARE(preferences.limits.nodes, 50'000'000U);
        QCOMPARE(preferences.limits.layoutSteps, 200'000'000U);
        QCOMPARE(recentFiles(),
                 (QStringList{"/tmp/saves/harbour.sav", "/tmp/saves/Slot3.sav", "/tmp/saves/Slot2.sav"}));
    }
};

SW_TEST(Version1Test)

} // namespace sw::test

#include "version_1_test.moc"
