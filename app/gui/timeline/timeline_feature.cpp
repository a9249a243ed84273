#include "app/gui/timeline/timeline_feature.h"

#include "app/gui/timeline/disk_watcher.h"
#include "app/gui/timeline/timeline_panel.h"
#include "app/gui/workspace/action.h"
#include "app/gui/workspace/workspace.h"
#include "model/base/text.h"
#include "model/document/snapshot_paths.h"

#include <QDockWidget>
#include <QMenu>

namespace sw {
namespace {

constexpr auto timelineDockId = "timeline";

} // namespace

void installTimeline(Workspace& workspace)
{
    auto* panel = new TimelinePanel(workspace);
    workspace.addDock(timelineDockId, TimelinePanel::tr("Timeline"), themedIcon("timeline"), panel,
                      Qt::BottomDockWidgetArea, Qt::CTRL | Qt::Key_4);

    const ActionSpec spec{
        "showHistory", TimelinePanel::tr("Show &History"), "timeline", {Qt::CTRL | Qt::SHIFT | Qt::Key_H}};
    QAction* history = makeAction(&workspace, spec, [&workspace, panel] {
        const Session& session = *workspace.current();
        const Node node = session.snapshot()->node(session.currentNode());
        workspace.showDock(timelineDockId);
        panel->showHistoryOf(toQString(identityPathOf(*session.snapshot(), node)));
    });
    enableOnSaves(*history, workspace);
    workspace.addMenuAction(Workspace::Menu::Tools, history);
    workspace.addNodeMenuHook([history](QMenu& menu, Session&, NodeId) { menu.addAction(history); });

    QObject::connect(&workspace, &Workspace::sessionOpened, &workspace,
                     [&workspace](Session* session) { new DiskWatcher(workspace, *session); });
}

void watchFolder(Workspace& workspace, const QString& folder)
{
    workspace.findChild<TimelinePanel*>()->watch(folder);
    workspace.showDock(timelineDockId);
}

} // namespace sw
