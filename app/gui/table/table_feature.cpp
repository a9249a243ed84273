#include "app/gui/table/table_feature.h"

#include "app/gui/table/table_panel.h"
#include "app/gui/workspace/action.h"
#include "app/gui/workspace/workspace.h"
#include "model/items/node_text.h"

#include <QMenu>

namespace sw {

void installTable(Workspace& workspace)
{
    auto* panel = new TablePanel(workspace);
    workspace.addDock("table", TablePanel::tr("Table"), themedIcon("table"), panel, Qt::BottomDockWidgetArea);
    const auto open = [&workspace, panel](const TableSource& source) {
        panel->open(source);
        workspace.showDock("table");
    };

    QAction* action = makeAction(
        &workspace, {"openTable", TablePanel::tr("Open as &Table"), "table", {Qt::CTRL | Qt::Key_T}},
        [&workspace, open] {
            const Snapshot& snapshot = *workspace.current()->snapshot();
            open(tableAround(snapshot, snapshot.node(workspace.current()->currentNode())));
        });
    action->setIconText(TablePanel::tr("Table"));
    enableOnSaves(*action, workspace);
    workspace.addMenuAction(Workspace::Menu::Tools, action);
    workspace.addToolBarAction(action);

    workspace.addNodeMenuHook([open](QMenu& menu, Session& session, NodeId node) {
        const Snapshot& snapshot = *session.snapshot();
        const TableSource source = tableAround(snapshot, snapshot.node(node));
        if (source.isEmpty())
            return;
        QString name =
            source.className.empty() ? displayName(snapshot.node(source.list)) : shortName(source.className);
        name = withoutMnemonic(name.left(40));
        const QString text = source.className.empty() ? TablePanel::tr("Open %1 as a Table")
                                                      : TablePanel::tr("Table of All %1");
        menu.addAction(themedIcon("table"), text.arg(name), &session, [open, source] { open(source); });
    });
}

} // namespace sw
