#include "app/gui/source/source_view.h"
#include "tests/gui/support/test_window.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/wire.h"

#include <QTextBlock>

using namespace sw;
using namespace sw::test;

class SourceViewTest : public QObject {
    Q_OBJECT

private:
    static void clickOn(SourceView& view, const QString& text)
    {
        QTextCursor cursor(view.document());
        cursor.setPosition(static_cast<int>(view.toPlainText().indexOf(text)) + 1);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.cursorRect(cursor).center());
        waitForJobs();
    }

private slots:
    void followsTheSelectionBothWays()
    {
        TestWindow window;
        const Session* session = window.openBytes("a.mis",
                                                  asBytes("// \xF0\x9F\x8C\x8A\r\nnew A(B) {\r\n  x = \"é\"; "
                                                          "// y\r\n  z = 1;\r\n};\r\n// end\r\nf(1, two);"));
        auto& view = *window.find<SourceView>("sourceView");
        QTRY_VERIFY(view.isVisible());
        window.reveal("B/x");
        QCOMPARE(view.markedText(), "x = \"é\"; // y");
        window.reveal("B");
        QVERIFY(view.markedText().startsWith("new A") && view.markedText().endsWith("};"));

        clickOn(view, "two");
        QCOMPARE(session->currentNode(), window.node("f/1").id());
        QCOMPARE(view.markedText(), "two");
        clickOn(view, "z =");
        QCOMPARE(session->currentNode(), window.node("B/z").id());
    }

    void showsEditsAndUndo()
    {
        TestWindow window;
        Session* session = window.openCopy(projectFile("tests/fixtures/torque/player.cs"));
        const auto& view = *window.find<SourceView>("sourceView");
        window.reveal("$SG_PLAYER.manaPoints");
        session->edit(session->snapshot(), "Set", [id = session->currentNode()](Editor& editor) {
            return editor.set(id, std::string("full"));
        });
        QTRY_COMPARE(view.markedText(), "$SG_PLAYER.manaPoints= \"full\";");
        session->undoStack().undo();
        QTRY_COMPARE(view.markedText(), "$SG_PLAYER.manaPoints= 12;");
    }

    void scrollsToASyntaxError()
    {
        TestWindow window;
        window.openBytes("a.cs",
                         asBytes(QByteArray("$a = 1;\n").repeated(200).append("$b = ;\n").toStdString()));
        const auto& view = *window.find<SourceView>("sourceView");
        window.reveal("@damaged");
        QTRY_COMPARE(view.textCursor().block().text(), "$b = ;");
        QVERIFY(view.viewport()->rect().contains(view.cursorRect().center()));
    }

    void leavesWithTheScript()
    {
        TestWindow window;
        Session* script = window.openBytes("a.cs", asBytes("$a = 1;"));
        const auto& view = *window.find<SourceView>("sourceView");
        window.openBytes("b.sav", asBytes(wire::gvas(wire::intTag("Gold", 1))));
        QVERIFY(!view.isVisible());
        window->activate(*script);
        QTRY_COMPARE(view.toPlainText(), "$a = 1;");
        QVERIFY(view.isVisible());
    }
};

SW_TEST(SourceViewTest)
#include "source_view_test.moc"
