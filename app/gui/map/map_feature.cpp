#include "app/gui/map/map_feature.h"

#include "app/gui/map/map_panel.h"
#include "app/gui/workspace/workspace.h"

#include <QDockWidget>

namespace sw {

void installMap(Workspace& workspace)
{
    workspace.addDock("map", MapPanel::tr("Map"), themedIcon("map"), new MapPanel(workspace),
                      Qt::RightDockWidgetArea, Qt::CTRL | Qt::Key_3);
}

} // namespace sw
