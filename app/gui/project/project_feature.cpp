#include "app/gui/project/project_feature.h"

#include "app/gui/project/project_dialog.h"
#include "app/gui/project/project_keeper.h"
#include "app/gui/workspace/action.h"

#include <QFileInfo>
#include <QStatusBar>
#include <QToolButton>

namespace sw {
namespace {

void showProjectOn(QToolButton& button, const ProjectKeeper& keeper, const Session& session)
{
    const QStringList paths = keeper.pathsOf(session);
    const Project* project = keeper.projectOf(session);
    const bool hasGaps = project != nullptr && (project->unusable || !project->skipped.empty());
    button.setIcon(hasGaps ? themedIcon("warning", Tone::Warning) : themedIcon("class"));
    button.setText(paths.isEmpty() ? ProjectDialog::tr("Choose Project…")
                                   : withoutMnemonic(QFileInfo(paths.front()).baseName()));
    button.setToolTip(hasGaps ? ProjectDialog::tr("Some of the project could not be read")
                              : ProjectDialog::tr("Where this game's types and defaults come from"));
}

} // namespace

void installProject(Workspace& workspace)
{
    auto* keeper = new ProjectKeeper(workspace);
    QAction* choose =
        makeAction(&workspace, {"project", ProjectDialog::tr("&Project…"), "class"},
                   [&workspace, keeper] { ProjectDialog(*keeper, *workspace.current(), &workspace).exec(); });
    workspace.addMenuAction(Workspace::Menu::Tools, choose);

    auto* button = new QToolButton;
    button->setObjectName("projectButton");
    button->setAutoRaise(true);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    workspace.statusBar()->addPermanentWidget(button);
    QObject::connect(button, &QToolButton::clicked, choose, &QAction::trigger);
    const auto update = [&workspace, keeper, choose, button] {
        const Session* session = workspace.current();
        const bool applies = session != nullptr && !session->snapshot()->save().info.traits.hasFreeMembers;
        choose->setEnabled(applies);
        button->setVisible(applies);
        if (applies)
            showProjectOn(*button, *keeper, *session);
    };
    QObject::connect(&workspace, &Workspace::currentChanged, button, update);
    QObject::connect(keeper, &ProjectKeeper::changed, button, update);
    update();
}

} // namespace sw
