#include "app/gui/editor/document_page.h"
#include "model/items/node_value.h"
#include "model/objects/placement.h"
#include "tests/gui/support/test_window.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/wire.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace sw::test {
namespace {

void typeAndAccept(const QString& text)
{
    onNextDialog([text](QWidget& dialog) {
        auto* line = dialog.findChild<QLineEdit*>();
        QTest::keyClicks(line, text);
        QTest::keyClick(line, Qt::Key_Return);
    });
}

wire::Data objectRecord(std::string_view name, int outer, const wire::Data& properties = {})
{
    return wire::stringTag("Class", "/Script/Game.Thing", "Object") + wire::intTag("OuterID", outer)
        + wire::stringTag("Name", name, "Name") + wire::blobTag("Data", properties) + wire::none();
}

wire::Data recordsSave(int count, const wire::Data& records)
{
    return wire::gvas(wire::structArrayTag("ObjectRecords", "ObjectRecord", count, records));
}

} // namespace

class ObjectTreeTest : public QObject {
    Q_OBJECT

    std::unique_ptr<TestWindow> ui;

    Session& session() const { return *ui->window().current(); }
    QModelIndex objectRow(const QString& name) const { return ui->row(ui->outline(), name); }
    void select(const QString& name, Qt::KeyboardModifiers modifiers = {})
    {
        ui->click(ui->outline(), objectRow(name), 30, modifiers);
    }
    QString shownObject() const { return ui->outline()->currentIndex().siblingAtColumn(0).data().toString(); }
    Node field(const QString& object, const QString& path) const
    {
        return ui->node(QStringLiteral("ObjectRecords/[Name=%1]/%2").arg(object, path));
    }

private slots:
    void init()
    {
        ui = std::make_unique<TestWindow>();
        QVERIFY(ui->openCopy(":/samples/adventure.sav") != nullptr);
    }
    void cleanup() { ui.reset(); }

    void showsObjectsUnderTheirOutersOrClasses()
    {
        QCOMPARE(objectRow("QuestLog").parent().data().toString(), "GameState_0");
        QCOMPARE(objectRow("Boss").siblingAtColumn(1).data().toString(), "BP_Boss_C");
        select("Enemy_3");
        ui->press(Qt::Key_G, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(shownObject(), "Enemy_3");
        QCOMPARE(objectRow("Enemy_3").parent().siblingAtColumn(1).data().toString(), "18 objects");
        select("BP_Enemy_C");
        QCOMPARE(session().selectedObjects().size(), 18U);
    }

    void followsALinkAndComesBack()
    {
        select("Hero");
        ui->click(ui->details(), ui->row(ui->details(), "Checkpoint", 1), 30);
        QCOMPARE(shownObject(), "Campfire_1");
        ui->press(Qt::Key_Left, Qt::AltModifier);
        QCOMPARE(session().currentNode(), field("Hero", "Data/Checkpoint").id());
        QCOMPARE(ui->find<QLineEdit>("path")->text(), "ObjectRecords/[Name=Hero]/Data/Checkpoint");
        ui->press(Qt::Key_Right, Qt::AltModifier);
        QCOMPARE(shownObject(), "Campfire_1");
    }

    void picksATargetAndListsReferrers()
    {
        select("Hero");
        typeAndAccept("campfire_2");
        ui->click(ui->details(), ui->row(ui->details(), "Checkpoint", 1), -33);
        QVERIFY(field("Hero", "Data/Checkpoint").text().ends_with(".Campfire_2"));

        select("Campfire_2");
        ui->press(Qt::Key_F12, Qt::ShiftModifier);
        auto* list = ui->find<QTreeView>("referencesList");
        QCOMPARE(list->model()->rowCount(), 1);
        ui->click(list, list->model()->index(0, 0));
        QCOMPARE(shownObject(), "Hero");
    }

    void editsATransformInDegrees()
    {
        select("Hero");
        ui->enter("Rotation", "90", ui->details()->columnWidth(1) / 2);
        QVERIFY(field("Hero", "Transform/Rotation/Z").text().starts_with("0.70710678"));
        QVERIFY(field("Hero", "Transform/Rotation/W").text().starts_with("0.70710678"));
        QVERIFY(!ui->row(ui->details(), "Location").data(EditedRole).toBool());
        ui->enter("Location", "12.5");
        QVERIFY(placementOf(field("Hero", "Transform"))->location == (Triple{12.5, -3600, 156}));
    }

    void offersToClearDanglingReferences()
    {
        select("Campfire_1");
        onNextDialog([](QWidget& dialog) { clickButton(dialog, "Remove and Clear"); });
        ui->press(Qt::Key_Delete);
        QVERIFY(!objectRow("Campfire_1").isValid());
        QCOMPARE(field("Hero", "Data/Checkpoint").text(), "None");
        ui->press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(objectRow("Campfire_1").isValid());
        QVERIFY(!session().isModified());
    }

    void duplicatesRenamesAndMoves()
    {
        select("Enemy_1");
        typeAndAccept("Alpha");
        ui->press(Qt::Key_F2);
        QVERIFY(field("Enemy_2", "Data/Leader").text().ends_with(".Alpha"));
        ui->enter("Name", "Beta");
        QVERIFY(field("Enemy_2", "Data/Leader").text().ends_with(".Beta"));

        select("Boss");
        ui->press(Qt::Key_D, Qt::ControlModifier);
        QVERIFY(shownObject().startsWith("Boss") && shownObject() != "Boss");
        QCOMPARE(ui->outline()->model()->rowCount(objectRow(shownObject())), 1);

        select("QuestLog");
        typeAndAccept("Enemy_18");
        ui->press(Qt::Key_M, Qt::ControlModifier);
        QCOMPARE(objectRow("QuestLog").parent().data().toString(), "Enemy_18");
        QCOMPARE(session().undoStack().count(), 4);
    }

    void doesNotRevertARenumberedOuterAlone()
    {
        select("Enemy_2");
        ui->press(Qt::Key_Delete);
        ui->click(ui->outline(), ui->outline()->model()->index(0, 0, objectRow("Chest_1")));
        ui->press(Qt::Key_R, Qt::ControlModifier);
        QVERIFY(ui->bannerText().contains("Undo"));
        QCOMPARE(session().undoStack().count(), 1);
    }

    void addsAbsentProperties()
    {
        select("Enemy_1");
        QVERIFY(ui->row(ui->details(), "Gold").data(AbsentRole).toBool());
        QVERIFY(!field("Enemy_1", "Data/Gold"));
        ui->click(ui->details(), ui->row(ui->details(), "Gold", 1), -33);
        ui->type("40");
        ui->press(Qt::Key_Return);
        QCOMPARE(field("Enemy_1", "Data/Gold").text(), "40");

        onNextDialog([](QWidget& dialog) {
            dialog.findChild<QLineEdit*>("name")->setText("Speed");
            dialog.findChild<QComboBox*>("type")->setCurrentText("Float");
            dialog.findChild<QLineEdit*>("value")->setText("1.5");
            clickButton(dialog, "Add");
        });
        ui->press(Qt::Key_Insert);
        QVERIFY(field("Enemy_1", "Data/Speed").value() == Scalar(1.5F));
    }

    void editsSeveralObjectsTogether()
    {
        select("Enemy_1");
        select("Enemy_7", Qt::ControlModifier);
        QVERIFY(!ui->row(ui->details(), "Gold").isValid());
        QVERIFY(ui->row(ui->details(), "Health", 1).data(MixedRole).toBool());
        const std::string y = field("Enemy_7", "Transform/Translation/Y").text();
        ui->enter("Health", "3");
        ui->enter("Location", "8");
        QVERIFY(!ui->row(ui->details(), "Health", 1).data(MixedRole).toBool());
        for (const char* enemy : {"Enemy_1", "Enemy_7"})
            QCOMPARE(field(enemy, "Data/Health").text() + field(enemy, "Transform/Translation/X").text(),
                     "38");
        QCOMPARE(field("Enemy_7", "Transform/Translation/Y").text(), y);
        QCOMPARE(session().undoStack().count(), 2);
    }

    void doesNotPassOneObjectsSummaryOffAsShared()
    {
        const auto record = [](std::string_view name, int count) {
            using namespace wire;
            const auto stack = [](std::string_view property, int number) {
                return structTag(property, "Stack", intTag("Count", number) + none());
            };
            return objectRecord(name, -1, stack("Hand", count) + stack("Belt", 4));
        };
        ui->openBytes("two.sav", asBytes(recordsSave(2, record("Ann", 1) + record("Bob", 2))));
        select("Ann");
        select("Bob", Qt::ControlModifier);
        QCOMPARE(ui->row(ui->details(), "Hand", 1).data().toString(), "Multiple values");
        QCOMPARE(ui->row(ui->details(), "Belt", 1).data().toString(), "Count 4");
    }

    void showsAVeryLongChainOfOuters()
    {
        constexpr int count = 60'000;
        wire::Data records;
        for (int number = 0; number < count; ++number)
            records += objectRecord('N' + std::to_string(number), number - 1);
        ui->openBytes("chain.sav", asBytes(recordsSave(count, records)));
        ui->reveal("ObjectRecords/59999");
        QCOMPARE(shownObject(), "N59999");
    }

    void renamesWhereverANameIsTypedOver()
    {
        session().edit(session().snapshot(), "Set", [id = field("Enemy_1", "Name").id()](Editor& editor) {
            return applyTyped(editor, id, QString("Alpha"));
        });
        waitForJobs();
        QVERIFY(field("Enemy_2", "Data/Leader").text().ends_with(".Alpha"));
    }

    void dropsAQuestionAboutASaveThatIsReadAgain()
    {
        select("Hero");
        bool wasClosed = false;
        onNextDialog([&](QWidget& dialog) {
            session().reload();
            waitForJobs();
            wasClosed = !dialog.isVisible();
            dialog.close();
        });
        ui->press(Qt::Key_Insert);
        QVERIFY(wasClosed);
    }

    void jumpsToAProblem()
    {
        ui->press(Qt::Key_1, Qt::ControlModifier);
        auto* list = ui->find<QTreeView>("problemsList");
        QCOMPARE(list->model()->rowCount(), 0);
        select("QuestLog");
        ui->enter("OuterID", "999", -60);
        select("Hero");
        QVERIFY(list->model()->rowCount() > 0);
        ui->click(list, list->model()->index(0, 0));
        QCOMPARE(shownObject(), "QuestLog");
    }

    void filtersBothTreesUntilSomethingElseIsRevealed()
    {
        session().setFilter({field("Hero", "Data/Gold").id()}, "gold");
        waitForJobs();
        QVERIFY(!objectRow("Boss").isValid());
        select("Hero");
        QVERIFY(ui->row(ui->details(), "Gold").isValid() && !ui->row(ui->details(), "Health").isValid());
        ui->reveal("ObjectRecords/[Name=Boss]/Data/Health");
        QVERIFY(!session().filter());
        QCOMPARE(shownObject(), "Boss");
    }

    void renamesAScriptObjectWithOrWithoutItsLinks()
    {
        ui->openCopy(projectFile("tests/fixtures/torque/quest.sav"));
        select("Pier2");
        typeAndAccept("Jetty");
        ui->press(Qt::Key_F2);
        QCOMPARE(ui->node("GameStateGroup/GameInfo/RespawnPoint").text(), "Jetty");
        onNextDialog([](QWidget& dialog) {
            dialog.findChild<QLineEdit*>()->setText("Dock");
            dialog.findChild<QCheckBox*>()->setChecked(false);
            clickButton(dialog, "Rename");
        });
        ui->press(Qt::Key_F2);
        QCOMPARE(shownObject(), "Dock");
        QCOMPARE(ui->node("GameStateGroup/GameInfo/RespawnPoint").text(), "Jetty");

        ui->reveal("GameStateGroup/GameStates");
        ui->click(ui->details(), ui->row(ui->details(), "FoundLamp"), -10);
        QCOMPARE(ui->details()->currentIndex().data().toString(), "GameStates.FoundLamp");
    }

    void revealsEveryNode_data()
    {
        QTest::addColumn<QString>("file");
        QTest::newRow("records") << ":/samples/adventure.sav";
        QTest::newRow("actors") << ":/samples/actors.sav";
        QTest::newRow("script") << projectFile("tests/fixtures/torque/forms.cs");
    }

    void revealsEveryNode()
    {
        QFETCH(QString, file);
        ui->openCopy(file);
        const DetailsView& details = DocumentPage::of(&session())->details();
        int visited = 0;
        QStringList missed;
        walk(session().snapshot()->root(), [&](const Node& node) {
            if (++visited % 7 == 0 || node.role() == Role::Transform || node.role() == Role::ScriptCall) {
                session().reveal(node.id());
                waitForJobs();
                if (details.currentNode() != node.id())
                    missed << QString::fromStdString(node.name());
            }
            return visited < 900;
        });
        QCOMPARE(missed, QStringList());
    }
};

SW_TEST(ObjectTreeTest)

} // namespace sw::test

#include "object_tree_test.moc"
