#include "app/cli/commands/junit_report.h"

#include "app/cli/console.h"
#include "model/base/text.h"

#include <QXmlStreamWriter>

#include <span>

namespace sw::cli {
namespace {

/// XML cannot hold control characters, not even escaped.
QString xmlText(const QString& text)
{
    return toQString(oneLine(toStdString(text))).replace(QChar(0xFFFE), u'?').replace(QChar(0xFFFF), u'?');
}

void writeTestCounts(QXmlStreamWriter& xml, std::span<const TestSuite> suites)
{
    std::ptrdiff_t tests = 0;
    std::ptrdiff_t failures = 0;
    std::ptrdiff_t errors = 0;
    for (const TestSuite& suite : suites) {
        tests += std::ssize(suite.cases);
        failures += suite.failures();
        errors += suite.unreadable ? 1 : 0;
    }
    xml.writeAttribute("tests", QString::number(tests + errors));
    xml.writeAttribute("failures", QString::number(failures));
    xml.writeAttribute("errors", QString::number(errors));
}

void writeTestCase(QXmlStreamWriter& xml, const QString& file, const TestCase& test,
                   const QString& failureTag)
{
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", xmlText(file));
    xml.writeAttribute("name", xmlText(test.name));
    if (test.failure) {
        const QString text = xmlText(toQString(test.failure->text()));
        xml.writeStartElement(failureTag);
        xml.writeAttribute("message", text);
        xml.writeCharacters(text);
        xml.writeEndElement();
    }
    xml.writeEndElement();
}

} // namespace

QByteArray junitReport(const QString& scenario, const std::vector<TestSuite>& suites)
{
    QByteArray report;
    QXmlStreamWriter xml(&report);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement("testsuites");
    xml.writeAttribute("name", xmlText(scenario));
    writeTestCounts(xml, suites);
    for (const TestSuite& suite : suites) {
        xml.writeStartElement("testsuite");
        xml.writeAttribute("name", xmlText(suite.file));
        writeTestCounts(xml, {&suite, 1});
        if (suite.unreadable)
            writeTestCase(xml, suite.file, {"open", suite.unreadable}, "error");
        for (const TestCase& test : suite.cases)
            writeTestCase(xml, suite.file, test, "failure");
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return report;
}

} // namespace sw::cli
