#include "app/gui/diff/diff_export.h"

#include "app/gui/workspace/workspace.h"
#include "model/base/text.h"
#include "model/diff/partial_scenario.h"
#include "model/diff/report.h"
#include "model/diff/summary_report.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>

namespace sw {
namespace {

Result<WrittenScenario> exportedChanges(const DiffExport::Changes& changes, DiffExport::Form form,
                                        const BySide<QString>& titles, Progress& progress)
{
    const auto& [diff, selection, filter] = changes;
    switch (form) {
    case DiffExport::Form::Scenario:
        return toScenario(*diff, selection, &progress);
    case DiffExport::Form::Html:
        return WrittenScenario{htmlReport(*diff, titles, selection, filter)};
    case DiffExport::Form::Markdown:
        return WrittenScenario{markdownReport(*diff, titles, selection, filter)};
    case DiffExport::Form::Json:
        return WrittenScenario{jsonReport(*diff, selection)};
    default:
        return WrittenScenario{textReport(*diff, selection)};
    }
}

} // namespace

DiffExport::DiffExport(Workspace& workspace, const Comparison& comparison, const QString& name,
                       std::function<Changes()> changes, QWidget* parent)
    : QMenu(parent)
    , m_workspace(workspace)
    , m_comparison(comparison)
    , m_changes(std::move(changes))
{
    QAction* extent = addAction(QString());
    extent->setEnabled(false);
    connect(this, &QMenu::aboutToShow, this, [this, extent] {
        const Changes chosen = m_changes();
        extent->setText(
            tr("%L1 of %L2 changes").arg(chosen.selection.size()).arg(chosen.diff->changes().size()));
    });
    const auto addCopy = [&](const char* what, const QString& text, Form form) {
        addAction(text, this, [this, form] { copy(form); })->setObjectName(name + QLatin1String(what));
    };
    const auto addForm = [&](const char* what, const QString& text, Form form, const char* suffix,
                             const QString& filter) {
        QAction* action = addAction(text, this, [this, form, suffix, filter] {
            saveAs(form, QStringLiteral("changes.") + QLatin1String(suffix), filter);
        });
        action->setObjectName(name + QLatin1String(what));
    };
    addSeparator();
    addCopy("CopyText", tr("&Copy as Text"), Form::Text);
    addCopy("CopyMarkdown", tr("Copy as Markdown for a Tic&ket"), Form::Markdown);
    addSeparator();
    addForm("SaveHtml", tr("&HTML Page…"), Form::Html, "html", tr("HTML pages (*.html)"));
    addForm("SaveMarkdown", tr("&Markdown…"), Form::Markdown, "md", tr("Markdown (*.md)"));
    addForm("SaveText", tr("&Text…"), Form::Text, "txt", tr("Text files (*.txt)"));
    addForm("SaveJson", tr("&JSON…"), Form::Json, "jsonl", tr("JSON lines (*.jsonl *.json)"));
    addSeparator();
    addForm("SaveScenario", tr("&Scenario from Left to Right…"), Form::Scenario, "scenario",
            tr("Scenarios (*.scenario)"));
}

void DiffExport::copy(Form form)
{
    const Changes changes = m_changes();
    if (changes.selection.empty())
        return m_workspace.showStatus(tr("There is no change to copy"));
    m_job.start(
        [changes, form, titles = m_comparison.titles()](Progress& progress) {
            return toQString(exportedChanges(changes, form, titles, progress)->text);
        },
        [this, count = changes.selection.size()](const QString& report) {
            QGuiApplication::clipboard()->setText(report);
            m_workspace.showStatus(tr("Changes copied: %L1").arg(count));
        });
    m_workspace.showProgress(m_job, tr("Writing the report"));
}

void DiffExport::saveAs(Form form, const QString& fileName, const QString& filter)
{
    const QString path =
        QFileDialog::getSaveFileName(&m_workspace, tr("Export Differences"), fileName, filter);
    if (path.isEmpty())
        return;
    m_job.start(
        [changes = m_changes(), form, titles = m_comparison.titles(),
         path](Progress& progress) -> Result<std::vector<Error>> {
            const Result<WrittenScenario> written = exportedChanges(changes, form, titles, progress);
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
