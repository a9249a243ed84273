#include "app/gui/scenario/scenario_feature.h"

#include "app/gui/scenario/scenario_dialog.h"
#include "app/gui/workspace/action.h"
#include "app/gui/workspace/workspace.h"
#include "model/base/text.h"
#include "model/diff/to_scenario.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace sw {
namespace {

class ScenarioActions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ScenarioActions)

public:
    explicit ScenarioActions(Workspace& workspace)
        : QObject(&workspace)
        , m_workspace(workspace)
        , m_apply(makeAction(this, {"applyScenario", tr("&Apply Scenario…"), "play"}, [this] { apply(); }))
        , m_record(makeAction(this, {"saveEditsAsScenario", tr("Save &Edits as Scenario…"), "scenario"},
                              [this] { record(); }))
    {
        for (QAction* action : {m_apply, m_record}) {
            workspace.addMenuAction(Workspace::Menu::Tools, action);
            action->setEnabled(false);
        }
        connect(&workspace, &Workspace::currentChanged, this, [this] { updateActions(); });
        connect(&workspace, &Workspace::snapshotChanged, this, [this] { updateActions(); });
        connect(&workspace, &Workspace::saved, this, [this] { updateActions(); });
    }

private:
    void updateActions()
    {
        Session* session = m_workspace.current();
        m_apply->setEnabled(session != nullptr);
        m_record->setEnabled(session != nullptr && session->document().isModified());
    }

    void apply()
    {
        auto* dialog = new ScenarioDialog(*m_workspace.current(), &m_workspace);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        dialog->open();
    }

    void record()
    {
        Session& session = *m_workspace.current();
        const SnapshotPtr saved = session.document().saved();
        const SnapshotPtr current = session.snapshot();
        const QString last = ScenarioDialog::lastFile();
        const QDir folder = last.isEmpty() ? QDir::home() : QFileInfo(last).dir();
        const QString suggestion =
            folder.filePath(QFileInfo(session.path()).completeBaseName() + ".scenario");
        const QString path = QFileDialog::getSaveFileName(&m_workspace, tr("Save Edits as Scenario"),
                                                          suggestion, ScenarioDialog::fileFilter());
        if (path.isEmpty())
            return;
        if (m_workspace.sessionOf(path) != nullptr) {
            m_workspace.showBanner(
                {bannerId, Tone::Error, tr("That file is an open save. Choose another name.")});
            return;
        }
        m_job.start(
            [saved, current, path](Progress& progress) -> Result<WrittenScenario> {
                Result<WrittenScenario> written = editsAsScenario(saved, current, &progress);
                SW_TRY(written);
                SW_TRY(writeFile(path, asBytes(written->text)));
                return written;
            },
            [this, path](const Result<WrittenScenario>& written) { report(path, written); });
        m_workspace.showProgress(m_job, tr("Writing the scenario"));
    }

    void report(const QString& path, const Result<WrittenScenario>& written)
    {
        if (!written) {
            m_workspace.showBanner({bannerId, Tone::Error, describe(written.error())});
            return;
        }
        ScenarioDialog::setLastFile(path);
        m_workspace.showStatus(tr("Wrote %1").arg(QDir::toNativeSeparators(path)));
        if (!written->unreached.empty())
            m_workspace.showBanner(
                {bannerId, Tone::Warning,
                 tr("The scenario leaves out some edits, and names them in comments. The first: %1")
                     .arg(describe(written->unreached.front()))});
    }

    static constexpr const char* bannerId = "scenario";

    Workspace& m_workspace;
    QAction* m_apply;
    QAction* m_record;
    Job m_job;
};

} // namespace

void installScenario(Workspace& workspace)
{
    new ScenarioActions(workspace);
}

} // namespace sw
