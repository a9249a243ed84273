#include "app/gui/source/source_view.h"
#include "model/items/node_value.h"
#include "tests/gui/support/test_window.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QLineEdit>

using namespace sw;
using namespace sw::test;

/// The window's commands on a script, judged by the source that it shows.
class ScriptEditingTest : public QObject {
    Q_OBJECT

private:
    static void answer(const QString& button, const QString& name, const QString& value = {}, int kind = 0)
    {
        onNextDialog([=](QWidget& dialog) {
            if (auto* kinds = dialog.findChild<QComboBox*>("kind"))
                kinds->setCurrentIndex(kind);
            dialog.findChild<QLineEdit*>("name")->setText(name);
            if (auto* line = dialog.findChild<QLineEdit*>("value"))
                line->setText(value);
            clickButton(dialog, button);
        });
    }

    static QString sourceAfter(TestWindow& window, const QString& path, const QString& action)
    {
        window.reveal(path);
        window.trigger(action);
        waitForJobs();
        return window.find<SourceView>("sourceView")->toPlainText();
    }

private slots:
    void addsTheFirstElementOfAnArrayThatAPeerHas()
    {
        TestWindow window;
        window.openBytes("a.mis", asBytes("new A(B) { x = 1; };\nnew A(C) { s[0] = 2; };\n"));
        window.reveal("B/x");
        QTRY_VERIFY(window.row(window.details(), "s[0]").isValid());
        window.click(window.details(), window.row(window.details(), "s[0]", 1), -33);
        window.type("5");
        window.press(Qt::Key_Return);
        QCOMPARE(window.find<SourceView>("sourceView")->toPlainText(),
                 "new A(B) { x = 1; s[0] = 5; };\nnew A(C) { s[0] = 2; };\n");
    }

    void editsFields()
    {
        TestWindow window;
        window.openBytes("a.mis", asBytes("new A(B) {\n  x = 1;\n};\n"));
        answer("Add", "y", "two");
        QCOMPARE(sourceAfter(window, "B/x", "add"), "new A(B) {\n  x = 1;\n  y = \"two\";\n};\n");
        answer("Rename", "z");
        QCOMPARE(sourceAfter(window, "B/y", "rename"), "new A(B) {\n  x = 1;\n  z = \"two\";\n};\n");
        QCOMPARE(sourceAfter(window, "B/z", "moveUp"), "new A(B) {\n  z = \"two\";\n  x = 1;\n};\n");
        QCOMPARE(sourceAfter(window, "B/z", "remove"), "new A(B) {\n  x = 1;\n};\n");
        QCOMPARE(sourceAfter(window, "B/x", "duplicate"), "new A(B) {\n  x = 1;\n  x = 1;\n};\n");
    }

    void editsObjects()
    {
        TestWindow window;
        window.openBytes("a.mis", asBytes("new G(B) {\n  new I(C);\n};\n$to = c;\n"));
        answer("Rename", "D");
        QCOMPARE(sourceAfter(window, "B/C", "rename"), "new G(B) {\n  new I(D);\n};\n$to = D;\n");
        QCOMPARE(sourceAfter(window, "B/D", "duplicate"),
                 "new G(B) {\n  new I(D);\n  new I(D_1);\n};\n$to = D;\n");
        QCOMPARE(sourceAfter(window, "B/D", "moveDown"),
                 "new G(B) {\n  new I(D_1);\n  new I(D);\n};\n$to = D;\n");
        QCOMPARE(sourceAfter(window, "B/D_1", "remove"), "new G(B) {\n  new I(D);\n};\n$to = D;\n");
        onNextDialog([](QWidget& dialog) { clickButton(dialog, "No Outer"); });
        QCOMPARE(sourceAfter(window, "B/D", "moveToOuter"), "new G(B) {\n};\nnew I(D);\n$to = D;\n");
        answer("Add", "E", "Item", 1);
        QCOMPARE(sourceAfter(window, "B", "add"),
                 "new G(B) {\n   new Item(E) {\n   };\n};\nnew I(D);\n$to = D;\n");
    }

    void editsStatements()
    {
        TestWindow window;
        window.openBytes("a.cs", asBytes("$P.hp= 1;\n"));
        answer("Add", "$P.give", {}, 2);
        QCOMPARE(sourceAfter(window, "$P.hp", "add"), "$P.hp= 1;\n$P.give();\n");
        QCOMPARE(sourceAfter(window, "$P.give", "add"), "$P.hp= 1;\n$P.give(0);\n");
        QCOMPARE(sourceAfter(window, "$P.give", "moveUp"), "$P.give(0);\n$P.hp= 1;\n");
        answer("Rename", "$P.take");
        QCOMPARE(sourceAfter(window, "$P.give", "rename"), "$P.take(0);\n$P.hp= 1;\n");
        QCOMPARE(sourceAfter(window, "$P.hp", "remove"), "$P.take(0);\n");
        QCOMPARE(sourceAfter(window, "$P.take", "duplicate"), "$P.take(0);\n$P.take(0);\n");
    }

    void leadsFromAFieldToWhatOverridesIt()
    {
        TestWindow window;
        const Session* session = window.openCopy(projectFile("tests/fixtures/torque/quest.sav"));
        sourceAfter(window, "**/FoundLamp", "follow");
        QCOMPARE(session->currentNode(), window.node("GameStates.FoundLamp").id());
        sourceAfter(window, "**/RespawnPoint", "follow");
        QCOMPARE(session->currentNode(), window.node("**/Pier2").id());
    }

    void valuesGetFittingEditors()
    {
        TestWindow window;
        window.openBytes(
            "a.cs",
            asBytes("$n = 2.5; $on = \"true\"; $at = \"1 2 3\"; $t = \"1 2 3 0 0 1 0.5\"; $s = \"1 a\";"));
        QCOMPARE(formOf(window.node("$n")), ValueForm::Float);
        QCOMPARE(formOf(window.node("$on")), ValueForm::Bool);
        QCOMPARE(partsOf(window.node("$at")).size(), 3);
        QCOMPARE(partsOf(window.node("$t")).size(), 7);
        QCOMPARE(formOf(window.node("$s")), ValueForm::Text);
    }
};

SW_TEST(ScriptEditingTest)
#include "script_editing_test.moc"
