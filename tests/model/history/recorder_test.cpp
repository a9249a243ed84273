#include "model/history/recorder.h"
#include "model/history/save_slot.h"
#include "tests/model/document/scratch_save.h"
#include "tests/support/suite.h"

#include <fstream>

namespace sw::test {

class RecorderTest : public QObject {
    Q_OBJECT

    struct Game {
        void write(const QString& name, const QByteArray& bytes, qint64 budget = defaultTimelineBudget)
        {
            writeAsGame(folder.filePath(name), bytes);
            rest(budget);
        }
        void rest(qint64 budget = defaultTimelineBudget)
        {
            for (int poll = 0; poll <= Recorder::pollsForUndecoded; ++poll)
                recorder.poll(budget);
        }
        QByteArrayList kept() const
        {
            QByteArrayList all;
            for (const Version& version : recorder.versions())
                all << (version.damage.isEmpty() ? "" : "damaged: ") + bytesIn(version.path);
            return all;
        }

        QTemporaryDir folder;
        QTemporaryDir data;
        Recorder recorder{folder.path(), VersionStore(data.path())};
    };

    const QByteArray m_first = sampleBytes("adventure.sav");
    const QByteArray m_second = sampleBytes("adventure-later.sav");

private slots:
    void keepsEachVersionOnceInTheOrderWritten()
    {
        Game game;
        QVERIFY(QDir(game.folder.path()).mkdir("Players"));
        game.write("Auto_1.sav", m_first);
        game.write("Players/Auto_0.sav", m_second);
        game.write("Auto_1.sav", m_first);
        game.write("notes.txt", "\x01 not a save");
        game.write("Auto_1.sav", m_second);
        QCOMPARE(game.kept(), (QByteArrayList{m_first, m_second, m_second}));

        game.recorder = Recorder(game.folder.path(), VersionStore(game.data.path()));
        game.rest();
        QCOMPARE(game.kept().size(), 3);
    }

    void waitsUntilAFileHasStoppedChanging()
    {
        Game game;
        writeAsGame(game.folder.filePath("Auto.sav"), m_first);
        QVERIFY(!game.recorder.poll().changed);
        writeAsGame(game.folder.filePath("Auto.sav"), m_second);
        QVERIFY(!game.recorder.poll().changed);
        QVERIFY(game.recorder.poll().changed);
        QCOMPARE(game.kept(), QByteArrayList{m_second});
    }

    void marksACutSaveOnceItRests_data()
    {
        QTest::addColumn<QByteArray>("whole");
        QTest::newRow("compressed") << m_first;
        QTest::newRow("no header") << sampleBytes("actors.sav");
        QTest::newRow("script") << sampleBytes("torque.sav");
    }

    void marksACutSaveOnceItRests()
    {
        QFETCH(QByteArray, whole);
        Game game;
        game.write("Auto.sav", whole);
        QByteArrayList expected{whole};
        for (const qsizetype size : {qsizetype{0}, qsizetype{1}, qsizetype{100}, whole.size() / 2}) {
            writeAsGame(game.folder.filePath("Auto.sav"), whole.left(size));
            for (int poll = 0; poll < Recorder::pollsForUndecoded; ++poll)
                QVERIFY2(!game.recorder.poll().changed, QByteArray::number(size));
            game.rest();
            expected << "damaged: " + whole.left(size);
            QVERIFY2(game.kept() == expected, QByteArray::number(size));
        }
        SW_VERIFY_REFUSED(restoreVersion(game.recorder.versions().back()), "damaged");
    }

    void reportsAFileThatCannotBeNamed()
    {
#ifndef Q_OS_LINUX
        QSKIP("only Linux allows such names");
#endif
        Game game;
        const std::string path = game.folder.path().toStdString() + "/caf\xe9.sav";
        std::ofstream(path) << "save";
        const std::optional<Error> failure = game.recorder.poll().failure;
        const std::size_t unlisted = findSaveFolders({}, {game.folder.path()}).at(0).skipped.size();
        std::remove(path.c_str());
        QVERIFY(failure && failure->text().find("not UTF-8") != std::string::npos);
        QCOMPARE(unlisted, 1U);
    }

    void waitsForAWriterThatHasPaused()
    {
#ifndef Q_OS_LINUX
        QSKIP("only Linux tells who has a file open");
#endif
        Game game;
        QFile file(game.folder.filePath("Gems.sav"));
        QVERIFY(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        file.write("\x01\x02\x03");
        game.rest();
        file.write("\x04\x05");
        file.close();
        game.rest();
        QCOMPARE(game.kept(), QByteArrayList{"\x01\x02\x03\x04\x05"});
    }

    void staysWithinItsBudget()
    {
        Game game;
        const qint64 budget = m_first.size() + m_second.size();
        game.write("Auto_0.sav", m_second, budget);
        game.write("Auto_1.sav", m_first, budget);
        game.write("Auto_2.sav", m_second, budget);
        QCOMPARE(game.kept(), (QByteArrayList{m_first, m_second}));
    }

    void reportsAStoreThatCannotBeWritten()
    {
        Game game;
        writeAsGame(game.data.filePath("file"), "in the way");
        Recorder recorder(game.folder.path(), VersionStore(game.data.filePath("file")));
        writeAsGame(game.folder.filePath("Auto.sav"), m_first);
        recorder.poll();
        QVERIFY(recorder.poll().failure);
    }
};

SW_TEST(RecorderTest)

} // namespace sw::test

#include "recorder_test.moc"
