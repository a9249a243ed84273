#pragma once

#include "serialization/tree/tree.h"

/// CSV, and the tab-separated text that spreadsheets put on the clipboard.
namespace sw {

/// With an apostrophe in front if a spreadsheet would take it for a formula.
std::string guardedText(std::string_view text);
/// The inverse of guardedText().
std::string unguardedText(std::string_view text);
/// A leaf's value for a spreadsheet, where numbers stay numbers and text stays text. Empty for a null node.
std::string sheetTextOf(const Node& leaf);

/// Quotes the fields that need it, and ends the line.
void appendDelimitedRow(std::string& out, std::span<const std::string> fields, char separator);
/// A quote that is never closed is ordinary text, as it is for a spreadsheet.
std::vector<std::vector<std::string>> parseDelimited(std::string_view text, char separator);

} // namespace sw
