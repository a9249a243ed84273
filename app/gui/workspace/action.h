#pragma once

#include <QAction>
#include <QList>

#include <functional>

namespace sw {

class Workspace;

struct ActionSpec {
    QString name; ///< Its object name.
    QString text;
    QString icon{}; ///< For themedIcon().
    QList<QKeySequence> shortcuts{};
};

QAction* makeAction(QObject* parent, const ActionSpec& spec, const std::function<void()>& triggered);

/// Makes its tool tip its present text, with its shortcut.
void showShortcutInTip(QAction& action);
/// Enables it while the current tab is a save.
void enableOnSaves(QAction& action, const Workspace& workspace);
/// For a name in a menu, tab or button, where `&` would mark a key.
QString withoutMnemonic(QString text);

} // namespace sw
