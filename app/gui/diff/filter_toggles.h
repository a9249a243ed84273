#pragma once

#include "app/gui/diff/diff_model.h"

class QAction;
class QToolBar;

namespace sw {

/// The buttons that choose which rows of a comparison show. They also count each kind of change.
class FilterToggles : public QObject {
    Q_OBJECT

public:
    /// Adds them to `bar`, which owns this.
    explicit FilterToggles(QToolBar& bar);

    DiffModel::Filter filter() const;
    void showCounts(const ChangeCounts& counts);

signals:
    void changed();

private:
    QAction* m_onlyDifferences = nullptr;
    std::array<QAction*, allChangeKinds.size()> m_kinds{};
};

} // namespace sw
