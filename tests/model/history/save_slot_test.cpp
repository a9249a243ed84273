#include "model/history/save_folders.h"
#include "model/history/save_slot.h"
#include "tests/model/document/scratch_save.h"
#include "tests/support/suite.h"

namespace sw::test {

class SaveSlotTest : public QObject {
    Q_OBJECT

    static void plant(const QString& path, const QByteArray& bytes = "save")
    {
        QVERIFY(QDir().mkpath(QFileInfo(path).path()));
        writeAsGame(path, bytes);
    }

private slots:
    void theOwnSaveOutlivesTestSavesAndTheBudget()
    {
        const ScratchSave test;
        const QString slot = test.folder.filePath("Mine.sav");
        writeAsGame(slot, "my own");
        SW_VERIFY_OK(putInSlot(*test.edited, slot));
        QCOMPARE(bytesIn(slot), test.after);
        writeAsGame(slot, "played on from the test save");
        SW_VERIFY_OK(putInSlot(*test.loaded.snapshot, slot));
        backupStore().trim(0, VersionStore::Spare::NewestOfEachFile);

        const std::optional<Version> own = ownSaveOf(slot);
        QVERIFY(own);
        SW_VERIFY_OK(restoreVersion(*own));
        QCOMPARE(bytesIn(slot), "my own");
        QVERIFY(!ownSaveOf(slot));
        QCOMPARE(bytesIn(backupStore().versionsOf(slot).back().path), test.before);
    }

    void findsSavesInTheUsualFolders()
    {
#ifndef Q_OS_UNIX
        QSKIP("the home folder cannot be redirected here");
#endif
        const QTemporaryDir home;
        qputenv("HOME", QFile::encodeName(home.path()));
        qputenv("LOCALAPPDATA", QFile::encodeName(home.filePath("Local")));
        const QString proton = "/steamapps/compatdata/42/pfx/drive_c/users/steamuser/AppData/Local";
        plant(home.filePath(".steam/steam/steamapps/libraryfolders.vdf"),
              "\"0\"\n{\n\t\"path\"\t\t\"" + home.filePath("Disk 2").toUtf8() + "\"\n}");
        plant(home.filePath("Local/Windows/Saved/SaveGames/7656/World/Level.sav"));
        plant(home.filePath(".config/Epic/Linux/Saved/SaveGames/Old.sav"));
        plant(home.filePath(".config/Epic/Linux/Saved/SaveGames/New.sav"));
        plant(home.filePath(".config/Epic/Linux/Saved/SaveGames/steam_autocloud.vdf"));
        plant(home.filePath(".config/Epic/NoSaves/Saved/Logs/Game.log"));
        plant(home.filePath("Library/Application Support/Epic/Mac/Saved/SaveGames/A.sav"));
        plant(home.filePath("Disk 2" + proton + "/Proton/Saved/SaveGames/A.sav"));
        plant(home.filePath("Work/Project/Saved/SaveGames/A.sav"));

        QStringList found;
        for (const SaveFolder& folder :
             findSaveFolders(usualProjectRoots(), {home.filePath("Work/Project")})) {
            for (const FoundFile& save : folder.saves)
                found << folder.game + ':' + QFileInfo(save.path).fileName();
        }
        QCOMPARE(found.join(' '),
                 "Project:A.sav Proton:A.sav Mac:A.sav Linux:New.sav Linux:Old.sav Windows:Level.sav");
    }
};

SW_TEST(SaveSlotTest)

} // namespace sw::test

#include "save_slot_test.moc"
