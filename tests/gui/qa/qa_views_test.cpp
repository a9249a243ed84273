#include "app/gui/diff/comparison.h"
#include "app/gui/diff/comparisons.h"
#include "app/gui/diff/folder_diff_view.h"
#include "app/gui/scrub/scrub_dialog.h"
#include "app/gui/unread/picture_panel.h"
#include "tests/gui/diff/dialog_answers.h"
#include "tests/gui/support/test_window.h"
#include "tests/support/files.h"
#include "tests/support/satisfactory_fixture.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QToolButton>
#include <QTreeWidget>

namespace sw::test::wire {

class QaViewsTest : public QObject {
    Q_OBJECT

private slots:
    void theScrubbedCopyIsWhatThePreviewShows()
    {
        TestWindow ui;
        ui.openBytes("bug.sav",
                     asBytes(gvas(stringTag("PlayerName", "Lovelace") + stringTag("Guild", "Engines")
                                  + intTag("Gold", 5))));
        ui.trigger("scrub");
        auto* dialog = ui->findChild<ScrubDialog*>();
        const auto* found = dialog->findChild<QTreeWidget*>();
        QTRY_COMPARE(found->topLevelItemCount(), 1);
        dialog->findChild<QPlainTextEdit*>()->setPlainText("Engines");
        QTRY_COMPARE(found->topLevelItemCount(), 2);
        QTRY_VERIFY(ui.find<QPushButton>("saveScrubbed")->isEnabled());
        std::map<QString, std::string> standIns;
        for (const int row : {0, 1})
            standIns[found->topLevelItem(row)->text(0)] = found->topLevelItem(row)->text(1).toStdString();
        dialog->writeTo(ui.scratchFile("public.sav"));
        waitForJobs();
        QVERIFY(standIns["Lovelace"] != "Lovelace");
        QCOMPARE(dataOf(contentsOf(ui.scratchFile("public.sav")).view),
                 gvas(stringTag("PlayerName", standIns["Lovelace"]) + stringTag("Guild", standIns["Engines"])
                      + intTag("Gold", 5)));
    }

    void twoFoldersListTheirPairsAndOpenOne()
    {
        TestWindow ui;
        for (const auto& [name, gold] :
             {std::pair{"a/Level.sav", 1}, {"b/Level.sav", 2}, {"a/Slot.sav", 1}, {"b/Slot.sav", 1}}) {
            QVERIFY(QFileInfo(ui.scratchFile(name)).dir().mkpath("."));
            putFile(ui.scratchFile(name), asBytes(gvas(intTag("Gold", gold))));
        }
        FolderDiffView::open(ui.window(), {ui.scratchFile("a"), ui.scratchFile("b")});
        waitForJobs();
        auto* pairs = ui.find<QTreeWidget>("folderPairs");
        QCOMPARE(pairs->topLevelItemCount(), 2);
        QTRY_VERIFY(ui.find<QLabel>("folderCounts")->text().contains("Changed: 1"));
        pairs->setFocus();
        pairs->setCurrentItem(pairs->topLevelItem(0));
        ui.press(Qt::Key_Return);
        QTRY_VERIFY(Comparisons::of(ui.window()).current() != nullptr);
        QTRY_COMPARE(Comparisons::of(ui.window()).current()->changes().size(), 1U);
    }

    void aScreenshotIsShownAndExtracted()
    {
        QImage image(40, 30, QImage::Format_RGB32);
        image.fill(Qt::red);
        QBuffer png;
        QVERIFY(image.save(&png, "PNG"));
        const Data bytes = png.data().toStdString();
        TestWindow ui;
        ui.openBytes("a.sav",
                     asBytes(gvas(arrayTag("Shot", "Byte", static_cast<int>(bytes.size()), bytes)
                                  + arrayTag("Fog", "Byte", 900, Data(900, '\7')))));
        QTRY_VERIFY(ui.find<QToolButton>("unreadShare")->isVisible());
        ui.reveal("Shot");
        const auto* panel = ui->findChild<PicturePanel*>();
        QTRY_VERIFY(panel->isVisible());
        QTRY_COMPARE(panel->image().size(), image.size());
        answerFileDialog(ui.scratchFile("shot.png"));
        ui.trigger("extractBytes");
        QTRY_VERIFY(QFile::exists(ui.scratchFile("shot.png")));
        QCOMPARE(dataOf(contentsOf(ui.scratchFile("shot.png")).view), bytes);
    }

    void aValueInAStreamIsEditedAndSaved()
    {
        const Data packed = storedZlib(intTag("Gold", 5) + none());
        TestWindow ui;
        ui.openBytes("a.sav",
                     asBytes(gvas(arrayTag("Packed", "Byte", static_cast<int>(packed.size()), packed))));
        ui.reveal("Packed/Gold");
        ui.enter("Gold", "77");
        ui.trigger("save");
        ui.openBytes("b.sav", contentsOf(ui.scratchFile("a.sav")).view);
        QCOMPARE(ui.node("Packed/Gold").text(), "77");
    }
};

SW_TEST(QaViewsTest)

} // namespace sw::test::wire

#include "qa_views_test.moc"
