#include "app/gui/values/choice_model.h"
#include "model/items/item_roles.h"
#include "tests/gui/support/test_window.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/wire.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QTableView>
#include <QTreeView>

namespace sw::test {

class PickersTest : public QObject {
    Q_OBJECT

    std::unique_ptr<TestWindow> ui;

    static QString hero(const QString& path) { return "ObjectRecords/[Name=Hero]/" + path; }
    int undoSteps() const { return ui->window().current()->undoStack().count(); }

    void openSample()
    {
        ui->window().open(":/samples/adventure.sav");
        waitForJobs();
        QTRY_VERIFY(ui->window().current()->snapshot()->schema() != nullptr);
        ui->reveal(hero("Data/Gold"));
    }

    QModelIndex cell(const QString& name) const { return ui->row(ui->details(), name, 1); }
    void clickValue(const QString& name) { ui->click(ui->details(), cell(name)); }
    void clickValueAt(const QString& path, int x = 12)
    {
        ui->reveal(path);
        ui->click(ui->details(), ui->details()->currentIndex().siblingAtColumn(1), x);
    }

    static QTreeView* openList()
    {
        const QWidget* popup = QApplication::activePopupWidget();
        return popup == nullptr ? nullptr : popup->findChild<QTreeView*>("choices");
    }

    /// `A(B C) D` for a tree.
    static QString offered(const QModelIndex& parent = {})
    {
        QStringList labels;
        for (int row = 0; openList() != nullptr && row < openList()->model()->rowCount(parent); ++row) {
            const QModelIndex index = openList()->model()->index(row, 0, parent);
            const QString below = offered(index);
            labels << index.data().toString() + (below.isEmpty() ? QString() : u'(' + below + u')');
        }
        return labels.join(u' ');
    }

    void pick(const QString& label)
    {
        QVERIFY2(openList() != nullptr, qPrintable(label));
        ui->click(openList(), ui->row(openList(), label));
    }

    void typeAndEnter(const QString& text)
    {
        ui->type(text);
        ui->press(Qt::Key_Return);
    }

    static void drag(
        QAbstractItemView* view, const QModelIndex& index, int pixels, Qt::KeyboardModifiers keys = {},
        const std::function<void()>& beforeRelease = [] {})
    {
        view->scrollTo(index);
        const QPoint start(view->visualRect(index).left() + 20, view->visualRect(index).center().y());
        QTest::mousePress(view->viewport(), Qt::LeftButton, keys, start);
        for (const int moved : {pixels / 2, pixels}) {
            const QPoint at = start + QPoint(moved, 0);
            QMouseEvent move(QEvent::MouseMove, at, view->viewport()->mapToGlobal(at), Qt::NoButton,
                             Qt::LeftButton, keys);
            QApplication::sendEvent(view->viewport(), &move);
        }
        beforeRelease();
        QTest::mouseRelease(view->viewport(), Qt::LeftButton, keys, start + QPoint(pixels, 0));
        waitForJobs();
    }

private slots:
    void init() { ui = std::make_unique<TestWindow>(); }
    void cleanup() { ui.reset(); }

    void opensAnEnumOnOneClickByDisplayName()
    {
        openSample();
        clickValueAt("Difficulty");
        QCOMPARE(offered(), "Story Normal Hard No Lantern");
        pick("No Lantern");
        QCOMPARE(ui->node("Difficulty").text(), "EDifficulty::Lightless");
        ui->enter("Difficulty", "ha");
        QCOMPARE(ui->node("Difficulty").text(), "EDifficulty::Hard");
        ui->enter("Difficulty", {});
        QCOMPARE(undoSteps(), 2);
    }

    void takesANewNameAlthoughALongerOneIsKnown()
    {
        openSample();
        clickValueAt(hero("Data/Inventory/1/Item"));
        QVERIFY2(offered().contains("HealingHerb") && !offered().contains("Millers"), qPrintable(offered()));
        typeAndEnter("Herb");
        QCOMPARE(ui->node(hero("Data/Inventory/1/Item")).text(), "Herb");
    }

    void offersTheNearestValueForARefusedOne()
    {
        openSample();
        ui->enter("Stance", "Sneeking");
        QCOMPARE(offered(), "Use Sneaking Keep what I typed");
        QCOMPARE(undoSteps(), 0);
        ui->press(Qt::Key_Return);
        QCOMPARE(ui->node(hero("Data/Stance")).text(), "EStance::Sneaking");

        ui->enter("Level", "50*2");
        pick("Use 60");
        QCOMPARE(ui->node(hero("Data/Level")).text(), "60");
        ui->enter("Level", "0");
        pick("Keep what I typed");
        clickButton(ui->window(), "Write Anyway");
        waitForJobs();
        QCOMPARE(ui->node(hero("Data/Level")).text(), "0");
    }

    void ticksTagsInATree()
    {
        openSample();
        clickValue("Conditions");
        QCOMPARE(offered(), "Condition(Blessed Harm(Burning Chilled Poisoned) Hidden)");
        pick("Hidden");
        pick("Chilled");
        pick("Hidden");
        ui->press(Qt::Key_Return);
        ui->reveal(hero("Data/Conditions"));
        ui->trigger("add");
        ui->type("burn");
        QCOMPARE(offered(), "Condition(Harm(Burning))");
        ui->press(Qt::Key_Return);
        const Node tags = ui->node(hero("Data/Conditions/GameplayTags"));
        QCOMPARE(tags.childCount(), 2U);
        QCOMPARE(tags.child(0U).text() + ' ' + tags.child(1U).text(),
                 "Condition.Harm.Chilled Condition.Harm.Burning");
    }

    void picksAClassOfThePropertysType()
    {
        openSample();
        clickValue("Companion");
        QVERIFY2(offered().contains("BP_Enemy_C") && !offered().contains("Door"), qPrintable(offered()));
        typeAndEnter("bp vill");
        QCOMPARE(ui->node(hero("Data/Companion")).text(), "/Game/Blueprints/BP_Villager.BP_Villager_C");
    }

    void picksARowWithItsTable()
    {
        openSample();
        ui->reveal("ObjectRecords/[Name=QuestLog]/Data/Stage");
        ui->details()->expandAll();
        clickValue("RowName");
        pick("Lantern");
        QCOMPARE(ui->node("**/Reward/RowName").text(), "Lantern");
        QCOMPARE(ui->node("**/Reward/DataTable").text(), "/Game/DT_Items.DT_Items");
    }

    void narrowsManyChoicesBestFirst()
    {
        std::vector<PickerEntry> assets;
        for (int number = 19'999; number >= 0; --number)
            assets.push_back(
                {QString("Rock_%1").arg(number), QString("/Game/Set%1/Rock_%2").arg(number % 7).arg(number)});
        ChoiceModel model;
        model.setEntries(assets, false);
        model.narrowTo("rock_1999");
        QCOMPARE(model.rowCount(), 11);
        QCOMPARE(model.index(0, 0).data().toString(), "Rock_1999");
        model.narrowTo("set0 1999");
        const QAbstractItemModelTester tester(&model);
        QCOMPARE(model.index(0, 0).data().toString(), "Rock_19999");
        model.setEntries({{"A.B.C", "A.B.C"}, {"a.D", "a.D"}}, true);
        QCOMPARE(model.rowCount(model.indexOf("A")), 2);
    }

    void dragsANumberInOneUndoStep()
    {
        openSample();
        drag(ui->details(), cell("Gold"), 40);
        QCOMPARE(ui->node(hero("Data/Gold")).text(), "1650");
        QCOMPARE(undoSteps(), 1);
        QVERIFY(qobject_cast<QLineEdit*>(QApplication::focusWidget()) == nullptr);
        drag(ui->details(), cell("Gold"), 40, {}, [this] { ui->press(Qt::Key_Escape); });
        QCOMPARE(undoSteps(), 1);
        drag(ui->details(), cell("Level"), 900);
        QCOMPARE(ui->node(hero("Data/Level")).text(), "60");
        drag(ui->details(), cell("Health"), -30, Qt::ControlModifier);
        QCOMPARE(ui->node(hero("Data/Health")).text(), "84.2");
        drag(ui->details(), cell("Location"), 20);
        QCOMPARE(ui->node(hero("Transform/Translation/X")).text(), "-5000");
    }

    void worksOutFormulasInEveryNumberField()
    {
        openSample();
        ui->enter("Gold", "1250*2-50");
        QCOMPARE(ui->node(hero("Data/Gold")).text(), "2450");
        ui->enter("Location", "10-2.5");
        QCOMPARE(ui->node(hero("Transform/Translation/X")).text(), "7.5");
        ui->openBytes("a.mis", asBytes("new Item(Lamp) {\n   fuel = \"3\";\n};\n"));
        ui->reveal("Lamp/fuel");
        ui->enter("fuel", "3*1.5");
        QCOMPARE(ui->node("Lamp/fuel").text(), "4.5");
    }

    void exchangesARotatorWithTheDetailsPanel()
    {
        openSample();
        QApplication::clipboard()->setText("(Pitch=10.000000,Yaw=20.000000,Roll=30.000000)");
        clickValue("Rotation");
        ui->press(Qt::Key_V, Qt::ControlModifier);
        ui->press(Qt::Key_Return);
        QVERIFY(ui->node(hero("Transform/Rotation/W")).text().starts_with("0.95154"));
        ui->press(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "(Pitch=10,Yaw=20,Roll=30)");
        QApplication::clipboard()->setText("(Pitch=0,Yaw=0,Roll=0)");
        ui->press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(ui->node(hero("Transform/Rotation/W")).text(), "1");
    }

    void completesANewPropertyAndKnowsItsType()
    {
        openSample();
        QString type;
        onNextDialog([&](QWidget& dialog) {
            waitForJobs();
            ui->type("oil");
            ui->press(Qt::Key_Down);
            ui->press(Qt::Key_Return);
            type = dialog.findChild<QComboBox*>("type")->lineEdit()->placeholderText();
            if (dialog.isVisible())
                clickButton(dialog, "Add");
        });
        ui->trigger("add");
        QCOMPARE(type, "Float");
        QCOMPARE(ui->node(hero("Data/LanternOil")).value(), Scalar(45.0F));
    }

    void opensANewElementAtItsFirstField()
    {
        openSample();
        clickValueAt(hero("Data/Inventory"), -33);
        QCOMPARE(ui->window().current()->currentNode(), ui->node(hero("Data/Inventory/4")).id());
        pick("Arrow");
        QCOMPARE(ui->node(hero("Data/Inventory/4/Item")).text()
                     + ui->node(hero("Data/Inventory/4/Count")).text(),
                 "Arrow1");
        clickValueAt(hero("Data/Reputation"), -33);
        typeAndEnter("Monks");
        QCOMPARE(ui->node(hero("Data/Reputation/3/key")).text(), "Monks");
    }

    void picksAndDragsInATable()
    {
        openSample();
        ui->reveal(hero("Data/Inventory"));
        ui->trigger("openTable");
        auto* table = ui->find<QTableView>("tableView");
        const auto cellOf = [table](const QString& heading) {
            int column = 0;
            while (column < table->model()->columnCount()
                   && table->model()->headerData(column, Qt::Horizontal) != heading)
                ++column;
            return table->model()->index(0, column);
        };
        drag(table, cellOf("Count"), 30);
        QCOMPARE(undoSteps(), 0);
        drag(table, cellOf("Count"), 30, Qt::AltModifier);
        QCOMPARE(undoSteps(), 1);
        table->setFocus();
        table->setCurrentIndex(cellOf("Item"));
        ui->press(Qt::Key_F2);
        pick("Arrow");
        QCOMPARE(ui->node(hero("Data/Inventory/0/Item")).text(), "Arrow");
    }

    void showsABlueprintEnumByItsNames()
    {
        SW_REQUIRE_CORPUS();
        ui->window().open(corpusFile("projects/dungeon3d/Saved/SaveGames/Slot1.sav"));
        waitForJobs();
        QTRY_VERIFY(ui->window().current()->snapshot()->schema() != nullptr);
        clickValueAt("SavedKeys/1");
        const QModelIndex second = ui->details()->currentIndex();
        QCOMPARE(second.siblingAtRow(0).data().toString() + second.data().toString(), "RedBlue");
        pick("Green");
        QCOMPARE(ui->node("SavedKeys/1").text(), "E_KeyColor::NewEnumerator2");
    }

    void changesADifficultyThatIsATag()
    {
        SW_REQUIRE_CORPUS();
        ui->openCopy(corpusFile("gvas/readyornot-CommanderSlot000.sav"));
        clickValueAt("CurrentDifficulty");
        QCOMPARE(offered(), "Difficulty(Standard(Casual))");
        typeAndEnter("Difficulty.Standard.Hard");
        QCOMPARE(ui->node("CurrentDifficulty/TagName").text(), "Difficulty.Standard.Hard");
    }

    void addsAnItemToALockerAndToAnEmptyArray()
    {
        SW_REQUIRE_CORPUS();
        ui->openCopy(corpusFile("gvas/abiotic-WorldSave_V_Signal.sav"));
        const QString locker = "DeployedObjectMap/0/value/ContainerInventories/0/InventoryContent";
        clickValueAt(locker, -33);
        pick("knife");
        QCOMPARE(ui->node(locker + "/10/ItemDataTable/RowName").text(), "knife");
        QVERIFY(ui->node(locker + "/10/ItemDataTable/DataTable").text().ends_with("ItemTable_Global"));

        const QString empty = locker + "/10/ChangeableData/DynamicProperties";
        QCOMPARE(ui->node(empty).childCount(), 0U);
        clickValueAt(empty, -33);
        typeAndEnter("portions");
        QCOMPARE(ui->node(empty + "/0/Key").text(), "EDynamicProperty::Portions");
        QVERIFY(ui->node(empty + "/0/Value"));
    }
};

SW_TEST(PickersTest)

} // namespace sw::test

#include "pickers_test.moc"
