#include "app/gui/hex/hex_view.h"
#include "tests/gui/support/test_window.h"
#include "tests/support/suite.h"
#include "tests/support/wire.h"

#include <QLineEdit>
#include <QTreeWidget>

using namespace sw;
using namespace sw::test;
using namespace sw::test::wire;

class HexPanelTest : public QObject {
    Q_OBJECT

private slots:
    void linksBytesAndTreeAfterAnEdit()
    {
        TestWindow window;
        Session* session =
            window.openBytes("a.sav", asBytes(gvas(stringTag("Name", "Al") + intTag("Gold", 0x11223344))));
        QVERIFY(session != nullptr);
        window->showDock("hex");
        session->edit(session->snapshot(), "Rename", [id = window.node("Name").id()](Editor& editor) {
            return editor.set(id, "Alexandra");
        });
        waitForJobs();
        const Data edited = gvas(stringTag("Name", "Alexandra") + intTag("Gold", 0x11223344));
        auto* view = window.find<HexView>("hexView");
        QCOMPARE(dataOf(view->map()->bytes()), edited);

        window.reveal("Gold");
        QCOMPARE(view->cursorOffset(), edited.find(i32(0x11223344)));
        QCOMPARE(view->marked().end - view->marked().begin, intTag("Gold", 0).size());
        QCOMPARE(window.find<QTreeWidget>("hexInspector")->topLevelItem(0)->text(1), "287454020");

        const auto name = static_cast<std::uint32_t>(edited.find("xandra"));
        view->placeCursor(name - 1);
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->byteRect(name).center());
        QCOMPARE(view->cursorOffset(), name);
        QCOMPARE(session->currentNode(), window.node("Name").id());

        QTest::keyClicks(view, "00");
        waitForJobs();
        QCOMPARE(window.node("Name").text(), "Alexandra");
    }

    void opensAnUnknownFileAndOverwritesIt()
    {
        TestWindow window;
        Session* session =
            window.openBytes("a.bin", asBytes(i32(1) + str("Pigeon") + hex("5700 6900 6400 6500 0000")));
        QVERIFY(session != nullptr);
        waitForJobs();
        auto* view = window.find<HexView>("hexView");
        auto* strings = window.find<QTreeView>("hexStrings");
        QVERIFY(view->isVisible());
        QTRY_COMPARE(strings->model()->rowCount(), 2);
        QCOMPARE(strings->model()->index(1, 1).data().toString(), "Wide");
        strings->setCurrentIndex(strings->model()->index(0, 1));
        QCOMPARE(view->cursorOffset(), 8U);

        auto* offset = window.find<QLineEdit>("hexOffset");
        offset->setText("0x2");
        QTest::keyClick(offset, Qt::Key_Return);
        QTest::keyClicks(view, "aB");
        waitForJobs();
        QCOMPARE(dataOf(view->map()->bytes().first(4)), hex("0100ab00"));
        QCOMPARE(view->cursorOffset(), 3U);
        session->undoStack().undo();
        waitForJobs();
        QCOMPARE(dataOf(view->map()->bytes().first(4)), i32(1));
    }

    void gathersTypingIntoALargeFile()
    {
        TestWindow window;
        Session* session = window.openBytes("a.bin", asBytes(Data(3 << 20, '\x01')));
        QVERIFY(session != nullptr);
        waitForJobs();
        auto* view = window.find<HexView>("hexView");
        view->placeCursor((3 << 20) - 3);
        QTest::keyClicks(view, "0203");
        QTRY_COMPARE(dataOf(view->map()->bytes().last(4)), hex("01020301"));
        QCOMPARE(session->undoStack().count(), 1);
    }
};

SW_TEST(HexPanelTest)
#include "hex_panel_test.moc"
