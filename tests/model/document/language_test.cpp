#include "model/base/plural.h"
#include "model/base/text.h"
#include "model/document/language.h"
#include "serialization/tree/scalar.h"
#include "tests/support/suite.h"

namespace sw::test {

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void picksTheFirstLanguageThatWeSpeak_data()
    {
        QTest::addColumn<QStringList>("wanted");
        QTest::addColumn<QString>("code");
        QTest::newRow("another country") << QStringList{"de-AT"} << "de";
        QTest::newRow("second choice") << QStringList{"fr-FR", "zh-Hans-CN", "de"} << "zh_CN";
        QTest::newRow("English before German") << QStringList{"en-GB", "de"} << "en";
        QTest::newRow("another script") << QStringList{"zh-TW"} << "en";
        QTest::newRow("no language") << QStringList{"C", "../x"} << "en";
    }

    void picksTheFirstLanguageThatWeSpeak()
    {
        QFETCH(QStringList, wanted);
        QFETCH(QString, code);
        QCOMPARE(bestLanguage(wanted), code);
    }

    void countsTakeTheirPluralForms()
    {
        installTranslations("en");
        QCOMPARE(Plural::tr("%Ln entries", nullptr, 0), "0 entries");
        QCOMPARE(Plural::tr("%Ln entries", nullptr, 1), "1 entry");
        QCOMPARE(Plural::tr("%Ln entries", nullptr, 2), "2 entries");
    }

    void errorsFromTheCoreAreTranslated()
    {
        const Error error = asSigned("1.5", 0, 9).error();
        for (const char* language : {"de", "zh_CN"}) {
            installTranslations(language);
            QVERIFY2(describe(error) != toQString(error.text()) && describe(error).contains("\"1.5\""),
                     qPrintable(describe(error)));
        }
        installTranslations("en");
        QCOMPARE(describe(error), "expected a whole number from 0 to 9, found \"1.5\"");
    }
};

SW_TEST(LanguageTest)

} // namespace sw::test

#include "language_test.moc"
