#include "app/cli/console.h"

#include "model/base/text.h"
#include "model/json/json.h"
#include "serialization/archive/unicode.h"
#include "serialization/path/quoting.h"

#include <QCoreApplication>

#include <algorithm>
#include <cstdio>
#include <map>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#else
#include <unistd.h>
#endif

namespace sw::cli {
namespace {

/// Controls could drive the terminal, and direction overrides could disguise what is printed.
bool isUnsafeToShow(char32_t code)
{
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || (code >= 0x202A && code <= 0x202E)
        || (code >= 0x2066 && code <= 0x2069) || (code >= 0xD800 && code <= 0xDFFF);
}

std::string escapedExcept(std::string_view text, std::string_view kept)
{
    if (std::all_of(text.begin(), text.end(), [](char letter) { return letter >= ' ' && letter <= '~'; }))
        return std::string(text);
    std::string out;
    out.reserve(text.size());
    for (std::size_t at = 0; at < text.size();) {
        const bool isKept = kept.find(text[at]) != std::string_view::npos;
        const char32_t code = nextCodePoint(text, at);
        if (isKept || !isUnsafeToShow(code))
            appendCodePoint(out, code);
        else
            appendEscape(out, code);
    }
    return out;
}

void printRaw(std::string_view bytes)
{
    if (!bytes.empty())
        std::fwrite(bytes.data(), 1, bytes.size(), stdout);
}

/// The model names no option, so the one that helps is added here.
QString withAdvice(const Error& error, bool isRefusal)
{
    const QString text = describe(error);
    switch (error.code()) {
    case ErrorCode::NeedsType:
        return QCoreApplication::translate("Console", "%1, as in --type Int").arg(text);
    case ErrorCode::Damaged:
        return QCoreApplication::translate("Console", "%1; resave --salvage writes what can be read")
            .arg(text);
    case ErrorCode::OverLimit:
        return QCoreApplication::translate("Console", "%1; the --max-* options raise the limits").arg(text);
    case ErrorCode::NeedsOodle:
        return QCoreApplication::translate("Console", "%1; name it with --oodle LIBRARY or SAVEWRIGHT_OODLE")
            .arg(text);
    case ErrorCode::BreaksRule:
        return isRefusal ? QCoreApplication::translate("Console", "%1; --force writes it anyway").arg(text)
                         : text;
    case ErrorCode::SetsName:
        return QCoreApplication::translate("Console", "%1; rename also updates references").arg(text);
    default:
        return text;
    }
}

bool messagesAreJson = false;

void printToStderr(const std::string& line)
{
    std::fflush(stdout);
    std::fputs((line + '\n').c_str(), stderr);
}

std::string_view nameOfCode(ErrorCode code)
{
    static const std::map<ErrorCode, std::string_view> names{
        {ErrorCode::NeedsType, "needsType"},   {ErrorCode::ChangedOnDisk, "changedOnDisk"},
        {ErrorCode::Damaged, "damaged"},       {ErrorCode::OverLimit, "overLimit"},
        {ErrorCode::BreaksRule, "breaksRule"}, {ErrorCode::SetsName, "setsName"},
        {ErrorCode::NeedsOodle, "needsOodle"}};
    return names.contains(code) ? names.at(code) : "other";
}

/// `text` is the line that is printed without --json.
void printNotice(std::string_view severity, const Error& what, const QString& text)
{
    if (!messagesAreJson)
        return printToStderr(oneLine(toStdString(text)));
    JsonLine line;
    line.text("severity", severity)
        .text("message", what.message.text())
        .text("code", nameOfCode(what.code()));
    if (!what.file.empty())
        line.text("file", what.file);
    if (!what.path.empty())
        line.text("path", what.path);
    if (what.offset)
        line.number("offset", *what.offset);
    if (what.line != 0)
        line.number("line", what.line);
    if (what.column != 0)
        line.number("column", what.column);
    printToStderr(oneLine(line.text("text", toStdString(text)).finish()));
}

} // namespace

void setUpConsole()
{
#ifdef Q_OS_WIN
    // The console outlives this program, and the next one may not write UTF-8.
    static const UINT earlierPage = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] {
        std::fflush(stdout);
        SetConsoleOutputCP(earlierPage);
    });
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
#endif
    if (!printsToTerminal())
        std::setvbuf(stdout, nullptr, _IOFBF, 1 << 16);
}

bool printsToTerminal()
{
#ifdef Q_OS_WIN
    static const bool terminal = _isatty(_fileno(stdout)) != 0;
#else
    static const bool terminal = isatty(STDOUT_FILENO) != 0;
#endif
    return terminal;
}

void print(std::string_view text)
{
    if (printsToTerminal())
        printRaw(escapedExcept(text, "\n\t"));
    else
        printRaw(text);
}

void printLine(std::string_view text)
{
    print(std::string(text) + '\n');
}

void printLine(const QString& text)
{
    printLine(toStdString(text));
}

Status finishPrinting()
{
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        return Core::tr("the output could not be written");
    return {};
}

void printMessagesAsJson()
{
    messagesAreJson = true;
}

void printMessage(const QString& text)
{
    printNotice("note", {Message::verbatim(toStdString(text))}, text);
}

void printError(const Error& error)
{
    printNotice("error", error,
                QCoreApplication::translate("Console", "error: %1").arg(withAdvice(error, true)));
}

void printWarning(const Error& warning)
{
    printNotice("warning", warning,
                QCoreApplication::translate("Console", "warning: %1").arg(withAdvice(warning, false)));
}

std::string oneLine(std::string_view text)
{
    return escapedExcept(text, {});
}

} // namespace sw::cli
