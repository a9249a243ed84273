#include "model/diff/report.h"

#include "model/base/text.h"
#include "model/diff/brief_text.h"
#include "model/diff/summary_report.h"

namespace sw {
namespace {

constexpr std::string_view reportHead = R"(<!DOCTYPE html>
<html>
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
:root { color-scheme: light dark; --changed: #8a5a00; --added: #17692e; --removed: #b3261e; --moved: #5b44b8; }
@media (prefers-color-scheme: dark) {
  :root { --changed: #e8b84d; --added: #6fd08a; --removed: #ff8f87; --moved: #b5a3ff; }
}
body { font: 14px/1.4 system-ui, sans-serif; margin: 2em; }
h1 { font-size: 1.3em; overflow-wrap: anywhere; }
h2 { font-size: 1.1em; margin-top: 1.6em; }
summary { cursor: pointer; }
summary, .row { padding: .15em 0; overflow-wrap: anywhere; }
details > details, details > table, details > .row { margin-left: 1.3em; }
.row { padding-left: 1em; }
table { border-collapse: collapse; width: calc(100% - 1.3em); margin-bottom: 1em; }
th, td { border-bottom: 1px solid #8884; padding: .3em .6em; text-align: left; vertical-align: top; }
th { position: sticky; top: 0; background: Canvas; }
td, code { font: 13px ui-monospace, monospace; overflow-wrap: anywhere; white-space: pre-wrap; }
td { min-width: 9em; }
td:first-child { white-space: nowrap; min-width: 0; font-weight: bold; }
i { font: bold 1em ui-monospace, monospace; }
small, .folded > summary { opacity: .7; }
tr.changed td:first-child, .changed > i { color: var(--changed); }
tr.added td:first-child, .added > i { color: var(--added); }
tr.removed td:first-child, .removed > i { color: var(--removed); }
tr.moved td:first-child, .moved > i { color: var(--moved); }
</style>
)";

std::string htmlElement(const std::string& tag, const QString& text)
{
    return '<' + tag + '>' + text.toHtmlEscaped().toStdString() + "</" + tag + '>';
}

QString kindLabel(ChangeKind kind)
{
    const std::array labels{Core::tr("changed"), Core::tr("added"), Core::tr("removed"), Core::tr("moved")};
    return QLatin1Char(signOf(kind)) + (u' ' + describe(labels[static_cast<std::size_t>(kind)]));
}

std::string classAttribute(ChangeKind kind)
{
    return " class=\"" + std::string(nameOf(kind)) + "\">";
}

/// Everything folds with `<details>`, which needs no script.
class HtmlBody {
public:
    HtmlBody(const Diff& diff, const ChangeSelection& selection)
        : m_diff(diff)
        , m_writer(diff)
        , m_selection(selection)
        , m_counts(countsByPairing(diff, selection))
    {
    }

    std::string write(const Summary& summary)
    {
        m_html = htmlElement("h2", describe(Core::tr("Summary"))) + '\n';
        for (const SummaryLine& line : summary.lines)
            addLine(line);
        m_html += htmlElement("h2", describe(Core::tr("Tree"))) + '\n';
        addContents(m_diff.root());
        return std::move(m_html);
    }

private:
    void addLine(const SummaryLine& line)
    {
        m_html += isFolded(line.topic) ? "<details class=\"folded\"><summary>"
                                       : "<details><summary" + classAttribute(line.kind);
        m_html += htmlElement("i", QString(QLatin1Char(signOf(line)))) + ' '
            + htmlElement("strong", line.subject) + ' ' + htmlElement("small", line.extent) + ' '
            + htmlElement("code", line.detail) + "</summary>\n";
        if (line.parts.size() > 1) {
            for (const SummaryLine& part : line.parts)
                addLine(part);
        } else {
            addTable(line.changes);
        }
        m_html += "</details>\n";
    }

    void addTable(const ChangeSelection& changes)
    {
        m_html += "<table>\n<tr>";
        for (const Message& heading : {Core::tr("Change"), Core::tr("Path"), Core::tr("Before"),
                                       Core::tr("After"), Core::tr("Difference")})
            m_html += htmlElement("th", describe(heading));
        m_html += "</tr>\n";
        for (const std::uint32_t at : changes) {
            const Change& change = m_diff.changes()[at];
            const ChangeText text = m_writer.textOf(change);
            m_html += "<tr" + classAttribute(change.kind);
            for (const QString& cell :
                 {kindLabel(change.kind), text.path, text.value.before, text.value.after, text.delta})
                m_html += htmlElement("td", cell);
            m_html += "</tr>\n";
        }
        m_html += "</table>\n";
    }

    QString nameInTree(const Pairing& pairing) const
    {
        const Node node = m_diff.node(pairing, Diff::sideOf(pairing));
        if (!node.parent())
            return QStringLiteral("/");
        if (node.name().empty())
            return briefElement(node);
        const QString index =
            node.shape().hasIndex() ? QStringLiteral("[%1]").arg(node.shape().arrayIndex) : QString();
        return printable(node.shape().label()) + index;
    }

    bool isNextChange(const Pairing& pairing) const
    {
        return m_next < m_selection.size() && m_diff.changes()[m_selection[m_next]].pairing == &pairing;
    }

    /// Its own changes, and the branches below it. The tree and the selection are in one order.
    void addContents(const Pairing& pairing)
    {
        while (isNextChange(pairing)) {
            const Change& change = m_diff.changes()[m_selection[m_next++]];
            m_html += "<div class=\"row " + std::string(nameOf(change.kind)) + "\">"
                + htmlElement("i", QString(QLatin1Char(signOf(change.kind)))) + ' '
                + nameInTree(pairing).toHtmlEscaped().toStdString() + ' '
                + htmlElement("code", m_writer.textOf(change).values()) + "</div>\n";
        }
        for (const Pairing& child : pairing.children) {
            if (m_counts.contains(&child))
                addBranch(child);
        }
    }

    void addBranch(const Pairing& top)
    {
        constexpr std::size_t mostToShowOpen = 300;
        if (top.children.empty())
            return addContents(top);
        // A branch that holds only one other shares its line.
        const ChangeCounts& counts = m_counts.at(&top);
        const Pairing* branch = &top;
        QString names = nameInTree(top);
        while (!isNextChange(*branch)) {
            const Pairing& first =
                *std::find_if(branch->children.begin(), branch->children.end(),
                              [this](const Pairing& child) { return m_counts.contains(&child); });
            if (first.children.empty() || m_counts.at(&first).total() != counts.total())
                break;
            branch = &first;
            names += QStringLiteral(" › ") + nameInTree(first);
        }
        m_html += m_selection.size() <= mostToShowOpen ? "<details open><summary>" : "<details><summary>";
        m_html += names.toHtmlEscaped().toStdString() + ' ' + htmlElement("small", describe(counts))
            + "</summary>\n";
        addContents(*branch);
        m_html += "</details>\n";
    }

    const Diff& m_diff;
    ChangeWriter m_writer;
    const ChangeSelection& m_selection;
    CountsByPairing m_counts;
    std::size_t m_next = 0; ///< The first of the selection that is not yet in the tree.
    std::string m_html;
};

} // namespace

std::string htmlReport(const Diff& diff, const BySide<QString>& titles)
{
    return htmlReport(diff, titles, allChanges(diff));
}

std::string htmlReport(const Diff& diff, const BySide<QString>& titles, const ChangeSelection& selection,
                       const ChangeFilter& filter)
{
    const QString title = titles.before + QStringLiteral(" → ") + titles.after;
    std::string page = std::string(reportHead) + htmlElement("title", title) + "\n</head>\n<body>\n"
        + htmlElement("h1", title) + '\n' + htmlElement("p", describeSelection(diff, selection)) + '\n';
    if (!selection.empty())
        page += HtmlBody(diff, selection).write(summarize(diff, selection, {.filter = filter}));
    if (const NoiseRules& noise = diff.options().noise; !noise.empty()) {
        page += htmlElement("p", describe(Core::tr("Compared under these rules:")))
            + htmlElement("pre", toQString(noise.text())) + '\n';
    }
    return page + "</body>\n</html>\n";
}

} // namespace sw
