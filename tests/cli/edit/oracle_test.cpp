#include "tests/cli/support/cli.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QProcess>
#include <QRegularExpression>

using namespace sw::test;

/// Has an independent reader confirm our edits of real saves.
class OracleTest : public QObject {
    Q_OBJECT

    /// Each line is one leaf: `"path": value`. Empty if the reader refuses the file.
    static QByteArrayList leavesOf(const QString& file)
    {
        QProcess oracle;
        oracle.start("python3", {sharedFile("tools/gvas_oracle.py"), file});
        const bool read = oracle.waitForFinished(300'000) && oracle.exitCode() == 0;
        return read ? oracle.readAllStandardOutput().split('\n') : QByteArrayList();
    }

    static QJsonObject leafIn(QByteArray line)
    {
        line.chop(line.endsWith(',') ? 1 : 0);
        return QJsonDocument::fromJson('{' + line + '}').object();
    }

private slots:
    void aLongerStringIsTheOnlyChange_data()
    {
        SW_REQUIRE_CORPUS();
        if (!hasPython())
            QSKIP("the independent reader needs python3");
        QVERIFY(!leavesOf(corpusFile("gvas/ball-SaveGame.sav")).isEmpty()); // Or every row would skip.
        QTest::addColumn<QString>("file");
        for (const QString& file : corpusFiles({"gvas", "palworld"}))
            QTest::newRow(qPrintable(QFileInfo(file).fileName())) << file;
    }

    void aLongerStringIsTheOnlyChange()
    {
        QFETCH(QString, file);
        const QByteArrayList before = leavesOf(file);
        if (before.isEmpty())
            QSKIP("the independent reader reads no Oodle, and no game's own body");

        // The last text, because most sizes lie before it. Names and enums count. GUIDs do not, nor None,
        // which in an enum has no prefix to keep.
        static const QRegularExpression guid("^[0-9A-Fa-f]{32}$|^-?inf$|^nan");
        QString path;
        QString text;
        for (auto line = before.rbegin(); line != before.rend() && path.isEmpty(); ++line) {
            const QJsonObject leaf = line->startsWith('"') ? leafIn(*line) : QJsonObject();
            const QString key = leaf.isEmpty() ? QString() : leaf.begin().key();
            text = leaf[key].toString();
            const bool describesBytes = key == "sha1" || key == "opaque";
            if (leaf[key].isString() && !describesBytes && !key.contains(u'$') && !key.contains(u'#')
                && !text.contains(guid) && text != u"None")
                path = key;
        }
        if (path.isEmpty())
            QSKIP("this save holds no string");

        QCOMPARE(runCli({"get", file, path}).out, text + '\n');
        text += "Longer";
        const CliFolder folder;
        SW_VERIFY_EXIT(folder.run({"set", file, path + '=' + text, "-o", "out.sav"}), 0);
        const QByteArrayList after = leavesOf(folder.path("out.sav"));
        QCOMPARE(after.size(), before.size());
        QList<QJsonObject> changed;
        for (qsizetype at = 0; at < after.size(); ++at) {
            if (after[at] != before[at])
                changed += leafIn(after[at]);
        }
        QCOMPARE(changed, QList<QJsonObject>({{{path, text}}}));
    }
};

SW_TEST(OracleTest)
#include "oracle_test.moc"
