#include "model/diff/summary_report.h"

#include "model/base/text.h"
#include "model/diff/brief_text.h"
#include "model/diff/report.h"
#include "model/json/json.h"

namespace sw {
namespace {

std::string summaryLineJson(const SummaryLine& line)
{
    constexpr std::array<std::string_view, 15> topics{"vanished",
                                                      "appeared",
                                                      "vanishedWithContainer",
                                                      "appearedWithContainer",
                                                      "moved",
                                                      "relocated",
                                                      "renamed",
                                                      "retyped",
                                                      "field",
                                                      "reordered",
                                                      "renumbering",
                                                      "respelling",
                                                      "jitter",
                                                      "clock",
                                                      "emptyContainer"};
    std::string parts;
    for (const SummaryLine& part : line.parts)
        parts += (parts.empty() ? "" : ", ") + summaryLineJson(part);
    return JsonLine()
        .text("topic", topics[static_cast<std::size_t>(line.topic)])
        .text("subject", toStdString(line.subject))
        .text("extent", toStdString(line.extent))
        .text("detail", toStdString(line.detail))
        .raw("changes", std::to_string(line.changes.size()))
        .raw("folded", isFolded(line.topic) ? "true" : "false")
        .raw("parts", '[' + parts + ']')
        .finish();
}

/// More backticks than any run of them in `text`.
QString fenceFor(const QString& text, qsizetype shortest)
{
    QString fence(shortest, u'`');
    while (text.contains(fence))
        fence += u'`';
    return fence;
}

QString markdownCode(const QString& text)
{
    const QString fence = fenceFor(text, 1);
    return fence.size() == 1 ? fence + text + fence : fence + u' ' + text + u' ' + fence;
}

QString markdownBlock(const std::string& lines, const QString& language = {})
{
    const QString text = toQString(lines);
    const QString fence = fenceFor(text, 3);
    return u'\n' + fence + language + u'\n' + text + fence + u'\n';
}

QString markdownItem(const SummaryLine& line)
{
    QString item = "- " + (line.subjectIsName ? markdownCode(line.subject) : "**" + line.subject + "**");
    if (!line.extent.isEmpty())
        item += " (" + markdownCode(line.extent) + u')';
    if (!line.detail.isEmpty())
        item += ": " + markdownCode(line.detail);
    return item + u'\n';
}

/// Trackers limit the size of a ticket; GitHub's limit is 65,536 characters.
QString markdownChanges(const Diff& diff, const Summary& summary, const ChangeSelection& selection)
{
    constexpr std::size_t mostBytes = 48'000;
    std::vector<bool> folded(diff.changes().size());
    for (const SummaryLine& line : summary.lines) {
        for (const std::uint32_t at : line.changes)
            folded[at] = isFolded(line.topic);
    }
    ChangeWriter writer(diff);
    QString text;
    std::size_t size = 0;
    std::size_t written = 0;
    for (const bool ofFolded : {false, true}) {
        std::string lines;
        for (auto at = selection.begin(); at != selection.end() && size + lines.size() < mostBytes; ++at) {
            if (folded[*at] == ofFolded) {
                lines += writer.lineOf(diff.changes()[*at]) + '\n';
                ++written;
            }
        }
        size += lines.size();
        if (!lines.empty()) {
            text += "\n#### " + describe(ofFolded ? Core::tr("Folded changes") : Core::tr("Changes")) + u'\n'
                + markdownBlock(lines, QStringLiteral("diff"));
        }
    }
    if (written < selection.size()) {
        text += u'\n'
            + describe(Core::tr("%1 more changes do not fit here. The HTML report has them all.")
                           .arg(selection.size() - written))
            + u'\n';
    }
    return text;
}

} // namespace

char signOf(const SummaryLine& line)
{
    return isFolded(line.topic) ? '=' : signOf(line.kind);
}

QString describe(const SummaryLine& line)
{
    QString text = QLatin1Char(signOf(line)) + (u' ' + line.subject);
    if (!line.extent.isEmpty())
        text += QStringLiteral(" (") + line.extent + u')';
    return line.detail.isEmpty() ? text : text + QStringLiteral(": ") + line.detail;
}

std::string summaryText(const Summary& summary)
{
    if (summary.lines.empty())
        return {};
    QString text = describe(summary.counts) + u'\n';
    for (const SummaryLine& line : summary.lines) {
        text += describe(line) + u'\n';
        for (std::size_t at = 0; line.open && at < line.parts.size(); ++at)
            text += QStringLiteral("    ") + describe(line.parts[at]) + u'\n';
    }
    return toStdString(text);
}

std::string summaryJson(const Summary& summary)
{
    std::string json;
    for (const SummaryLine& line : summary.lines)
        json += summaryLineJson(line) + '\n';
    return json;
}

std::string markdownLine(const FilePair& pair, const FileComparison& compared)
{
    const auto code = [](const QString& text) { return markdownCode(printable(toStdString(text))); };
    return toStdString("- " + code(pair.name) + ": "
                       + (compared.state == FileState::Unreadable ? code(compared.text()) : compared.text())
                       + u'\n');
}

std::string markdownReport(const Diff& diff, const BySide<QString>& titles, const ChangeSelection& selection,
                           const ChangeFilter& filter, MarkdownContent content)
{
    const Summary summary = summarize(diff, selection, {.filter = filter});
    const auto title = [&](Side side) { return markdownCode(printable(toStdString(titles[side]))); };
    QString text = "### " + title(Side::Before) + QStringLiteral(" → ") + title(Side::After) + "\n\n"
        + describeSelection(diff, selection) + (summary.lines.empty() ? "\n" : "\n\n");
    for (const SummaryLine& line : summary.lines) {
        text += markdownItem(line);
        for (std::size_t at = 0; line.open && at < line.parts.size(); ++at)
            text += "  " + markdownItem(line.parts[at]);
    }
    if (content == MarkdownContent::SummaryAndChanges)
        text += markdownChanges(diff, summary, selection);
    if (const NoiseRules& noise = diff.options().noise; !noise.empty())
        text +=
            u'\n' + describe(Core::tr("Compared under these rules:")) + u'\n' + markdownBlock(noise.text());
    return toStdString(text);
}

} // namespace sw
