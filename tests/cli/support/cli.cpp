#include "tests/cli/support/cli.h"

#include "tests/support/files.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QProcess>
#include <QStandardPaths>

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

namespace {

CliRun runProgram(const QString& program, const QStringList& arguments, const QString& workingFolder,
                  std::string_view input)
{
    constexpr int patienceMs = 300'000;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LC_ALL", "C.UTF-8");
    environment.remove("LANGUAGE");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(workingFolder);
    process.start(program, arguments);
    process.write(QByteArray(input.data(), std::ssize(input)));
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(patienceMs) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

} // namespace

CliRun runCli(const QStringList& arguments, const QString& workingFolder, std::string_view input)
{
    return runProgram(
        qEnvironmentVariable("SAVEWRIGHT_CLI", QCoreApplication::applicationDirPath() + "/savewright-cli"),
        arguments, workingFolder, input);
}

bool hasPython()
{
    return !QStandardPaths::findExecutable("python3").isEmpty();
}

CliRun runPython(const QStringList& arguments, const QString& workingFolder)
{
    return runProgram("python3", QStringList("-B") + arguments, workingFolder, {});
}

std::string CliFolder::payload(const QString& name) const
{
    QFile::remove(path("payload.bin"));
    run({"unpack", name, "-o", "payload.bin"});
    return read("payload.bin");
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
