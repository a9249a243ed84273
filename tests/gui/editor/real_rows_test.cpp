#include "model/items/item_roles.h"
#include "tests/gui/support/test_window.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/wire.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QToolButton>
#include <QTreeView>

namespace sw::test {

class RealRowsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<TestWindow> ui;

    QString valueOf(const QString& name) const { return ui->row(ui->details(), name, 1).data().toString(); }

    static QStringList textsBelow(const QTreeView* tree, const QModelIndex& parent, int column)
    {
        QStringList texts;
        for (int row = 0; row < tree->model()->rowCount(parent); ++row)
            texts << tree->model()->index(row, column, parent).data().toString();
        return texts;
    }

    QStringList slotsAt(const QString& path)
    {
        ui->reveal(path + "/0");
        return textsBelow(ui->details(), ui->details()->currentIndex().parent(), 1);
    }

    void openWithProject(const QString& path)
    {
        ui->window().open(path);
        waitForJobs();
        QTRY_VERIFY(ui->window().current()->snapshot()->schema() != nullptr);
        waitForJobs();
    }

private slots:
    void init() { ui = std::make_unique<TestWindow>(); }
    void cleanup() { ui.reset(); }

    void anInventoryReadsWithoutExpandingASlot()
    {
        SW_REQUIRE_CORPUS();
        ui->openCopy(corpusFile("satisfactory/sfp-Release-032.sav"));
        QCOMPARE(slotsAt("@object[Char_Player_C_*.inventory]/Data/mInventoryStacks").first(2),
                 (QStringList{"Desc_Shroom_C ×3", "Desc_Berry_C ×2"}));
        ui->openCopy(corpusFile("gvas/abiotic-WorldSave_V_Signal.sav"));
        QCOMPARE(slotsAt("DeployedObjectMap/0/value/ContainerInventories/0/InventoryContent").first(2),
                 (QStringList{"armor_helmet_karate ×1", "empty"}));
    }

    void objectsWithNoNameGoByWhatTheyHoldOrAre()
    {
        SW_REQUIRE_CORPUS();
        ui->openCopy(corpusFile("gvas/readyornot-CommanderSlot000.sav"));
        QVERIFY(ui->row(ui->outline(), "Lucas Jones").isValid());
        ui->openCopy(corpusFile("plugins/eduardold-teste.sav"));
        QVERIFY(ui->row(ui->outline(), "BP_BeeTree_C 1").isValid());
    }

    void bookkeepingFoldsBelowTheData()
    {
        ui->openCopy(projectFile("resources/samples/adventure.sav"));
        ui->reveal("@object[Boss]");
        QCOMPARE(textsBelow(ui->details(), {}, 0).back(), "Bookkeeping");
        QVERIFY(!ui->details()->isExpanded(ui->row(ui->details(), "Bookkeeping")));
    }

    void bothTreesAreFiltered()
    {
        ui->openCopy(projectFile("resources/samples/adventure.sav"));
        ui->find<QLineEdit>("outlineFilter")->setText("boss");
        QTRY_VERIFY(!ui->row(ui->outline(), "Hero").isValid());
        QVERIFY(ui->row(ui->outline(), "Boss").isValid());
        ui->reveal("@object[Boss]");
        QVERIFY(ui->row(ui->details(), "Transform").isValid());
        ui->find<QLineEdit>("detailsFilter")->setText("health");
        QTRY_VERIFY(!ui->row(ui->details(), "Transform").isValid());
        QVERIFY(ui->row(ui->details(), "Health").isValid());
    }

    void aHeadingSortsItsTree()
    {
        ui->openBytes("a.sav",
                      asBytes(wire::gvas(wire::intTag("Wood", 1) + wire::intTag("Axes", 30)
                                         + wire::intTag("Iron", 4))));
        const auto sortedBy = [this](int column) {
            QHeaderView* header = ui->details()->header();
            QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                              {header->sectionViewportPosition(column) + 20, header->height() / 2});
            waitForJobs();
            return textsBelow(ui->details(), {}, 0).first(3);
        };
        QCOMPARE(sortedBy(0), (QStringList{"Axes", "Iron", "Wood"}));
        QCOMPARE(sortedBy(1), (QStringList{"Wood", "Iron", "Axes"}));
    }

    void anAbsentPropertyShowsItsDefaultAndIsEditedInPlace()
    {
        openWithProject(":/samples/adventure.sav");
        ui->reveal("@object[Hero]/Data/Gold");
        QCOMPARE(valueOf("LanternOil"), "45");
        QVERIFY(ui->row(ui->details(), "LanternOil", 1).data(AbsentRole).toBool());
        ui->find<QToolButton>("onlyModified")->click();
        QTRY_VERIFY(!ui->row(ui->details(), "LanternOil").isValid());
        QVERIFY(ui->row(ui->details(), "Gold").isValid());
        ui->find<QToolButton>("onlyModified")->click();
        QTRY_VERIFY(ui->row(ui->details(), "LanternOil").isValid());

        ui->enter("LanternOil", "20");
        QCOMPARE(ui->node("@object[Hero]/Data/LanternOil").text(), "20");
        ui->reveal("@object[Hero]/Data/LanternOil");
        ui->trigger("resetToDefault");
        QVERIFY(!ui->node("@object[Hero]/Data/LanternOil"));
    }

    void anEmptySaveShowsItsFlagsAndTakesOne()
    {
        SW_REQUIRE_CORPUS();
        openWithProject(corpusFile("projects/hwtests-options/Saved/SaveGames/GlobalOptions.sav"));
        QCOMPARE(valueOf("bMusic"), "true");
        ui->click(ui->details(), ui->row(ui->details(), "bMusic", 1));
        QCOMPARE(ui->node("GlobalOptions/bMusic").text(), "false");
        QCOMPARE(ui->node("GlobalOptions").childCount(), 1U);
    }
};

SW_TEST(RealRowsTest)

} // namespace sw::test

#include "real_rows_test.moc"
