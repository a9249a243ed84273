#include "model/document/version_store.h"
#include "tests/model/document/scratch_save.h"
#include "tests/support/suite.h"

namespace sw::test {

class VersionStoreTest : public QObject {
    Q_OBJECT

    struct Shelf {
        /// The first letter of `text` names its file.
        Version add(const char* text, int minute) const
        {
            const QDateTime time(QDate(2025, 3, 30), QTime(2, minute), Qt::UTC);
            return *store.keep(folder.filePath(QChar(text[0])), asBytes(text), time);
        }
        QByteArray contents() const
        {
            QByteArrayList texts;
            for (const Version& version : store.allVersions())
                texts << bytesIn(version.path);
            return texts.join(' ');
        }

        QTemporaryDir folder;
        VersionStore store{folder.filePath("store")};
    };

private slots:
    void dropsTheOldestButNeverAFilesNewestOrPinned()
    {
        const Shelf shelf;
        shelf.add("a1", 1);
        SW_VERIFY_OK(shelf.store.pin(shelf.add("b1", 2)));
        shelf.add("b2", 3);
        shelf.add("b3", 4);
        shelf.add("b4", 5);
        QVERIFY(!shelf.store.trim(10, VersionStore::Spare::NewestOfEachFile));
        QVERIFY(shelf.store.trim(8, VersionStore::Spare::NewestOfEachFile));
        QCOMPARE(shelf.contents(), "a1 b1 b3 b4");
        shelf.store.trim(0, VersionStore::Spare::NewestOfEachFile);
        QCOMPARE(shelf.contents(), "a1 b1 b4");
        shelf.store.trim(0, VersionStore::Spare::NewestOfAll);
        QCOMPARE(shelf.contents(), "b1 b4");
    }

    void keepsTheOrderWhenTheClockStandsOrGoesBack()
    {
        const Shelf shelf;
        shelf.add("a1", 30);
        shelf.add("a2", 30);
        shelf.add("a3", 10);
        QCOMPARE(shelf.contents(), "a1 a2 a3");
    }

    void doesNotListACopyThatWasCutShort()
    {
        const Shelf shelf;
        writeAsGame(shelf.add("a1", 1).path + ".Xk3fQz", "a");
        QCOMPARE(shelf.contents(), "a1");
    }
};

SW_TEST(VersionStoreTest)

} // namespace sw::test

#include "version_store_test.moc"
