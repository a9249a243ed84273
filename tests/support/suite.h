#pragma once

#include <QObject>
#include <QTest>

namespace sw::test {

using TestFactory = QObject* (*)();

bool registerTest(const char* sourceFile, TestFactory make);

/// Runs the test class of the file named by the first argument ("path_test"); the other arguments go to
/// Qt Test. Settings, backups and other user data go to a temporary folder.
int runSuite(int argc, char** argv);

} // namespace sw::test

/// Follows the one test class of a *_test.cpp file.
#define SW_TEST(Class)                                                                                       \
    static const bool registered##Class =                                                                    \
        sw::test::registerTest(__FILE__, []() -> QObject* { return new (Class); });

/// Fails the test with the error's text unless the Result is a value.
#define SW_VERIFY_OK(expression)                                                                             \
    do {                                                                                                     \
        const auto& swResult = (expression);                                                                 \
        QVERIFY2(swResult.ok(), swResult.ok() ? "" : swResult.error().text().c_str());                       \
    } while (false)

/// Fails the test unless the Result is an error whose text contains `part`.
#define SW_VERIFY_REFUSED(expression, part)                                                                  \
    do {                                                                                                     \
        const auto& swResult = (expression);                                                                 \
        QVERIFY2(!swResult.ok(), "expected an error");                                                       \
        QVERIFY2(swResult.error().text().find(part) != std::string::npos, swResult.error().text().c_str());  \
    } while (false)

namespace QTest {

template <>
inline char* toString(const std::string& text)
{
    return qstrdup(text.c_str());
}

} // namespace QTest
