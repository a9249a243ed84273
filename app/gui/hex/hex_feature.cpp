#include "app/gui/hex/hex_feature.h"

#include "app/gui/hex/hex_panel.h"
#include "app/gui/workspace/action.h"

#include <QDockWidget>
#include <QMenu>

namespace sw {

void installHex(Workspace& workspace)
{
    const QString id = QStringLiteral("hex");
    auto* panel = new HexPanel(workspace);
    QDockWidget* dock = workspace.addDock(id, HexPanel::tr("Bytes"), themedIcon(id), panel,
                                          Qt::BottomDockWidgetArea, QKeySequence(Qt::CTRL | Qt::Key_5));

    QAction* goToOffset = makeAction(
        &workspace,
        {"goToOffset", HexPanel::tr("Go to &Offset…"), {}, {QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_O)}},
        [&workspace, id, panel] {
            workspace.showDock(id);
            panel->focusOffsetField();
        });
    enableOnSaves(*goToOffset, workspace);
    workspace.addMenuAction(Workspace::Menu::Go, goToOffset);

    workspace.addNodeMenuHook([&workspace, id](QMenu& menu, Session&, NodeId) {
        QObject::connect(menu.addAction(themedIcon(id), HexPanel::tr("Show Bytes")), &QAction::triggered,
                         &workspace, [&workspace, id] { workspace.showDock(id); });
    });
    QObject::connect(&workspace, &Workspace::sessionOpened, dock, [dock, panel](const Session* session) {
        const std::string& format = session->snapshot()->save().info.format;
        if (format != format_id::unknown)
            return;
        dock->show();
        dock->raise();
        panel->showStrings();
    });
}

} // namespace sw
