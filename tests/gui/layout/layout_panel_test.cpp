#include "app/gui/layout/layout_draft.h"
#include "model/layout/layout_memory.h"
#include "tests/gui/support/test_window.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/wire.h"

#include <QLabel>
#include <QPlainTextEdit>

using namespace sw;
using namespace sw::test;
using namespace sw::test::wire;

class LayoutPanelTest : public QObject {
    Q_OBJECT

private slots:
    void init() { SW_VERIFY_OK(LayoutMemory().forgetAll()); }

    void readsAsYouType()
    {
        TestWindow window;
        QVERIFY(window.openBytes("Slot1.bin", asBytes(i32(7) + str("Ada"))) != nullptr);
        auto* source = window.find<QPlainTextEdit>("layoutSource");
        auto* status = window.find<QLabel>("layoutStatus");
        QVERIFY(source->isVisible());

        source->setPlainText("struct F { int32 Gems; };");
        QTRY_VERIFY2(status->text().startsWith("4 of 12 bytes are decoded."), qPrintable(status->text()));
        QCOMPARE(window.node("Gems").text(), "7");

        source->setPlainText("struct F { int32 Gems;\nFStrin Name; };");
        QTRY_VERIFY(status->text().startsWith("Line 2: the type FStrin"));
        QCOMPARE(source->extraSelections().at(0).cursor.blockNumber(), 1);
        QCOMPARE(window.node("Gems").text(), "7");

        source->setPlainText("struct F { int32 Gems;\nFString Name; };");
        QTRY_COMPARE(status->text(), "All 12 bytes are decoded.");
        QVERIFY(!window->current()->isModified());

        QVERIFY(window.openBytes("Slot2.bin", asBytes(i32(8) + str("Bo"))) != nullptr);
        QCOMPARE(window.node("Name").text(), "Bo");
        QVERIFY(source->toPlainText().contains("FString Name"));
    }

    void asksBeforeClearingUndoAndKeepsEdits()
    {
        TestWindow window;
        Session* session = window.openBytes("a.bin", asBytes(i32(7) + i32(1)));
        QVERIFY(session != nullptr);
        auto* source = window.find<QPlainTextEdit>("layoutSource");
        source->setPlainText("struct F { int32 A, B; };");
        QTRY_VERIFY(window.node("A"));
        session->edit(session->snapshot(), "Set",
                      [id = window.node("A").id()](Editor& editor) { return editor.set(id, "9"); });
        waitForJobs();

        source->setPlainText("struct F { int32 Gems, B; };");
        QTRY_VERIFY(window.find<QLabel>("layoutStatus")->text().contains("keeps your edits"));
        QVERIFY(session->undoStack().canUndo());
        clickButton(window.window(), "Apply");
        QTRY_COMPARE(window.node("Gems").text(), "9");
        QVERIFY(session->isModified());
    }

    void loadsAndSavesFiles()
    {
        TestWindow window;
        Session* session = window.openBytes("a.bin", asBytes(i32(7)));
        QVERIFY(session != nullptr);
        putFile(window.scratchFile("in.h"), asBytes("struct F { int32 Gems; };\r\n"));
        SW_VERIFY_OK(LayoutDraft::of(*session).load(window.scratchFile("in.h")));
        QTRY_COMPARE(window.node("Gems").text(), "7");
        SW_VERIFY_OK(LayoutDraft::of(*session).saveAs(window.scratchFile("out.h")));
        QCOMPARE(dataOf(contentsOf(window.scratchFile("out.h")).view), "struct F { int32 Gems; };\n");

        window.find<QPlainTextEdit>("layoutSource")->clear();
        QTRY_VERIFY(window.node("@data"));
        QVERIFY(LayoutMemory().recall(session->path()) == nullptr);
    }
};

SW_TEST(LayoutPanelTest)
#include "layout_panel_test.moc"
