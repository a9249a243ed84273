#include "tests/support/suite.h"

#include "tests/support/files.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QMap>
#include <QSettings>
#include <QTemporaryDir>

#include <cstdio>
#include <memory>

namespace sw::test {
namespace {

constexpr int skippedExitCode = 77;

QMap<QString, TestFactory>& testsByFile()
{
    static QMap<QString, TestFactory> tests;
    return tests;
}

} // namespace

bool registerTest(const char* sourceFile, TestFactory make)
{
    testsByFile().insert(QFileInfo(QString::fromUtf8(sourceFile)).baseName(), make);
    return true;
}

int runSuite(int argc, char** argv)
{
    const TestFactory make = argc > 1 ? testsByFile().value(QString::fromUtf8(argv[1])) : nullptr;
    if (make == nullptr) {
        std::fprintf(stderr, "Name one of: %s\n", qPrintable(testsByFile().keys().join(' ')));
        return 2;
    }
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME"})
        qputenv(variable, home.filePath(variable).toLocal8Bit());
#ifndef Q_OS_LINUX
    qputenv("SAVEWRIGHT_HOME", home.path().toLocal8Bit());
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.filePath("settings"));
#endif
    QCoreApplication::setOrganizationName("Savewright");
    QCoreApplication::setApplicationName("Savewright");

    const std::unique_ptr<QObject> test(make());
    if (QTest::qExec(test.get(), argc - 1, argv + 1) != 0)
        return 1;
    return corpusWasMissed() ? skippedExitCode : 0;
}

} // namespace sw::test
