#include "app/gui/diff/comparisons.h"
#include "app/gui/map/map_canvas.h"
#include "app/gui/map/map_legend.h"
#include "app/gui/map/map_painter.h"
#include "model/objects/placement.h"
#include "tests/gui/support/test_window.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/wire.h"

#include <QContextMenuEvent>

namespace sw::test {

class MapTest : public QObject {
    Q_OBJECT

    struct MapWindow : TestWindow {
        explicit MapWindow(const QString& file)
            : session(openCopy(file))
        {
            window().showDock("map");
            waitForJobs();
        }

        const MapScene& scene() const { return *canvas->view().scene; }
        QPoint pointOf(const QString& name) const
        {
            for (const MapMark& mark : scene().marks()) {
                if (scene().nameOf(mark) == name)
                    return canvas->view().toScreen(mark.place).toPoint();
            }
            return {};
        }
        void drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {}) const
        {
            QTest::mousePress(canvas, Qt::LeftButton, modifiers, from);
            QTest::mouseMove(canvas, to);
            QTest::mouseRelease(canvas, Qt::LeftButton, modifiers, to);
            waitForJobs();
        }
        Triple locationOf(const QString& name) const
        {
            return placementOf(node("ObjectRecords/[Name=" + name + "]/Transform"))->location;
        }
        QString legend() const
        {
            QStringList lines;
            for (const QListWidgetItem* item : find<MapLegend>("mapLegend")->findItems({}, Qt::MatchContains))
                lines << item->text();
            return lines.join(", ");
        }

        Session* session;
        MapCanvas* canvas = find<MapCanvas>("mapCanvas");
    };

    static QString sample(const QString& name) { return projectFile("resources/samples/" + name); }

private slots:
    void dragsThePlayerNextToTheBoss()
    {
        MapWindow map(sample("adventure.sav"));
        QVERIFY2(map.legend().startsWith("BP_Enemy_C (18), BP_Chest_C (5)"), qPrintable(map.legend()));
        const Triple start = map.locationOf("Hero");
        map.drag(map.pointOf("Hero"), map.pointOf("Boss") - QPoint(12, 0));

        const Triple moved = map.locationOf("Hero");
        const double pixel = 1 / map.canvas->view().zoom;
        QVERIFY(std::abs(moved[0] - (6400 - 12 * pixel)) < 2 * pixel
                && std::abs(moved[1] - 4200) < 2 * pixel);
        QCOMPARE(moved[2], start[2]);
        QCOMPARE(map.session->selectedObjects(),
                 Session::NodeIds{map.node("ObjectRecords/[Name=Hero]").id()});
        QCOMPARE(map.session->undoStack().count(), 1);

        map.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(map.locationOf("Hero"), start);
        QCOMPARE(map.pointOf("Hero"), map.canvas->view().toScreen({-5200, -3600}).toPoint());
    }

    void movingNextToATargetTakesItsHeight()
    {
        MapWindow map(sample("adventure.sav"));
        map.reveal("ObjectRecords/[Name=Stats]/Data/Strength");
        QCOMPARE(map.scene().nameOf(map.scene().marks()[map.canvas->selection().at(0)]), "Hero");
        onNextDialog([](QWidget& menu) { QTest::keyClick(&menu, Qt::Key_N); });
        QContextMenuEvent rightClick(QContextMenuEvent::Mouse, map.pointOf("Boss"), {});
        QCoreApplication::sendEvent(map.canvas, &rightClick);
        waitForJobs();
        QCOMPARE(map.locationOf("Hero"), (Triple{6200, 4200, map.locationOf("Boss")[2]}));
    }

    void movesAFramedGroupAsOneStepAndSparesHiddenClasses()
    {
        MapWindow map(sample("adventure.sav"));
        map.find<MapLegend>("mapLegend")->item(0)->setCheckState(Qt::Unchecked);
        map.drag({1, 1}, map.canvas->rect().bottomRight(), Qt::ShiftModifier);
        QCOMPARE(map.session->selectedObjects().size(), 16U);
        map.drag(map.pointOf("Boss"), map.pointOf("Boss") + QPoint(0, 20));
        QCOMPARE(map.locationOf("Hero")[1] + 3600, map.locationOf("Boss")[1] - 4200);
        QVERIFY(map.locationOf("Hero")[1] > -3600);
        QCOMPARE(map.locationOf("Enemy_1")[1], 2600.0);
        QCOMPARE(map.session->undoStack().count(), 1);
    }

    void duplicatesAndRemovesTheObjectWhateverRowIsCurrent()
    {
        MapWindow map(sample("adventure.sav"));
        const std::size_t count = map.scene().marks().size();
        map.reveal("ObjectRecords/[Name=Enemy_3]/Data/Health");
        map.canvas->setFocus();
        map.press(Qt::Key_Delete);
        QVERIFY(!map.node("ObjectRecords/[Name=Enemy_3]"));
        map.reveal("ObjectRecords/[Name=Enemy_4]/Data/Health");
        map.canvas->setFocus();
        map.press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(map.scene().marks().size(), count);
    }

    void aClassKeepsItsColourWhenAnotherOvertakesIt()
    {
        MapWindow map(sample("adventure.sav"));
        const auto groupOfBoss = [&map] {
            return map.scene().marks()[*map.scene().markOf(map.node("ObjectRecords/[Name=Boss]").id())].group;
        };
        const std::size_t rank = groupOfBoss();
        const QColor color = mapGroupColor(map.scene(), rank);
        map.reveal("ObjectRecords/[Name=Boss]");
        for (int copy = 0; copy < 5; ++copy)
            map.trigger("duplicate");
        QVERIFY(groupOfBoss() < rank);
        QCOMPARE(mapGroupColor(map.scene(), groupOfBoss()), color);
    }

    void showsFacingAndTakesPlacedChildrenAlong()
    {
        const QTemporaryDir folder;
        putFile(folder.filePath("cart.cs"),
                wire::slice(R"(new Item(Cart) { position = "0 0 0"; rotation = "0 0 1 90";
            new Item(Barrel) { position = "5 0 1"; }; }; new Item(Rock) { position = "50 50 0"; };)")
                    .view);
        MapWindow map(folder.filePath("cart.cs"));
        const auto facing = [&map](const char* path) {
            return map.scene().facingOf(map.scene().marks()[*map.scene().markOf(map.node(path).id())]);
        };
        QCOMPARE((*facing("Cart") * 100).toPoint(), QPoint(100, 0));
        QVERIFY(!facing("Rock"));

        map.reveal("Cart");
        QTest::keyClick(map.canvas, Qt::Key_Up, Qt::ShiftModifier);
        waitForJobs();
        const auto location = [&map](const char* path) { return placementOf(map.node(path))->location; };
        const double north = location("Cart/position")[1];
        QVERIFY(north > 0);
        QCOMPARE(location("Cart/Barrel/position"), (Triple{5, north, 1}));
        QCOMPARE(location("Rock/position"), (Triple{50, 50, 0}));
    }

    void palworldOpensOnItsObjects()
    {
        SW_REQUIRE_CORPUS();
        for (const char* file :
             {"palworld/pst-Level.sav", "palworld/pst-Level-tricky-unicode-player-name.sav"}) {
            const MapWindow map(corpusFile(file));
            QPolygonF shown;
            map.canvas->view().forEachShown([&](MarkIndex, const MapMark&, QPointF at) { shown << at; });
            QVERIFY2(shown.size() * 10 > std::ssize(map.scene().marks()) * 9, file);
            const QSizeF spread = shown.boundingRect().size();
            QVERIFY2(std::max(spread.width(), spread.height()) > map.canvas->width() / 2.0, file);
        }
    }

    void pansAndZoomsWithoutEditing()
    {
        MapWindow map(sample("adventure.sav"));
        const QPoint boss = map.pointOf("Boss");
        map.drag({3, 3}, {3, 43});
        QCOMPARE(map.pointOf("Boss"), boss + QPoint(0, 40));
        const double zoom = map.canvas->view().zoom;
        QTest::keyClick(map.canvas, Qt::Key_Plus);
        QVERIFY(map.canvas->view().zoom > zoom);
        QTest::keyClick(map.canvas, Qt::Key_Home);
        QCOMPARE(map.pointOf("Boss"), boss);
        QVERIFY(!map.session->isModified());
    }

    void theKeyboardMovesATorqueObjectNorthward()
    {
        MapWindow map(sample("torque.sav"));
        QVERIFY(map.pointOf("Boss").y() < map.pointOf("BanditChief").y());
        map.reveal("GameStateGroup/PersistGroup/Boss");
        QTest::keyClick(map.canvas, Qt::Key_Up, Qt::ShiftModifier);
        waitForJobs();
        const QStringList position =
            QString::fromStdString(map.node("GameStateGroup/PersistGroup/Boss/position").text()).split(' ');
        QCOMPARE(position[0] + ' ' + position[2], "64 0.9");
        QVERIFY(position[1].toDouble() > 42);
    }

    void showsWhatAppearedVanishedAndMoved()
    {
        MapWindow map(sample("adventure.sav"));
        Comparisons::of(map.window()).openFiles(sample("adventure.sav"), sample("adventure-later.sav"));
        waitForJobs();
        QCOMPARE(map.legend(), "Unchanged (27), Changed (2), Moved (3), Vanished (2), Appeared (2)");
        QVERIFY(!map.pointOf("Enemy_8").isNull());
    }

    void aStrayDoesNotPullTheWorldOffCentre()
    {
        using namespace wire;
        const auto spot = [](int x, int y) {
            return f32(static_cast<float>(x)) + f32(static_cast<float>(y)) + f32(0);
        };
        Data spots = spot(0, 0);
        for (int at = 0; at < 100; ++at)
            spots += spot(-5000 + at % 10 * 100, 1000 + at / 10 * 100);
        Result<Save> save = openSave(slice(gvas(structArrayTag("Locations", "Vector", 101, spots))));
        SW_VERIFY_OK(save);
        const MapScenePtr scene = MapScene::of(Snapshot::of(*std::move(save)), Progress());
        QCOMPARE(scene->marks().size(), 101U);
        QCOMPARE(scene->bounds(), QRectF(-5000, 1000, 900, 900));
    }

    void showsALargeRealWorld()
    {
        SW_REQUIRE_CORPUS();
        MapWindow map(corpusFile("satisfactory/sfp-Dunarr-027.sav"));
        std::size_t shown = 0;
        map.canvas->view().forEachShown([&](MarkIndex, const MapMark&, QPointF) { ++shown; });
        QVERIFY(shown > 10'000);

        // In a crowd, a drag that starts on an object pans.
        const MapMark& last = map.scene().marks().back();
        const QPoint on = map.canvas->view().toScreen(last.place).toPoint();
        map.drag(on, on + QPoint(30, 0));
        QVERIFY(!map.session->isModified());
        QCOMPARE(map.canvas->view().toScreen(last.place).toPoint(), on + QPoint(30, 0));
    }
};

SW_TEST(MapTest)

} // namespace sw::test

#include "map_test.moc"
