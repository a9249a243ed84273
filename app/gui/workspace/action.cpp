#include "app/gui/workspace/action.h"

#include "app/gui/theme/theme.h"

#include <QKeySequence>
#include <QObject>

namespace sw {

QAction* makeAction(QObject* parent, const ActionSpec& spec, const std::function<void()>& triggered)
{
    auto* action = new QAction(spec.text, parent);
    action->setObjectName(spec.name);
    action->setShortcuts(spec.shortcuts);
    if (!spec.icon.isEmpty())
        action->setIcon(themedIcon(spec.icon));
    if (!spec.shortcuts.isEmpty() && !spec.text.isEmpty())
        action->setToolTip(QStringLiteral("%1 (%2)").arg(
            action->toolTip(), action->shortcut().toString(QKeySequence::NativeText)));
    QObject::connect(action, &QAction::triggered, parent, triggered);
    return action;
}

} // namespace sw
