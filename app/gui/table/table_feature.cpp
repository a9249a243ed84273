#include "app/gui/table/table_feature.h"

#include "app/gui/search/search_panel.h"
#include "app/gui/table/table_panel.h"
#include "app/gui/workspace/action.h"
#include "app/gui/workspace/workspace.h"
#include "model/items/node_text.h"

#include <QMenu>

namespace sw {
namespace {

/// Several selected rows, or else the list or class around the one.
TableSource tableOfSelection(const Session& session)
{
    if (session.selectedNodes().size() < 2)
        return tableAround(*session.snapshot(), session.snapshot()->node(session.currentNode()));
    return {.picked = std::make_shared<const PickedNodes>(
                PickedNodes{session.selectedNodes(), TablePanel::tr("Selection")})};
}

QString menuTextOf(const Snapshot& snapshot, const TableSource& source)
{
    if (source.picked)
        return TablePanel::tr("Open the Selection as a Table");
    const bool isList = source.list != noNode;
    const QString name =
        isList ? displayName(snapshot.node(source.list)) : shortName(source.className + source.structType);
    return (isList ? TablePanel::tr("Open %1 as a Table") : TablePanel::tr("Table of All %1"))
        .arg(withoutMnemonic(name.left(40)));
}

} // namespace

void installTable(Workspace& workspace)
{
    auto* panel = new TablePanel(workspace);
    workspace.addDock("table", TablePanel::tr("Table"), themedIcon("table"), panel, Qt::BottomDockWidgetArea);
    const auto open = [&workspace, panel](const TableSource& source) {
        panel->open(source);
        workspace.showDock("table");
    };

    auto* search = workspace.findChild<SearchPanel*>();
    QObject::connect(
        search, &SearchPanel::tableRequested, panel,
        [open](const std::vector<NodeId>& hits, const QString& description) {
            open({.picked = std::make_shared<const PickedNodes>(PickedNodes{hits, description, true})});
        });

    QAction* action = makeAction(
        &workspace, {"openTable", TablePanel::tr("Open as &Table"), "table", {Qt::CTRL | Qt::Key_T}},
        [&workspace, search, open] {
            if (search->isAncestorOf(workspace.focusWidget()))
                search->requestTable();
            else
                open(tableOfSelection(*workspace.current()));
        });
    action->setIconText(TablePanel::tr("Table"));
    enableOnSaves(*action, workspace);
    workspace.addMenuAction(Workspace::Menu::Tools, action);
    workspace.addToolBarAction(action);

    workspace.addNodeMenuHook([open](QMenu& menu, Session& session, NodeId node) {
        const Snapshot& snapshot = *session.snapshot();
        std::vector<TableSource> sources = structTablesAround(snapshot, snapshot.node(node));
        sources.insert(sources.begin(), tableOfSelection(session));
        for (const TableSource& source : sources) {
            if (!source.isEmpty())
                menu.addAction(themedIcon("table"), menuTextOf(snapshot, source), &session,
                               [open, source] { open(source); });
        }
    });
}

} // namespace sw
