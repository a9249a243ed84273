#include "app/gui/source/source_feature.h"

#include "app/gui/source/source_panel.h"
#include "app/gui/theme/theme.h"
#include "app/gui/workspace/workspace.h"

#include <QDockWidget>

namespace sw {

void installSource(Workspace& workspace)
{
    QDockWidget* dock = workspace.addDock(QStringLiteral("source"), SourcePanel::tr("Source"),
                                          themedIcon(QStringLiteral("source")), new SourcePanel(workspace),
                                          Qt::RightDockWidgetArea, QKeySequence(Qt::CTRL | Qt::Key_7));
    // It comes and goes with the tabs that hold script, until the user closes it on one.
    QObject::connect(&workspace, &Workspace::currentChanged, dock,
                     [dock, wasScript = false, isWanted = true](const Session* session) mutable {
                         if (wasScript)
                             isWanted = !dock->isHidden();
                         wasScript = showsScript(session);
                         dock->setVisible(wasScript && isWanted);
                     });
}

} // namespace sw
