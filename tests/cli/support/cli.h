#pragma once

#include <QJsonObject>
#include <QStringList>
#include <QTemporaryDir>

#include <string_view>

namespace sw::test {

struct CliRun {
    int exitCode = -1; ///< -1 for a crash or a hang.
    QString out;
    QString err;

    QStringList lines() const;
    /// Each line of `out` as parsed by Qt; a line that is no JSON object gives an empty one.
    QList<QJsonObject> jsonLines() const;
};

/// Runs savewright-cli in English.
CliRun runCli(const QStringList& arguments, const QString& workingFolder = {}, std::string_view input = {});

/// Whether Python is here. Tests that need it skip elsewhere.
bool hasPython();
CliRun runPython(const QStringList& arguments, const QString& workingFolder = {});

/// A temporary folder to run commands in, so that they can name files as users do.
class CliFolder {
public:
    QString path(const QString& name) const { return m_folder.filePath(name); }
    /// Creates the folders above it, too.
    void put(const QString& name, std::string_view bytes) const;
    /// Empty if there is no such file.
    std::string read(const QString& name) const;
    bool has(const QString& name) const;
    CliRun run(const QStringList& arguments, std::string_view input = {}) const
    {
        return runCli(arguments, m_folder.path(), input);
    }
    /// What `get` prints for one match, without the line end.
    QString get(const QString& name, const QString& path) const
    {
        return run({"get", name, path}).out.trimmed();
    }
    /// The file without its containers.
    std::string payload(const QString& name) const;
    /// What `info --json` prints.
    QJsonObject info(const QString& name) const { return run({"info", name, "--json"}).jsonLines().value(0); }

private:
    QTemporaryDir m_folder;
};

} // namespace sw::test

/// Fails the test, showing the messages, unless the run ended with this status.
#define SW_VERIFY_EXIT(run, status)                                                                          \
    do {                                                                                                     \
        const sw::test::CliRun& swRun = (run);                                                               \
        QVERIFY2(swRun.exitCode == (status),                                                                 \
                 qPrintable(QString::number(swRun.exitCode) + ": " + swRun.err));                            \
    } while (false)
