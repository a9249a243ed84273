#include "model/graph/object_graph.h"
#include "model/graph/object_reader.h"
#include "model/objects/object_edits.h"
#include "tests/model/edit/edited_save.h"
#include "tests/model/objects/worlds.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <random>

namespace sw::test::worlds {

class RandomObjectEditsTest : public QObject {
    Q_OBJECT

    enum class Verb : std::uint8_t { Remove, Duplicate, Rename, Move, Reorder, Insert };

    template <typename T>
    static Status statusOf(const Result<T>& result)
    {
        return result ? Status() : Status(result.error());
    }

    static Status edit(Editor& editor, Verb verb, std::mt19937& random)
    {
        const auto graph = editor.objects();
        const auto pick = [&] { return editor.node(graph->object(random() % graph->savedCount()).record); };
        const Node record = pick();
        const Node list = record.parent();
        switch (verb) {
        case Verb::Remove:
            return removeObjects(editor, std::vector{record.id()}, Dangling::Clear);
        case Verb::Duplicate:
            return statusOf(duplicateObject(editor, record.id(), std::nullopt));
        case Verb::Rename:
            return renameObject(editor, record.id(), std::to_string(1000 + random() % 1000));
        case Verb::Move:
            return statusOf(moveObject(editor, record.id(), pick().id()));
        case Verb::Reorder:
            return reorderObject(editor, record.id(), random() % list.childCount());
        case Verb::Insert:
            return statusOf(insertObject(editor, list.id(), random() % list.childCount(), valueOf(record)));
        }
        return {};
    }

    static std::size_t liveLinksOf(const Snapshot& snapshot)
    {
        std::size_t count = 0;
        const ObjectGraph& graph = snapshot.objects();
        graph.reader().forEachReference(snapshot.root(), [&](const Node& reference) {
            count += graph.targetOf(reference) != noObject ? 1 : 0;
        });
        for (const SavedObject& object : graph.objects())
            count += object.outer < graph.savedCount() ? 1 : 0;
        return count;
    }

    static void shake(SnapshotPtr world, unsigned seed, int steps)
    {
        std::mt19937 random(seed);
        int made = 0;
        for (int step = 0; step < steps && world->objects().savedCount() > 0; ++step) {
            const auto verb = static_cast<Verb>(random() % 6);
            Editor editor(world);
            if (!edit(editor, verb, random))
                continue;
            ++made;
            const SnapshotPtr after = reopened(editor);
            const QString place =
                QStringLiteral("seed %1, step %2, verb %3: ").arg(seed).arg(step).arg(static_cast<int>(verb));
            const QStringList errors = errorsOf(*after);
            QVERIFY2(errors.isEmpty(), qPrintable(place + errors.join('\n')));
            if (verb == Verb::Rename || verb == Verb::Reorder)
                QVERIFY2(liveLinksOf(*after) == liveLinksOf(*world), qPrintable(place + "a link was lost"));
            // Edits pile up in one tree for a while, as they do in the window.
            world = step % 5 == 0 ? after : editor.finish();
        }
        QVERIFY(made > 0);
    }

    /// Each saved object by its record, and where each reference leads.
    static QStringList factsOf(const ObjectGraph& graph, const Tree& tree)
    {
        const auto nameOf = [&](ObjectIndex index) {
            return index == noObject
                ? std::string()
                : std::string(graph.object(index).name) + '#' + std::to_string(graph.object(index).record);
        };
        QStringList facts;
        walk(tree.root(), [&](const Node& node) {
            if (const ObjectIndex index = graph.objectOfRecord(node.id()); index != noObject) {
                const SavedObject& object = graph.object(index);
                facts << QString::fromStdString(nameOf(index) + ' ' + std::string(object.className) + ' '
                                                + std::string(object.objectPath) + " in "
                                                + nameOf(object.outer) + ", children: "
                                                + std::to_string(graph.children(index).size()));
            }
            if (graph.mayRefer(node.shape()))
                facts << QString::fromStdString(std::to_string(node.id()) + " to "
                                                + nameOf(graph.targetOf(node)));
            return !node.shape().isPacked();
        });
        return facts;
    }

    static void followAlong(const SnapshotPtr& world, unsigned seed, int steps)
    {
        std::mt19937 random(seed);
        Editor editor(world);
        for (int step = 0; step < steps && editor.objects()->savedCount() > 0; ++step) {
            for (unsigned edits = 1 + random() % 3; edits > 0 && editor.objects()->savedCount() > 0; --edits)
                (void)edit(editor, static_cast<Verb>(random() % 6), random);
            const QStringList built =
                factsOf(*ObjectGraph::build(editor.tree(), world->save().info, nullptr), editor.tree());
            QCOMPARE(factsOf(*editor.workingObjects(), editor.tree()), built);
            QCOMPARE(factsOf(*editor.objects(), editor.tree()), built);
        }
    }

private slots:
    void aGraphThatFollowsEditsEqualsOneBuiltAfresh()
    {
        for (unsigned seed = 1; seed <= 20 && !QTest::currentTestFailed(); ++seed)
            followAlong(open(galaxy()), seed, 15);
        followAlong(openFile(projectFile("resources/samples/adventure.sav")), 1, 30);
        SW_REQUIRE_CORPUS();
        for (const char* file : {"gvas/abiotic-WorldSave_V_Signal.sav", "gvas/archviz-AllPlaced.sav",
                                 "satisfactory/sfp-U1-1-Single-Container-2.sbp",
                                 "other/eduardold-teste_save.sav", "other/dragonwilds-A.sav"})
            followAlong(openFile(corpusFile(file)), 3, 10);
    }

    void aScenarioGivesWhatItsLinesGiveOneByOne()
    {
        const wire::Data sample = fileBytes(projectFile("resources/samples/adventure.sav"));
        std::mt19937 random(5);
        for (int round = 0; round < 30; ++round) {
            EditedSave whole(sample);
            wire::Data stepped = sample;
            std::string scenario;
            bool fails = false;
            for (int count = 0; count < 6 && !fails; ++count) {
                const std::string enemy = "@object[Enemy_" + std::to_string(1 + random() % 12);
                const std::array lines{"remove " + enemy + ']', "set " + enemy + "]/Data/Health += 1",
                                       "set " + enemy + ".*]/Data/Gold = 3",
                                       std::string("set @class[BP_Enemy]/Data/Level += 1")};
                const std::string& line = lines[random() % 3 == 0 ? 0 : random() % lines.size()];
                scenario += line + '\n';
                EditedSave one(stepped);
                fails = !one.run(line);
                stepped = one.bytes();
            }
            QVERIFY2(whole.run(scenario).ok() != fails, scenario.c_str());
            QVERIFY2(fails || whole.bytes() == stepped, scenario.c_str());
        }
    }

    void leaveAMadeWorldSound()
    {
        for (unsigned seed = 1; seed <= 40 && !QTest::currentTestFailed(); ++seed)
            shake(open(galaxy()), seed, 30);
    }

    void leaveTheSamplesSound()
    {
        shake(openFile(projectFile("resources/samples/adventure.sav")), 1, 80);
        shake(openFile(projectFile("resources/samples/actors.sav")), 2, 40);
    }

    void leaveRealSavesSound_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<int>("steps");
        for (const char* file :
             {"made/000-actors-ue5.4.sav", "made/001-object-records.sav", "gvas/movemusic-LearnFrom.mmc",
              "gvas/archviz-AllPlaced.sav", "gvas/abiotic-WorldSave_V_Signal.sav",
              "gvas/readyornot-CommanderSlot000.sav", "satisfactory/sfp-U1-1-Single-Container-2.sbp"})
            QTest::newRow(file) << file << 80;
        for (const char* file : {"satisfactory/sfp-Release-001.sav",
                                 "palworld/pst-Level-tricky-unicode-player-name.sav", "other/sagvas-tlc.sav"})
            QTest::newRow(file) << file << 10;
    }

    void leaveRealSavesSound()
    {
        SW_REQUIRE_CORPUS();
        QFETCH(QString, file);
        QFETCH(int, steps);
        shake(openFile(corpusFile(file)), 7, steps);
    }
};

SW_TEST(RandomObjectEditsTest)

} // namespace sw::test::worlds

#include "random_object_edits_test.moc"
