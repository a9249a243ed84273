#include "model/history/recorder.h"
#include "tests/model/document/scratch_save.h"
#include "tests/support/suite.h"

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
                all << bytesIn(version.path);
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

    void neverKeepsAHalfWrittenSave_data()
    {
        QTest::addColumn<QByteArray>("whole");
        QTest::newRow("compressed") << m_first;
        QTest::newRow("no header") << sampleBytes("actors.sav");
        QTest::newRow("script") << sampleBytes("torque.sav");
    }

    void neverKeepsAHalfWrittenSave()
    {
        QFETCH(QByteArray, whole);
        Game game;
        game.write("Auto.sav", whole);
        for (const qsizetype size : {qsizetype{0}, qsizetype{1}, qsizetype{100}, whole.size() / 2}) {
            game.write("Auto.sav", whole.left(size));
            QVERIFY2(game.kept() == QByteArrayList{whole}, QByteArray::number(size));
        }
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
