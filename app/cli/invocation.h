#pragma once

#include "app/cli/arguments.h"
#include "model/base/file_error.h"
#include "model/document/save_file.h"
#include "model/project/project.h"

namespace sw {
class Editor;
}

namespace sw::cli {

/// One call of a command: its arguments, and the reading and writing that all commands do alike.
class Invocation {
public:
    /// Reads the limits, the project, the layout and the profile. It warns of the project's first few skipped
    /// files, unless the command lists them itself.
    static Result<Invocation> prepare(Arguments arguments, bool listsSkippedFiles = false);

    /// Those after the command's name that are no options.
    const QStringList& arguments() const { return m_arguments.positional; }
    /// In UTF-8; nothing for an optional one that was left out.
    std::optional<std::string> argument(qsizetype index) const;

    bool has(const QString& option) const { return m_arguments.options.contains(option); }
    /// Empty when it was not given.
    QString value(const QString& option) const { return values(option).value(0); }
    QStringList values(const QString& option) const;

    const LoadSettings& settings() const { return m_settings; }
    /// Its schema is null without `--project`.
    const Project& project() const { return m_project; }

    /// Errors name the file as the user did. Any thread may call it.
    Result<LoadedFile> load(const QString& path) const;

    /// Prints the save's cautions if it was edited, then writes `result` to `-o`, or over `source`.
    Status save(const LoadedFile& source, const Snapshot& result, const WriteOptions& options = {}) const;
    /// The same, after printing the editor's warnings.
    Status save(const LoadedFile& source, Editor& editor) const;
    /// Writes to `target` and prints nothing. Any thread may call it.
    Status saveAs(const LoadedFile& source, const Snapshot& result, const QString& target,
                  const WriteOptions& options = {}) const;
    /// The same for a file that is written and verified already.
    Status saveAs(const LoadedFile& source, ByteView file, const QString& target) const;
    /// `-o`, or else the source.
    QString targetFor(const LoadedFile& source) const
    {
        return has("in-place") ? source.path : value("output");
    }
    /// What is not a save goes to `-o`, or to stdout without it or with `-o -`. It replaces no input or save.
    Status writeOutput(std::string_view bytes) const;
    /// The same to `path`, which may be `-`.
    Status writeReport(const QString& path, std::string_view bytes) const;
    bool writesToStdout() const { return !has("output") || value("output") == u"-"; }

private:
    Status printSave(const LoadedFile& source, ByteView file) const;

    Arguments m_arguments;
    LoadSettings m_settings;
    Project m_project;
};

/// The save's damage and what is undecoded, as warnings; for commands whose result is then incomplete.
void warnIfIncomplete(const QString& path, const Snapshot& snapshot);

} // namespace sw::cli
