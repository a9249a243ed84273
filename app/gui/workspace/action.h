#pragma once

#include <QAction>
#include <QList>

#include <functional>

namespace sw {

struct ActionSpec {
    QString name; ///< Its object name.
    QString text;
    QString icon{}; ///< For themedIcon().
    QList<QKeySequence> shortcuts{};
};

QAction* makeAction(QObject* parent, const ActionSpec& spec, const std::function<void()>& triggered);

} // namespace sw
