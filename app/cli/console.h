#pragma once

#include "serialization/archive/result.h"

#include <QString>

/// All output of the program: UTF-8, results to stdout and messages to stderr. Any thread may print.
namespace sw::cli {

void setUpConsole();

/// A result, as it is. On a terminal, control characters other than tabs and line ends are escaped.
void print(std::string_view text);
void printLine(std::string_view text);
void printLine(const QString& text);
bool printsToTerminal();
/// Flushes stdout, and fails if any of it could not be written.
Status finishPrinting();

/// From now on each message, warning and error is a line of JSON.
void printMessagesAsJson();
void printMessage(const QString& text);
void printError(const Error& error);
void printWarning(const Error& warning);

/// With every control character escaped, for text from a save that must stay on its line.
std::string oneLine(std::string_view text);

} // namespace sw::cli
