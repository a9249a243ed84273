#include "model/base/text_file.h"
#include "tests/support/suite.h"
#include "tests/support/wire.h"

using namespace sw;

class TextFileTest : public QObject {
    Q_OBJECT

private slots:
    void readsEachEncodingAlike_data()
    {
        QTest::addColumn<QString>("hex");
        QTest::newRow("UTF-8") << "61 e282ac 0a 62";
        QTest::newRow("UTF-8 with BOM and CRLF") << "efbbbf 61 e282ac 0d0a 62";
        QTest::newRow("Windows-1252 with CR") << "61 80 0d 62";
        QTest::newRow("UTF-16") << "fffe 6100 ac20 0d00 0a00 6200";
        QTest::newRow("UTF-16 without BOM") << "6100 ac20 0a00 6200";
        QTest::newRow("big-endian UTF-16") << "feff 0061 20ac 000a 0062";
        QTest::newRow("UTF-32") << "fffe0000 61000000 ac200000 0a000000 62000000";
        QTest::newRow("big-endian UTF-32") << "0000feff 00000061 000020ac 0000000a 00000062";
        QTest::newRow("big-endian UTF-16 without BOM") << "0061 20ac 000a 0062";
        QTest::newRow("Windows-1252 behind a BOM") << "efbbbf 61 80 0a 62";
    }

    void readsEachEncodingAlike()
    {
        QFETCH(QString, hex);
        const Result<std::string> text = decodeText(test::wire::hex(hex.toStdString()));
        SW_VERIFY_OK(text);
        QCOMPARE(*text, "a€\nb");
    }

    void wideTextNeedNotBeginWithAscii()
    {
        QCOMPARE(*decodeText(test::wire::hex("1604 3d00 3100 0a00")), "Ж=1\n");
        QCOMPARE(*decodeText(test::wire::hex("004e 3d00 3100 0a00")), "一=1\n");
        QCOMPARE(*decodeText(test::wire::hex("fffe0000 00f60100")), "😀");
    }

    void refusesWhatIsNoText()
    {
        SW_VERIFY_REFUSED(decodeText(test::wire::gvas({})), "not a text file");
        SW_VERIFY_REFUSED(readTextFile("no-such-file.scenario"), "no-such-file.scenario: cannot be read");
    }
};

SW_TEST(TextFileTest)
#include "text_file_test.moc"
