#include "model/titles/title.h"

#include "model/titles/object_title.h"
#include "model/titles/title_choices.h"
#include "tests/model/objects/worlds.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QSettings>

namespace sw::test::worlds {

class TitleTest : public QObject {
    Q_OBJECT

    static wire::Data slot(std::string_view item, int stack)
    {
        using namespace wire;
        const Data row =
            stringTag("DataTable", "/Game/Items/All.All", "Object") + stringTag("RowName", item, "Name");
        const Data state =
            intTag("MaxStack", 50) + intTag("CurrentStack", stack) + floatTag("Wear", 60.65008F);
        return structTag("Item", "DataTableRowHandle", row + none())
            + structTag("State", "State", state + none()) + none();
    }

    static SnapshotPtr locker()
    {
        using namespace wire;
        return open(
            gvas(structArrayTag("Slots", "Slot", 2, slot("rope", 2) + slot("None", 0))
                 + structTag("Perks", "PerkClaims", boolTag("WasReset", true) + none())
                 + structTag("HP", "Fixed", intTag("Value", 500) + none())
                 + structArrayTag("Hunts", "Hunt", 1,
                                  stringTag("Prey", "Boar", "Name") + intTag("KillCount", 3) + none())));
    }

    static QString shortAt(const Snapshot& save, std::string_view path)
    {
        return shortValue(nodeAt(save.root(), path));
    }

private slots:
    void titlesAnItemByItsNameAndAmount()
    {
        const SnapshotPtr save = locker();
        QCOMPARE(shortAt(*save, "Slots/0"), "rope ×2");
        QCOMPARE(shortAt(*save, "Slots/1"), "empty");
        QCOMPARE(shortAt(*save, "Slots/0/Item/DataTable"), "All");
        QCOMPARE(shortAt(*save, "Hunts/0"), "Boar, KillCount 3");
    }

    void takesOnlyAWrapperForItsMember()
    {
        const SnapshotPtr save = locker();
        QCOMPARE(shortAt(*save, "HP"), "500");
        QCOMPARE(shortAt(*save, "Perks"), "WasReset true");
    }

    void remembersTheChosenMembers()
    {
        const SnapshotPtr save = locker();
        QCOMPARE(titleTypeOf(nodeAt(save->root(), "Slots/0")), "Slot");
        const QStringList routes{"Item/RowName", "State/Wear", "Gone"};
        chooseTitleMembers("Slot", routes);
        QCOMPARE(shortAt(*save, "Slots/0"), "rope, Wear 60.65");
        QCOMPARE(QSettings().value("titles/members").toMap().value("Slot").toStringList(), routes);
        chooseTitleMembers("Slot", {});
        QCOMPARE(shortAt(*save, "Slots/0"), "rope ×2");
    }

    void showsFewDigits()
    {
        QCOMPARE(fewDigits("-76892.336"), "-76892.34");
        QCOMPARE(fewDigits("0.30070579"), "0.301");
        QCOMPARE(fewDigits("1.2345678e-07"), "1.23e-07");
        QCOMPARE(fewDigits("1200.0001"), "1200");
        QCOMPARE(fewDigits("638775757310000001"), "638775757310000001");
    }

    void titlesRealElements_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QStringList>("titles");
        QTest::newRow("rows") << "gvas/abiotic-WorldSave_V_Signal.sav"
                              << QStringList{"scrap_paper ×2", "empty"};
        QTest::newRow("assets") << "satisfactory/sfp-Release-001.sav"
                                << QStringList{"BP_EquipmentDescriptorShockShank_C ×1", "empty"};
        QTest::newRow("ids") << "palworld/pst-Level.sav" << QStringList{"Money ×52", "Deathsnacks", "empty"};
    }

    void titlesRealElements()
    {
        SW_REQUIRE_CORPUS();
        QFETCH(QString, file);
        QFETCH(QStringList, titles);
        const SnapshotPtr save = openFile(corpusFile(file));
        walk(save->root(), [&](const Node& node) {
            if (node.kind() == Kind::Struct && node.name().empty())
                titles.removeAll(shortValue(node));
            return !titles.isEmpty() && !node.shape().isPacked();
        });
        QCOMPARE(titles, QStringList());
    }

    void namesUnnamedObjectsByWhatTheyHold()
    {
        SW_REQUIRE_CORPUS();
        QCOMPARE(objectTitle(*openFile(corpusFile("gvas/readyornot-CommanderSlot000.sav")), 0),
                 "Lucas Jones");
        const SnapshotPtr mission = openFile(corpusFile("torque/mbweb-neontech.mis"));
        const NodeId item = nodeAt(mission->root(), "MissionGroup/6").id();
        QCOMPARE(objectTitle(*mission, mission->objects().objectOfRecord(item)), "(GemItem)");
    }
};

SW_TEST(TitleTest)

} // namespace sw::test::worlds

#include "title_test.moc"
