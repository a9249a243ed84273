#include "app/gui/diff/diff_export.h"

#include "app/gui/workspace/workspace.h"
#include "model/base/text.h"
#include "model/diff/report.h"
#include "model/diff/to_scenario.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>

namespace sw {

DiffExport::DiffExport(Workspace& workspace, const Comparison& comparison, QMenu& menu)
    : QObject(&menu)
    , m_workspace(workspace)
    , m_comparison(comparison)
{
    const auto addForm = [&](const char* name, const QString& text, Form form, const char* suffix,
                             const QString& filter) {
        QAction* action = menu.addAction(text, this, [this, form, suffix, filter] {
            saveAs(form, QStringLiteral("changes.") + QLatin1String(suffix), filter);
        });
        action->setObjectName(name);
    };
    menu.addAction(tr("&Copy as Text"), this, &DiffExport::copyText)->setObjectName("diffCopyText");
    menu.addSeparator();
    addForm("diffSaveHtml", tr("&HTML Page…"), Form::Html, "html", tr("HTML pages (*.html)"));
    addForm("diffSaveText", tr("&Text…"), Form::Text, "txt", tr("Text files (*.txt)"));
    addForm("diffSaveJson", tr("&JSON…"), Form::Json, "jsonl", tr("JSON lines (*.jsonl *.json)"));
    menu.addSeparator();
    addForm("diffSaveScenario", tr("&Scenario from Left to Right…"), Form::Scenario, "scenario",
            tr("Scenarios (*.scenario)"));
}

void DiffExport::copyText()
{
    m_job.start([diff = m_comparison.diff()](Progress&) { return toQString(textReport(*diff)); },
                [this](const QString& report) {
                    QGuiApplication::clipboard()->setText(report);
                    m_workspace.showStatus(tr("Copied the differences"));
                });
    m_workspace.showProgress(m_job, tr("Writing the report"));
}

void DiffExport::saveAs(Form form, const QString& fileName, const QString& filter)
{
    const QString path =
        QFileDialog::getSaveFileName(&m_workspace, tr("Export Differences"), fileName, filter);
    if (path.isEmpty())
        return;
    const BySide<QString> titles{m_comparison.save(Side::Before).title, m_comparison.save(Side::After).title};
    m_job.start(
        [diff = m_comparison.diff(), form, titles, path](Progress& progress) -> Result<std::vector<Error>> {
            Result<WrittenScenario> written = WrittenScenario();
            if (form == Form::Scenario)
                written = toScenario(*diff, &progress);
            else if (form == Form::Html)
                written->text = htmlReport(*diff, titles);
            else
                written->text = form == Form::Json ? jsonReport(*diff) : textReport(*diff);
            SW_TRY(written);
            SW_TRY(writeFile(path, asBytes(written->text)));
            return written->unreached;
        },
        [this, path](const Result<std::vector<Error>>& unreached) {
            const QString id = QStringLiteral("diffExport");
            if (!unreached)
                return emit bannerPosted({id, Tone::Error, describe(unreached.error())});
            m_workspace.showStatus(tr("Wrote %1").arg(QDir::toNativeSeparators(path)));
            if (!unreached->empty()) {
                emit bannerPosted(
                    {id, Tone::Warning,
                     tr("The scenario lists in comments the differences that it cannot make. The first: %1")
                         .arg(describe(unreached->front()))});
            }
        });
    m_workspace.showProgress(m_job, tr("Writing %1").arg(QFileInfo(path).fileName()));
}

} // namespace sw
