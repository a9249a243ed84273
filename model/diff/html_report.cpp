#include "model/diff/report.h"

#include "model/base/text.h"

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
table { border-collapse: collapse; width: 100%; }
th, td { border-bottom: 1px solid #8884; padding: .3em .6em; text-align: left; vertical-align: top; }
th { position: sticky; top: 0; background: Canvas; }
td { font-family: ui-monospace, monospace; overflow-wrap: anywhere; white-space: pre-wrap; min-width: 9em; }
td:first-child { white-space: nowrap; min-width: 0; font-weight: bold; }
.changed td:first-child { color: var(--changed); }
.added td:first-child { color: var(--added); }
.removed td:first-child { color: var(--removed); }
.moved td:first-child { color: var(--moved); }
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

std::string changeTable(const Diff& diff)
{
    std::string table = "<table>\n<tr>";
    for (const Message& heading : {Core::tr("Change"), Core::tr("Path"), Core::tr("Before"),
                                   Core::tr("After"), Core::tr("Difference")})
        table += htmlElement("th", describe(heading));
    table += "</tr>\n";
    ChangeWriter writer(diff);
    for (const Change& change : diff.changes()) {
        const ChangeText text = writer.textOf(change);
        table += "<tr class=\"" + std::string(nameOf(change.kind)) + "\">";
        for (const QString& cell :
             {kindLabel(change.kind), text.path, text.value.before, text.value.after, text.delta})
            table += htmlElement("td", cell);
        table += "</tr>\n";
    }
    return table + "</table>\n";
}

} // namespace

std::string htmlReport(const Diff& diff, const BySide<QString>& titles)
{
    const QString title = titles.before + QStringLiteral(" → ") + titles.after;
    std::string page = std::string(reportHead) + htmlElement("title", title) + "\n</head>\n<body>\n"
        + htmlElement("h1", title) + '\n' + htmlElement("p", describe(diff.root().counts)) + '\n';
    if (!diff.empty())
        page += changeTable(diff);
    if (const NoiseRules& noise = diff.options().noise; !noise.empty()) {
        page += htmlElement("p", describe(Core::tr("Differences that match these rules are left out:")))
            + htmlElement("pre", toQString(noise.text())) + '\n';
    }
    return page + "</body>\n</html>\n";
}

} // namespace sw
