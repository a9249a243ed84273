#include "app/gui/workspace/action.h"

#include "app/gui/theme/theme.h"
#include "app/gui/workspace/workspace.h"
#include "model/items/node_text.h"

#include <QKeySequence>
#include <QObject>
#include <QTextDocument>

namespace sw {

QAction* makeAction(QObject* parent, const ActionSpec& spec, const std::function<void()>& triggered)
{
    auto* action = new QAction(spec.text, parent);
    action->setObjectName(spec.name);
    action->setShortcuts(spec.shortcuts);
    if (!spec.icon.isEmpty())
        action->setIcon(themedIcon(spec.icon));
    if (!spec.shortcuts.isEmpty())
        showShortcutInTip(*action);
    QObject::connect(action, &QAction::triggered, parent, triggered);
    return action;
}

void showShortcutInTip(QAction& action)
{
    const QString tip = QStringLiteral("%1 (%2)").arg(action.iconText(),
                                                      action.shortcut().toString(QKeySequence::NativeText));
    action.setToolTip(Qt::mightBeRichText(tip) ? plainToolTip(tip) : tip);
}

void enableOnSaves(QAction& action, const Workspace& workspace)
{
    action.setEnabled(workspace.current() != nullptr);
    QObject::connect(&workspace, &Workspace::currentChanged, &action,
                     [&action](const Session* session) { action.setEnabled(session != nullptr); });
}

QString withoutMnemonic(QString text)
{
    return text.replace(u'&', QStringLiteral("&&"));
}

} // namespace sw
