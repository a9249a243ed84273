#include "app/cli/commands/folder_diff_command.h"

#include "app/cli/console.h"
#include "model/diff/folder_diff.h"
#include "model/diff/report.h"
#include "model/diff/summary_report.h"
#include "model/diff/unmatched_rules.h"
#include "model/json/json.h"

#include <algorithm>

namespace sw::cli {
namespace {

std::vector<std::string_view> linesOfReport(std::string_view report)
{
    std::vector<std::string_view> lines;
    for (std::size_t end = report.find('\n'); end != std::string_view::npos; end = report.find('\n')) {
        lines.push_back(report.substr(0, end));
        report.remove_prefix(end + 1);
    }
    return lines;
}

std::string pairAsJson(const FilePair& pair, const FileComparison& compared, std::string_view report,
                       bool isSummary)
{
    constexpr std::array<std::string_view, 5> states{"equal", "changed", "added", "removed", "unreadable"};
    JsonLine start;
    start.text("file", toStdString(pair.name));
    const std::string file = start.finish();
    start.text("change", states[static_cast<std::size_t>(compared.state)]);
    std::string text;
    if (isSummary) {
        for (const std::string_view line : linesOfReport(report))
            text.append(text.empty() ? "" : ", ").append(line);
        return start.number("changes", compared.selection.size()).raw("summary", '[' + text + ']').finish()
            + '\n';
    }
    if (compared.state == FileState::Added || compared.state == FileState::Removed)
        return start.text("path", "").raw("before", "null").raw("after", "null").finish() + '\n';
    for (const std::string_view line : linesOfReport(report))
        text.append(file, 0, file.size() - 1).append(", ").append(line.substr(1)) += '\n';
    return text;
}

std::string pairAsText(const FilePair& pair, const FileComparison& compared, std::string_view report)
{
    std::string text =
        signOf(compared.state) + (' ' + oneLine(toStdString(pair.name + ": " + compared.text()))) + '\n';
    for (const std::string_view line : linesOfReport(report))
        text.append("    ").append(line) += '\n';
    return text;
}

/// What is wrong with a rule or a path only if it holds for every pair of files.
class SharedWarnings {
public:
    void narrowTo(const std::vector<Error>& warnings)
    {
        if (!m_left)
            m_left = warnings;
        std::erase_if(*m_left, [&](const Error& one) {
            return std::none_of(warnings.begin(), warnings.end(), [&](const Error& other) {
                return one.line != 0 ? one.line == other.line : one.text() == other.text();
            });
        });
    }
    std::vector<Error> left() const { return m_left.value_or(std::vector<Error>()); }

private:
    std::optional<std::vector<Error>> m_left;
};

} // namespace

Result<Exit> diffFolders(const Invocation& call, const NoiseRules& noise, const ChangeFilter& filter,
                         DiffWording wording)
{
    for (const char* option : {"scenario", "html"}) {
        if (call.has(option))
            return Core::tr("--%1 is for two files, not for folders").arg(option);
    }
    std::vector<Error> skipped;
    const Result<std::vector<FilePair>> pairs =
        pairFolders({call.arguments()[0], call.arguments()[1]}, skipped);
    std::for_each(skipped.begin(), skipped.end(), printWarning);
    SW_TRY(pairs);

    Exit worst = Exit::Done;
    std::string overview;
    std::string reports;
    SharedWarnings unmatched;
    std::optional<Error> noMatch;
    bool anyMatch = false;
    for (const FilePair& pair : *pairs) {
        const FileComparison compared = compareFiles(
            pair, [&call](const QString& path) { return call.load(path); }, {noise}, filter);
        if (compared.state == FileState::Unreadable)
            printError(*compared.error);
        if (compared.state != FileState::Equal)
            worst = std::max(worst, compared.state == FileState::Unreadable ? Exit::Failed : Exit::Negative);
        if (compared.diff) {
            for (const Side side : bothSides)
                warnIfIncomplete(pair.path[side], *compared.diff->snapshot(side));
            unmatched.narrowTo(unmatchedRules(*compared.diff));
            noMatch = compared.error;
            anyMatch = anyMatch || !noMatch;
        }
        const Result<std::string> report = compared.state == FileState::Changed
            ? wording(call, *compared.diff, distinctTitles(pair.path), compared.selection, filter)
            : std::string();
        SW_TRY(report);
        if (call.has("markdown")) {
            overview += markdownLine(pair, compared);
            reports += report->empty() ? "" : '\n' + *report;
        } else if (call.has("json")) {
            reports += pairAsJson(pair, compared, *report, call.has("summary"));
        } else { // A summary begins with its counts, which stand beside the name here.
            const std::size_t begin = call.has("summary") ? report->find('\n') + 1 : 0;
            reports += pairAsText(pair, compared, std::string_view(*report).substr(begin));
        }
    }
    if (noMatch && !anyMatch)
        return *noMatch;
    for (const Error& warning : unmatched.left())
        printWarning(warning.line != 0 ? inFile(call.value("noise"), warning) : warning);
    SW_TRY(call.writeOutput(overview + reports));
    return worst;
}

} // namespace sw::cli
