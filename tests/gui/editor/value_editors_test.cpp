#include "model/items/item_roles.h"
#include "tests/gui/support/test_window.h"
#include "tests/support/suite.h"
#include "tests/support/wire.h"

#include <QAction>
#include <QApplication>
#include <QColorDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTreeView>

namespace sw::test {
namespace {

wire::Data everyType()
{
    using namespace wire;
    const auto stance = [](std::string_view name, std::string_view value) {
        return tag(name, "Enum", str(value), str("EStance"));
    };
    return gvas(intTag("Gold", 5) + tag("Seed", "UInt64", i64(1)) + tag("Odd", "Float", hex("0100c07f"))
                + floatTag("Health", 0.1F) + boolTag("Alive", false) + stringTag("Letter", "Dear\r\nAnn")
                + stringTag("Long", std::string(40'000, 'x'))
                + structTag("Home", "Vector", f32(1) + f32(2) + f32(3))
                + structTag("Tint", "Color", hex("30201080"))
                + structTag("Glow", "LinearColor", f32(4) + f32(0) + f32(0) + f32(1))
                + structTag("When", "DateTime", i64(1)) + structTag("Played", "Timespan", i64(0))
                + structTag("Id", "Guid", Data(16, '\0')) + stance("Stance", "EStance::Walk")
                + stance("Before", "EStance::Run") + arrayTag("Scores", "Int", 2, i32(10) + i32(20))
                + mapTag("Bag", "Name", "Int", 2, str("Axe") + i32(1) + str("Rope") + i32(2)));
}

QLineEdit* openField()
{
    return qobject_cast<QLineEdit*>(QApplication::focusWidget());
}

} // namespace

class ValueEditorsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<TestWindow> ui;

    QModelIndex valueCell(const QString& name) const { return ui->row(ui->details(), name, 1); }
    int undoSteps() const { return ui->window().current()->undoStack().count(); }
    std::string textsBelow(const QString& path) const
    {
        std::string texts;
        for (const Node& child : ui->node(path).children())
            texts += child.text() + ';';
        return texts;
    }

private slots:
    void init()
    {
        ui = std::make_unique<TestWindow>();
        QVERIFY(ui->openBytes("types.sav", wire::slice(everyType()).view) != nullptr);
    }
    void cleanup() { ui.reset(); }

    void checksAnIntegersRange()
    {
        ui->enter("Gold", "2147483648");
        QVERIFY(openField() != nullptr);
        QVERIFY(openField()->accessibleDescription().contains("2147483647"));
        ui->press(Qt::Key_Escape);
        QCOMPARE(undoSteps(), 0);

        ui->enter("Seed", "18446744073709551614");
        ui->press(Qt::Key_Return);
        ui->press(Qt::Key_Up);
        ui->press(Qt::Key_Up);
        ui->press(Qt::Key_Return);
        QCOMPARE(ui->node("Seed").text(), "18446744073709551615");
    }

    void leavesAnUntouchedValueAlone()
    {
        for (const char* name : {"Odd", "Health", "Letter", "Long", "Home", "When"}) {
            ui->click(ui->details(), valueCell(name));
            QVERIFY2(openField() != nullptr, name);
            ui->press(Qt::Key_Return);
        }
        QCOMPARE(undoSteps(), 0);
    }

    void staysOpenWhenShiftIsPressed()
    {
        ui->click(ui->details(), valueCell("Letter"));
        ui->type("Hi");
        ui->press(Qt::Key_Exclam, Qt::ShiftModifier);
        ui->press(Qt::Key_Return);
        QCOMPARE(ui->node("Letter").text(), "Hi!");
    }

    void keepsAllOfALongText()
    {
        ui->click(ui->details(), valueCell("Long"));
        ui->press(Qt::Key_End);
        ui->type("!");
        ui->press(Qt::Key_Return);
        QCOMPARE(ui->node("Long").text(), std::string(40'000, 'x') + '!');
    }

    void keepsLineEndsInTheTextWindow()
    {
        ui->click(ui->details(), valueCell("Letter"));
        onNextDialog([](QWidget& dialog) {
            dialog.findChild<QPlainTextEdit*>()->appendPlainText("Bye");
            clickButton(dialog, "OK");
        });
        ui->press(Qt::Key_Down, Qt::AltModifier);
        QTRY_COMPARE(ui->node("Letter").text(), "Dear\r\nAnn\r\nBye");
    }

    void leavesTextAloneThatItsWindowOnlyShowed()
    {
        ui->openBytes("mixed.sav", wire::slice(wire::gvas(wire::stringTag("Letter", "a\r\nb\nc\rd"))).view);
        ui->click(ui->details(), valueCell("Letter"));
        bool wasShown = false;
        onNextDialog([&wasShown](QWidget& dialog) {
            clickButton(dialog, "OK");
            wasShown = true;
        });
        ui->press(Qt::Key_Down, Qt::AltModifier);
        QTRY_VERIFY(wasShown);
        waitForJobs();
        QCOMPARE(ui->node("Letter").text(), "a\r\nb\nc\rd");
        QCOMPARE(undoSteps(), 0);
    }

    void showsNoMarkupOfASaveInTheUndoTip()
    {
        ui->openBytes("markup.sav", wire::slice(wire::gvas(wire::intTag("<b>Gold", 5))).view);
        ui->enter("<b>Gold", "6");
        QVERIFY(ui->find<QAction>("undo")->toolTip().contains("Set &lt;b&gt;Gold"));
    }

    void countsASingleByte()
    {
        ui->openBytes("one.bin", wire::slice("\x01").view);
        QVERIFY(ui->find<QLabel>("fileFacts")->text().endsWith(" 1 byte"));
        QVERIFY(ui->find<QLabel>("hexPlace")->text().contains("of 1 byte."));
    }

    void togglesACheckBox()
    {
        ui->click(ui->details(), valueCell("Alive"));
        QCOMPARE(ui->node("Alive").text(), "true");
        ui->press(Qt::Key_Space);
        QCOMPARE(ui->node("Alive").text(), "false");
    }

    void editsAVectorOnOneRow()
    {
        ui->click(ui->details(), valueCell("Home"), ui->details()->columnWidth(1) / 2);
        ui->type("20");
        ui->press(Qt::Key_Tab);
        ui->type("-0.5");
        ui->press(Qt::Key_Return);
        QCOMPARE(textsBelow("Home"), "1;20;-0.5;");
        QCOMPARE(undoSteps(), 1);
    }

    void picksColours()
    {
        const auto pick = [this](const QString& name, const QColor& shown, const QColor& picked) {
            onNextDialog([shown, picked](QWidget& dialog) {
                auto& colors = static_cast<QColorDialog&>(dialog);
                const QRgb before = colors.currentColor().rgba();
                colors.setCurrentColor(picked);
                colors.accept();
                QCOMPARE(before, shown.rgba());
            });
            ui->click(ui->details(), valueCell(name));
        };
        pick("Tint", QColor(0x10, 0x20, 0x30, 0x80), QColor(1, 2, 3, 4));
        QCOMPARE(wire::dataOf(ui->node("Tint/B").body()) + wire::dataOf(ui->node("Tint/R").body()),
                 wire::hex("0301"));
        pick("Glow", Qt::red, QColor(255, 188, 0));
        QCOMPARE(ui->node("Glow/R").text(), "4");
        QVERIFY(ui->node("Glow/G").text().starts_with("0.50"));
    }

    void editsDatesSpansAndGuids()
    {
        ui->enter("When", "1970-01-01 00:00:01");
        QCOMPARE(wire::dataOf(ui->node("When").body()), wire::i64(621'355'968'010'000'000));
        ui->enter("Played", "1.02:03:04.5");
        QCOMPARE(ui->node("Played").text(), "937845000000");
        ui->enter("Id", "not a guid");
        ui->press(Qt::Key_Down, Qt::AltModifier);
        ui->press(Qt::Key_Return);
        QVERIFY(ui->node("Id").text() != std::string(32, '0'));
    }

    void completesEnumsFromTheFile()
    {
        ui->click(ui->details(), valueCell("Stance"));
        QCOMPARE(ui->find<QTreeView>("choices")->model()->rowCount(), 2);
        ui->type("run");
        ui->press(Qt::Key_Down);
        ui->press(Qt::Key_Return);
        QCOMPARE(ui->node("Stance").text(), "EStance::Run");
    }

    void rearrangesElements()
    {
        ui->click(ui->details(), valueCell("Scores"), -33);
        QCOMPARE(textsBelow("Scores"), "10;20;0;");
        QVERIFY(openField() != nullptr);
        ui->press(Qt::Key_Escape);
        ui->press(Qt::Key_Up, Qt::ControlModifier);
        ui->press(Qt::Key_Up);
        ui->press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(textsBelow("Scores"), "10;10;0;20;");
        ui->press(Qt::Key_Delete);
        ui->press(Qt::Key_Delete);
        QCOMPARE(textsBelow("Scores"), "10;20;");
    }

    void refusesADuplicateKey()
    {
        ui->enter("Rope", "9");
        QCOMPARE(ui->node("Bag/1/value").text(), "9");
        ui->reveal("Bag/1/key");
        ui->press(Qt::Key_Return);
        ui->type("Axe");
        ui->press(Qt::Key_Tab);
        ui->press(Qt::Key_Escape);
        QCOMPARE(ui->node("Bag/1/key").text(), "Rope");
        QVERIFY(ui->bannerText().contains("key"));
    }

    void marksAndRevertsEditedRows()
    {
        ui->enter("Gold", "6");
        ui->enter("Health", "2");
        QVERIFY(valueCell("Gold").data(EditedRole).toBool());
        ui->click(ui->details(), valueCell("Gold"), -10);
        QCOMPARE(ui->node("Gold").text(), "5");
        QVERIFY(!valueCell("Gold").data(EditedRole).toBool());
        QVERIFY(valueCell("Health").data(EditedRole).toBool());
    }

    void editsScriptTextByItsLook()
    {
        const std::string script =
            "new Item(Lamp) {\n   position = \"1.50 2 3\";\n   isLit = \"0\";\n   heavy = \"true\";\n};\n";
        Session* session = ui->openBytes("level.mis", wire::slice(script).view);
        ui->click(ui->outline(), ui->row(ui->outline(), "Lamp"));
        ui->enter("position", "9", -40);
        ui->click(ui->details(), valueCell("isLit"));
        ui->click(ui->details(), valueCell("heavy"));
        const Result<Slice> written = writeSave(session->snapshot()->save(), session->snapshot()->tree());
        SW_VERIFY_OK(written);
        QCOMPARE(
            wire::dataOf(written->view),
            "new Item(Lamp) {\n   position = \"1.50 2 9\";\n   isLit = \"1\";\n   heavy = \"false\";\n};\n");
    }
};

SW_TEST(ValueEditorsTest)

} // namespace sw::test

#include "value_editors_test.moc"
