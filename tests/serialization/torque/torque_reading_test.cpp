#include "tests/serialization/torque/script_fixture.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QStringEncoder>

using namespace sw;
using namespace sw::test;

class TorqueReadingTest : public QObject {
    Q_OBJECT

private slots:
    void readsEachForm_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("outline");
        const auto row = [](const char* name, const char* script, const char* outline) {
            QTest::newRow(name) << script << outline;
        };
        row("nested", "new SimGroup(G) {\n new A(B) {\n n = \"x\";\n };\n //cut\n};",
            "{G{@class=SimGroup B{@class=A n=x } } }");
        row("bare number", "new A(B){\n\n  Found = 0;\n};", "{B{@class=A Found=0 } }");
        row("value on the next line", "new A(B) { f = \n \"a/b\"; };", "{B{@class=A f=a/b } }");
        row("global", "$Killed = 32;", "{$Killed=32 }");
        row("scoped global", "$pref::Player::Name= \"Ann\";", "{$pref::Player::Name=Ann }");
        row("member", "States.Cave = 1;", "{States.Cave=1 }");
        row("member of a variable", "$P.mana= -19;", "{$P.mana=-19 }");
        row("call", "$P.inc(sword,1);$P.use( sword);", "{$P.inc{=sword =1 } $P.use{=sword } }");
        row("call over lines", "$P.move(\n\n \"1 2\"\n );", "{$P.move{=1 2 } }");
        row("no arguments", "Game::start();", "{Game::start{} }");
        row("copy source", "datablock D(A : B) { x = 1; };", "{A{@class=D @source=B x=1 } }");
        row("unnamed copy", "new M(:S);", "{{@class=M @source=S } }");
        row("arguments", "singleton S(N,\"a\",2) {};", "{N{@class=S @argument=a @argument=2 } }");
        row("assigned", "%x = new A(B) {};", "{B{@variable=%x @class=A } }");
        row("conditional", "if (!f(B)) new A(B) {};", "{B{@condition=(!f(B)) @class=A } }");
        row("with else", "if (a) new A(B); else new A(C);", "{@script }");
        row("odd names", "new A(1);new A(\"Q\");new A(\"a\" @ %i);",
            "{1{@class=A } Q{@class=A } \"a\" @ %i{@class=A } }");
        row("indices", "new A(B) { a[2] = 1; b[1,2] = 2; c[\"k\"] = 3; d[%i] = 4; };",
            "{B{@class=A a[2]=1 b1_2=2 ck=3 d[%i]=4 } }");
        row("typed and repeated", "new A(B) { TypeBool on = 1; N = 1; N = 2; datablock = D; };",
            "{B{@class=A on=1 N=1 N=2 datablock=D } }");
        row("expression", "$a = \"x\" SPC f(1, \";\") @ \"y\";", "{$a=\"x\" SPC f(1, \";\") @ \"y\" }");
        row("escapes", "$a = \"\\\"\\'\\\\\\t\\x41\\c0\\cr\\z\";", "{$a=\"'\\\tA\x01\x0Fz }");
        row("hex escapes", "$a = \"\\xFC \\xC3\\xA9\";", "{$a=ü é }");
        row("commented out", "/* new A(B) {}; */ $a = 1; // $b = 2;", "{$a=1 }");
        row("other script", "function f() { new A(); }\n$a++; do f(); while (1); switch$ (%a) { case 1: }",
            "{@script @script @script @script }");
    }

    void readsEachForm()
    {
        QFETCH(QString, script);
        QFETCH(QString, outline);
        const Decoded read = readScript(script.toStdString());
        QVERIFY(!read.info.damage);
        QCOMPARE(outlineOf(read.tree.root()), outline.toStdString());
        QCOMPARE(writtenScript(read.tree, true), script.toStdString());
    }

    void readsTheSameHoweverItWasSaved()
    {
        const QString clean =
            QString::fromStdString(scriptFixture("quest.sav")).replace("Marisol", "Marisól");
        const std::string expected = outlineOf(readScript(clean.toStdString()).tree.root());
        QVERIFY(expected.find("Character=Marisól") != std::string::npos);
        const QString windows = QString(clean).replace("\n", "\r\n");
        const QString mixed = QString(clean).replace(";\n", ";\r\n");
        for (const QString& text :
             {clean, windows, mixed, QString(clean).replace('\n', '\r'), clean.trimmed()}) {
            for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Latin1, QStringEncoder::Utf16LE,
                                        QStringEncoder::Utf16BE}) {
                for (const auto mark : {QStringEncoder::Flag::Default, QStringEncoder::Flag::WriteBom}) {
                    const std::string file = QByteArray(QStringEncoder(encoding, mark)(text)).toStdString();
                    const Decoded read = readScript(file);
                    QCOMPARE(outlineOf(read.tree.root()), expected);
                    QVERIFY(writtenScript(read.tree, true) == file);
                }
            }
        }
    }

    void saysWhereAMistakeIs_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("outline");
        QTest::newRow("missing semicolon") << "new A(B) {\r\n a = 1;\r\n b = \"é\" c = 3;\r\n};"
                                           << "3:10"
                                           << "{B{@class=A a=1 @damaged } }";
        QTest::newRow("open string") << "$a = 1;\n$b = \"x;\n$c = \"\";"
                                     << "2:6"
                                     << "{$a=1 @damaged }";
        QTest::newRow("open comment") << "$a = 1; /* x"
                                      << "1:9"
                                      << "{$a=1 @damaged }";
        QTest::newRow("bad escape") << "$a = \"\\xZ\";"
                                    << "1:7"
                                    << "{@damaged }";
        QTest::newRow("cut off") << "new A(B) {\n new C(D) {\n"
                                 << "3:1"
                                 << "{B{@class=A D{@class=C @damaged } } }";
        QTest::newRow("no closing semicolon") << "new A(B) {}\n$a = 1;"
                                              << "2:1"
                                              << "{B{@class=A @damaged } }";
        QTest::newRow("wrong bracket") << "$a = 1;\nfunction f() { g(]; }"
                                       << "2:18"
                                       << "{$a=1 @damaged }";
    }

    void saysWhereAMistakeIs()
    {
        QFETCH(QString, script);
        const Decoded read = readScript(script.toStdString());
        QVERIFY(read.info.damage);
        QTEST(QString("%1:%2").arg(read.info.damage->line).arg(read.info.damage->column), "place");
        QTEST(QString::fromStdString(outlineOf(read.tree.root())), "outline");
        QCOMPARE(writtenScript(read.tree, true), script.toStdString());
    }

    void keepsEveryByteOfACutOffFile()
    {
        const std::string whole = "$a = 1;\n" + scriptFixture("forms.cs") + scriptFixture("quest.sav");
        for (std::size_t size = 8; size < whole.size(); ++size)
            QCOMPARE(writtenScript(readScript(whole.substr(0, size)).tree, true), whole.substr(0, size));
    }

    void leavesOtherFilesAlone()
    {
        for (const char* text : {"", "\n", "Dear diary, today", "[Section]\nkey=value\n", "{\"a\": 1}",
                                 "<xml/>", "#include <x>\nint main() {}", "$5 is a lot", "GVAS\x02"})
            QVERIFY2(!torque::read(wire::slice(text), {}), text);
        for (const QString& path : corpusFiles({"gvas", "other", "made"}))
            QVERIFY2(!torque::read(contentsOf(path), {}), qPrintable(path));
    }

    void refusesEndlessNesting()
    {
        const std::string deep = QByteArray("new A() {").repeated(100'000).toStdString();
        const Reading reading = torque::read(wire::slice(deep), {});
        SW_VERIFY_REFUSED(reading.value(), "levels deep");
        QVERIFY(readScript("$a = " + std::string(100'000, '(')).info.damage);
    }

    void pointsAtTheAssignmentThatWins()
    {
        const Tree tree = readScript("s.early = 0; %v = new A(S) { a = 1; b[2] = 1; early = 1; c = 1; };"
                                     "s.A = 2; s.A = 3; S.b2 = 2; %v.c = 2;")
                              .tree;
        QCOMPARE(scriptNode(tree, "S/a").shape().note->path, "s.A[1]");
        QCOMPARE(scriptNode(tree, "s.A").shape().note->path, "s.A[1]");
        QCOMPARE(scriptNode(tree, "S/b").shape().note->path, "S.b2");
        QCOMPARE(scriptNode(tree, "S/c").shape().note->path, "%v.c");
        QVERIFY(!scriptNode(tree, "S/early").shape().note);
    }

    void showsEveryObjectOfRealFiles()
    {
        SW_REQUIRE_CORPUS();
        // Counted without the parser: declarations that remain once strings and comments are gone.
        const QRegularExpression noise("\"(\\\\.|[^\"\\\\\\n])*\"|//[^\\n]*|/\\*[\\s\\S]*?\\*/");
        const QRegularExpression declaration("\\b(new|singleton|datablock)\\s+\\w+\\s*\\(");
        for (const QString& path : corpusFiles({"torque"})) {
            const std::string file = wire::dataOf(contentsOf(path).view);
            const Decoded read = readScript(file);
            QVERIFY2(!read.info.damage, qPrintable(path));
            int objects = 0;
            walk(read.tree.root(), [&objects](const Node& node) {
                objects += node.role() == Role::ScriptObject ? 1 : 0;
                return true;
            });
            QVERIFY2(objects == QString::fromLatin1(file.c_str()).remove(noise).count(declaration),
                     qPrintable(path));
            QVERIFY2(writtenScript(read.tree, true) == file, qPrintable(path));
        }
    }
};

SW_TEST(TorqueReadingTest)
#include "torque_reading_test.moc"
