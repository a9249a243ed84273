#include "app/gui/places/problems.h"

#include "app/gui/places/place_panel.h"
#include "model/audit/audit.h"
#include "model/base/plural.h"
#include "model/objects/check.h"

#include <QCoreApplication>

namespace sw {
namespace {

class ProblemsPanel : public PlacePanel {
    Q_DECLARE_TR_FUNCTIONS(ProblemsPanel)

public:
    explicit ProblemsPanel(Workspace& workspace)
        : PlacePanel(workspace, "problems", tr("Problems"), tr("Problem"))
    {
    }

protected:
    Search searchIn(Session&) override
    {
        return [](const Snapshot& snapshot, Progress& progress) {
            Findings findings{.whenEmpty =
                                  tr("No problems found. The save is checked again after each edit.")};
            std::size_t errors = 0;
            for (Problem& problem : check(snapshot, &progress)) {
                const bool isError = problem.severity == Severity::Error;
                errors += isError ? 1 : 0;
                findings.places.push_back(
                    {problem.node, isError ? "error" : "warning", std::move(problem.what.message)});
            }
            for (AuditFinding& finding : withoutRepeats(audit(snapshot, &progress)))
                findings.places.push_back({finding.node, "warning", std::move(finding.what.message)});
            findings.summary = Plural::tr("%Ln errors", nullptr, errors) + QStringLiteral("  ·  ")
                + Plural::tr("%Ln warnings", nullptr, findings.places.size() - errors);
            return findings;
        };
    }
};

} // namespace

void installProblems(Workspace& workspace)
{
    workspace.addDock("problems", ProblemsPanel::tr("Problems"), themedIcon("warning"),
                      new ProblemsPanel(workspace), Qt::BottomDockWidgetArea, Qt::CTRL | Qt::Key_1);
}

} // namespace sw
