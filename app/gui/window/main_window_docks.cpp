#include "app/gui/window/main_window.h"

#include "app/gui/workspace/action.h"

#include <QDockWidget>
#include <algorithm>

namespace sw {

QDockWidget* MainWindow::addDock(const QString& id, const QString& title, const QIcon& icon, QWidget* content,
                                 Qt::DockWidgetArea area, const QKeySequence& shortcut)
{
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(id);
    dock->setFeatures(QDockWidget::DockWidgetClosable | QDockWidget::DockWidgetMovable);
    dock->setWidget(content);
    if (content->accessibleName().isEmpty())
        content->setAccessibleName(title);
    placeDock(*dock, area);
    dock->hide();

    QAction* toggle = dock->toggleViewAction();
    toggle->setObjectName(id + "Toggle");
    toggle->setIcon(icon);
    toggle->setShortcut(shortcut);
    connect(toggle, &QAction::triggered, this, [this, id](bool shown) {
        if (shown)
            showDock(id);
    });
    m_dockToggles.insert(toggle);
    if (!shortcut.isEmpty()) { // The others open through a command of their feature.
        showShortcutInTip(*toggle);
        m_toolBar.holder->addAction(toggle);
    }
    return dock;
}

void MainWindow::placeDock(QDockWidget& dock, Qt::DockWidgetArea area)
{
    // Docks of one side share it as tabs, so that the trees keep their room on a small screen.
    const QList<QDockWidget*> docks = findChildren<QDockWidget*>(QString(), Qt::FindDirectChildrenOnly);
    const auto neighbour = std::find_if(docks.begin(), docks.end(), [&](QDockWidget* other) {
        return other != &dock && dockWidgetArea(other) == area;
    });
    addDockWidget(area, &dock);
    if (neighbour != docks.end())
        tabifyDockWidget(*neighbour, &dock);
}

void MainWindow::showDock(const QString& id)
{
    auto* dock = findChild<QDockWidget*>(id, Qt::FindDirectChildrenOnly);
    if (dock == nullptr)
        return;
    const Qt::DockWidgetArea area = dockWidgetArea(dock);
    const QList<QDockWidget*> neighbours = tabifiedDockWidgets(dock);
    const bool isAlone = std::none_of(neighbours.begin(), neighbours.end(),
                                      [](QDockWidget* other) { return other->isVisible(); });
    dock->show();
    dock->raise();
    const bool isBelow = area == Qt::BottomDockWidgetArea;
    if (isAlone && !m_sizedAreas.testFlag(area))
        resizeDocks({dock}, {isBelow ? height() / 3 : width() / 3}, isBelow ? Qt::Vertical : Qt::Horizontal);
    m_sizedAreas |= area;
    QWidget* content = dock->widget();
    QWidget* target = content;
    while (target->focusProxy() == nullptr && (target->focusPolicy() & Qt::TabFocus) == 0) {
        target = target->nextInFocusChain();
        if (!content->isAncestorOf(target) || target == content)
            return;
    }
    target->setFocus();
}

} // namespace sw
