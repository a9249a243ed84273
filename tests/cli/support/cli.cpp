#include "tests/cli/support/cli.h"

#include "tests/support/files.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QProcess>

namespace sw::test {

QStringList CliRun::lines() const
{
    QStringList all = out.split(u'\n');
    if (all.back().isEmpty())
        all.removeLast();
    return all;
}

QList<QJsonObject> CliRun::jsonLines() const
{
    QList<QJsonObject> objects;
    for (const QString& line : lines())
        objects += QJsonDocument::fromJson(line.toUtf8()).object();
    return objects;
}

CliRun runCli(const QStringList& arguments, const QString& workingFolder)
{
    constexpr int patienceMs = 300'000;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LC_ALL", "C.UTF-8");
    environment.remove("LANGUAGE");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(workingFolder);
    process.start(
        qEnvironmentVariable("SAVEWRIGHT_CLI", QCoreApplication::applicationDirPath() + "/savewright-cli"),
        arguments);
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(patienceMs) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

void CliFolder::put(const QString& name, std::string_view bytes) const
{
    QFileInfo(path(name)).dir().mkpath(".");
    putFile(path(name), asBytes(bytes));
}

std::string CliFolder::read(const QString& name) const
{
    return has(name) ? std::string(asText(contentsOf(path(name)).view)) : std::string();
}

bool CliFolder::has(const QString& name) const
{
    return QFileInfo::exists(path(name));
}

} // namespace sw::test
