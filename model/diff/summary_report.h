#pragma once

#include "model/diff/folder_diff.h"
#include "model/diff/summary.h"

/// A summary as it leaves the program. All are UTF-8.
namespace sw {

/// As signOf(ChangeKind), and `=` for what is folded.
char signOf(const SummaryLine& line);
/// `- Vanished (2 objects): 2 BP_Enemy_C`
QString describe(const SummaryLine& line);

/// The counts, and then a line for each of the summary's. Empty when nothing differs.
std::string summaryText(const Summary& summary);
/// An object for each line.
std::string summaryJson(const Summary& summary);

enum class MarkdownContent : std::uint8_t { Summary, SummaryAndChanges };
/// For a ticket. Text from a save is set as code, so it is never markup, a link or a mention.
std::string markdownReport(const Diff& diff, const BySide<QString>& titles, const ChangeSelection& selection,
                           const ChangeFilter& filter = {},
                           MarkdownContent content = MarkdownContent::SummaryAndChanges);
/// One line of a list, for a pair of files in two folders.
std::string markdownLine(const FilePair& pair, const FileComparison& compared);

} // namespace sw
