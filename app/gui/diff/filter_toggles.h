#pragma once

#include "model/diff/selection.h"

#include <QObject>

class QAction;
class QToolBar;

namespace sw {

/// The buttons that choose which rows of a comparison show. They also count each kind of change.
class FilterToggles : public QObject {
    Q_OBJECT

public:
    /// Adds them to `bar`, which owns this.
    explicit FilterToggles(QToolBar& bar);

    bool onlyDifferences() const;
    /// As in ChangeFilter.
    std::bitset<allChangeKinds.size()> kinds() const;
    void showCounts(const ChangeCounts& counts);

signals:
    void onlyDifferencesChanged();
    void kindsChanged();

private:
    QAction* m_onlyDifferences = nullptr;
    std::array<QAction*, allChangeKinds.size()> m_kinds{};
};

} // namespace sw
