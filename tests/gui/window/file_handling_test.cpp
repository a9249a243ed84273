#include "app/gui/window/preferences.h"
#include "tests/gui/support/test_window.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/support/wire.h"

#include <QCoreApplication>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QMimeData>
#include <QSpinBox>
#include <QTreeWidget>
#include <QUrl>

namespace sw::test {
namespace {

wire::Data playerSave(std::string_view name, int gold)
{
    return wire::gvas(wire::stringTag("PlayerName", name) + wire::intTag("Gold", gold));
}

wire::Data bytesOnDisk(const QString& path)
{
    return wire::dataOf(contentsOf(path).view);
}

void answerWith(const QString& button)
{
    onNextDialog([button](QWidget& dialog) { clickButton(dialog, button); });
}

void chooseFile(const QString& path)
{
    onNextDialog([path](QWidget& dialog) {
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog&>(dialog).accept();
    });
}

} // namespace

class FileHandlingTest : public QObject {
    Q_OBJECT

private slots:
    void opensEditsUndoesRedoesSavesAndReopens()
    {
        TestWindow ui;
        const QString path = ui.scratchFile("slot.sav");
        putFile(path, wire::slice(playerSave("Ann", 5)).view);
        chooseFile(path);
        ui.press(Qt::Key_O, Qt::ControlModifier);
        QVERIFY(ui->current() != nullptr);
        QVERIFY(ui.find<QLabel>("fileFacts")->text().contains("GVAS"));

        ui.enter("PlayerName", "Annabel");
        ui.enter("Gold", "900");
        QVERIFY(ui->isWindowModified());
        ui.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(ui.row(ui.details(), "Gold", 1).data().toString(), "5");
        ui.press(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!ui->isWindowModified());
        ui.press(Qt::Key_Y, Qt::ControlModifier);
        ui.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        ui.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!ui->isWindowModified());
        QCOMPARE(bytesOnDisk(path), playerSave("Annabel", 900));

        ui.press(Qt::Key_W, Qt::ControlModifier);
        QVERIFY(ui->sessions().isEmpty());
        auto* recent = ui.find<QTreeWidget>("recentFiles");
        ui.click(recent, ui.row(recent, "slot.sav"));
        QCOMPARE(ui.row(ui.details(), "PlayerName", 1).data().toString(), "Annabel");
    }

    void savesWhatIsStillBeingTyped()
    {
        TestWindow ui;
        const Session* session = ui.openBytes("slot.sav", wire::slice(playerSave("Ann", 5)).view);
        ui.click(ui.details(), ui.row(ui.details(), "Gold", 1));
        ui.type("77");
        ui.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(bytesOnDisk(session->path()), playerSave("Ann", 77));
    }

    void savesBytesThatWereJustTypedIntoALargeFile()
    {
        TestWindow ui;
        const QString path = ui.openBytes("large.bin", asBytes(wire::Data(2 << 20, '\x01')))->path();
        waitForJobs();
        ui->showDock("hex");
        ui.type("7f");
        ui.press(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(bytesOnDisk(path).substr(0, 2), wire::hex("7f01"));
    }

    void asksBeforeLosingEdits()
    {
        TestWindow ui;
        const QString path = ui.openBytes("slot.sav", wire::slice(playerSave("Ann", 5)).view)->path();
        ui.enter("Gold", "6");
        answerWith("Cancel");
        QVERIFY(!ui->close());
        answerWith("Save");
        ui.press(Qt::Key_W, Qt::ControlModifier);
        QTRY_VERIFY(ui->sessions().isEmpty());
        QCOMPARE(bytesOnDisk(path), playerSave("Ann", 6));

        ui->open(path);
        waitForJobs();
        ui.enter("Gold", "7");
        answerWith("Discard");
        QVERIFY(ui->close());
        QCOMPARE(bytesOnDisk(path), playerSave("Ann", 6));
    }

    void asksAboutEditsThatCameDuringASave()
    {
        TestWindow ui;
        Session* session = ui.openBytes("slot.sav", wire::slice(playerSave("Ann", 5)).view);
        const QString path = session->path();
        ui.enter("Gold", "6");
        ui->save(*session);
        session->edit(session->snapshot(), "Set", [id = ui.node("Gold").id()](Editor& editor) {
            return editor.set(id, std::string("7"));
        });
        answerWith("Discard");
        ui.trigger("closeTab");
        QTRY_VERIFY(ui->sessions().isEmpty());
        QCOMPARE(bytesOnDisk(path), playerSave("Ann", 6));
    }

    void asksWhenTheGameRewroteTheFile()
    {
        TestWindow ui;
        const QString path = ui.openBytes("slot.sav", wire::slice(playerSave("Ann", 5)).view)->path();
        ui.enter("Gold", "6");
        putFile(path, wire::slice(playerSave("The game's", 1)).view);
        answerWith("Cancel");
        ui.trigger("save");
        QCOMPARE(bytesOnDisk(path), playerSave("The game's", 1));
        answerWith("Overwrite");
        ui.trigger("save");
        QCOMPARE(bytesOnDisk(path), playerSave("Ann", 6));
    }

    void saysCautionsBeforeWriting()
    {
        TestWindow ui;
        const QString path = ui.scratchFile("slot.sav");
        putFile(path, wire::slice(playerSave("Ann", 5)).view);
        Result<Save> save = openSave(contentsOf(path));
        SW_VERIFY_OK(save);
        save->info.cautions.push_back({Message::verbatim("a checksum may depend on it")});
        ui->addSession({Snapshot::of(std::move(*save)), path, FileStamp::of(path)}, {});
        waitForJobs();
        ui.enter("Gold", "6");
        answerWith("Cancel");
        ui.trigger("save");
        QCOMPARE(bytesOnDisk(path), playerSave("Ann", 5));
        answerWith("Save Anyway");
        ui.trigger("save");
        QCOMPARE(bytesOnDisk(path), playerSave("Ann", 6));
    }

    void salvagesADamagedFileToANewOne()
    {
        TestWindow ui;
        wire::Data cut = playerSave("Ann", 5);
        cut.resize(cut.size() - 20);
        const QString path = ui.openBytes("cut.sav", wire::slice(cut).view)->path();
        QVERIFY(ui.bannerText().contains("damaged"));
        chooseFile(ui.scratchFile("whole.sav"));
        clickButton(ui.window(), "Salvage");
        QTRY_COMPARE(ui->sessions().size(), 2);
        QCOMPARE(ui.node("PlayerName").text(), "Ann");
        QVERIFY(!ui->current()->snapshot()->save().info.damage);
        QCOMPARE(bytesOnDisk(path), cut);
    }

    void showsTheBytesAtWhichAFileBreaks()
    {
        TestWindow ui;
        wire::Data cut = wire::gvas(wire::structTag(
            "Hero", "Member", wire::intTag("Level", 2) + wire::intTag("Gold", 5) + wire::none()));
        cut.resize(cut.size() - 25);
        const Session* session = ui.openBytes("cut.sav", wire::slice(cut).view);
        clickButton(ui.window(), "Show Where");
        QTRY_VERIFY(session->snapshot()->node(session->currentNode()).kind() == Kind::Opaque);
    }

    void saysThatAJobRanOutOfMemory()
    {
        TestWindow ui;
        Job job;
        job.start([](Progress&) -> int { throw std::bad_alloc(); }, [](int) {});
        ui->showProgress(job, "Copying");
        waitForJobs();
        QCOMPARE(ui.bannerText(), "There is not enough memory.");
    }

    void saysWhyAFileDoesNotOpen()
    {
        TestWindow ui;
        ui->open(ui.scratchFile("missing.sav"));
        waitForJobs();
        QVERIFY(ui->sessions().isEmpty());
        QVERIFY(ui.bannerText().startsWith("Cannot open missing.sav"));
    }

    void opensDroppedFilesOnce()
    {
        TestWindow ui;
        putFile(ui.scratchFile("a.sav"), wire::slice(playerSave("Ann", 5)).view);
        QMimeData dropped;
        dropped.setUrls(
            {QUrl::fromLocalFile(ui.scratchFile("a.sav")), QUrl::fromLocalFile(ui.scratchFile("./a.sav"))});
        QDragEnterEvent enter({20, 300}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QDropEvent drop({20, 300}, Qt::CopyAction, &dropped, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&ui.window(), &enter);
        QCoreApplication::sendEvent(&ui.window(), &drop);
        waitForJobs();
        QCOMPARE(ui->sessions().size(), 1);
    }

    void savesASampleOnlyUnderAnotherName()
    {
        TestWindow ui;
        auto* samples = ui.find<QTreeWidget>("samples");
        ui.click(samples, ui.row(samples, "actors.sav"));
        chooseFile(ui.scratchFile("mine.sav"));
        ui.trigger("save");
        QCOMPARE(ui->current()->title(), "mine.sav");
        QCOMPARE(bytesOnDisk(ui.scratchFile("mine.sav")), bytesOnDisk(":/samples/actors.sav"));
    }

    void appliesThePreferredLimits()
    {
        TestWindow ui;
        onNextDialog([](QWidget& dialog) {
            dialog.findChild<QSpinBox*>("payloadLimit")->setValue(1);
            dialog.findChild<QLineEdit*>("profileFile")->setText("no-such-profile.json");
            clickButton(dialog, "OK");
            const bool wasRefused = dialog.isVisible();
            dialog.findChild<QLineEdit*>("profileFile")->clear();
            clickButton(dialog, "OK");
            QVERIFY(wasRefused);
        });
        ui.trigger("preferences");
        QVERIFY(ui.openBytes("large.sav", wire::slice(playerSave(std::string(2 << 20, 'a'), 5)).view)
                == nullptr);
        QVERIFY(ui.openBytes("small.sav", wire::slice(playerSave("Ann", 5)).view) != nullptr);
    }

    void keepsEditsWhenReadAgain()
    {
        TestWindow ui;
        Session* session = ui.openBytes("slot.sav", wire::slice(playerSave("Ann", 5)).view);
        ui.enter("Gold", "6");
        session->reopen({});
        waitForJobs();
        QVERIFY(session->isModified());
        QCOMPARE(ui.row(ui.details(), "Gold", 1).data().toString(), "6");
    }

    void remembersTheTheme()
    {
        TestWindow ui;
        ui.trigger("darkTheme");
        QVERIFY(ui->palette().base().color().lightness() < 64);
        QVERIFY(Preferences::load().theme == Theme::Dark);
        ui.trigger("lightTheme");
        QVERIFY(ui->palette().base().color().lightness() > 192);
    }

    void hasNoClashingShortcuts()
    {
        TestWindow ui;
        QMap<QKeySequence, QString> owners;
        QStringList clashes;
        for (const QAction* title : ui->menuBar()->actions()) {
            for (const QAction* action : title->menu()->actions()) {
                for (const QKeySequence& key : action->shortcuts()) {
                    if (owners.contains(key))
                        clashes << owners[key] + " and " + action->text();
                    owners[key] = action->text();
                }
            }
        }
        QVERIFY(owners.size() > 20);
        QCOMPARE(clashes.join("; "), QString());
    }
};

SW_TEST(FileHandlingTest)

} // namespace sw::test

#include "file_handling_test.moc"
