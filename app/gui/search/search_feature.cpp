#include "app/gui/search/search_feature.h"

#include "app/gui/search/go_to_dialog.h"
#include "app/gui/search/pins_panel.h"
#include "app/gui/search/search_panel.h"
#include "app/gui/workspace/action.h"
#include "app/gui/workspace/workspace.h"

#include <QMenu>

namespace sw {
namespace {

QAction* addSearchAction(Workspace& workspace, Workspace::Menu menu, const ActionSpec& spec,
                         const std::function<void()>& triggered)
{
    QAction* action = makeAction(&workspace, spec, triggered);
    enableOnSaves(*action, workspace);
    workspace.addMenuAction(menu, action);
    return action;
}

void installFind(Workspace& workspace)
{
    auto* panel = new SearchPanel(workspace);
    workspace.addDock("search", SearchPanel::tr("Find"), themedIcon("search"), panel,
                      Qt::RightDockWidgetArea);
    const auto begin = [&workspace, panel](bool replacing) {
        return [&workspace, panel, replacing] {
            workspace.showDock("search");
            panel->beginSearch(replacing);
        };
    };
    using Menu = Workspace::Menu;
    workspace.addToolBarAction(
        addSearchAction(workspace, Menu::Edit,
                        {"find", SearchPanel::tr("&Find"), "search", {QKeySequence::Find}}, begin(false)));
    addSearchAction(workspace, Menu::Edit,
                    {"replace", SearchPanel::tr("Rep&lace"), "replace", {Qt::CTRL | Qt::Key_H}}, begin(true));
    addSearchAction(workspace, Menu::Go, {"findNext", SearchPanel::tr("&Next Hit"), "down", {Qt::Key_F3}},
                    [panel] { panel->step(1); });
    addSearchAction(workspace, Menu::Go,
                    {"findPrevious", SearchPanel::tr("Pre&vious Hit"), "up", {Qt::SHIFT | Qt::Key_F3}},
                    [panel] { panel->step(-1); });
    addSearchAction(workspace, Menu::Go,
                    {"goToPath", GoToDialog::tr("Go to &Path…"), "target", {Qt::CTRL | Qt::Key_G}},
                    [&workspace] { GoToDialog(*workspace.current(), &workspace).exec(); });
}

void installPins(Workspace& workspace)
{
    auto* panel = new PinsPanel(workspace);
    workspace.addDock("pins", PinsPanel::tr("Pinned"), themedIcon("pin"), panel, Qt::RightDockWidgetArea);
    const auto toggle = [&workspace, panel](Session& session, NodeId node) {
        if (!session.snapshot()->node(node).parent())
            return;
        if (!panel->isPinned(node) && !panel->isVisible())
            workspace.showDock("pins");
        panel->togglePin(session, node);
    };
    addSearchAction(
        workspace, Workspace::Menu::Edit,
        {"pin", PinsPanel::tr("Pi&n or Unpin"), "pin", {Qt::CTRL | Qt::Key_B}},
        [&workspace, toggle] { toggle(*workspace.current(), workspace.current()->currentNode()); });
    workspace.addNodeMenuHook([panel, toggle](QMenu& menu, Session& session, NodeId node) {
        if (session.snapshot()->node(node).parent()) {
            menu.addAction(themedIcon("pin"),
                           panel->isPinned(node) ? PinsPanel::tr("Unpin") : PinsPanel::tr("Pin"), &session,
                           [toggle, &session, node] { toggle(session, node); });
        }
    });
}

} // namespace

void installSearch(Workspace& workspace)
{
    installFind(workspace);
    installPins(workspace);
}

} // namespace sw
