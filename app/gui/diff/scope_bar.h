#pragma once

#include "app/gui/diff/comparison_scope.h"

#include <QTimer>
#include <QToolBar>

class QLineEdit;

namespace sw {

/// Above a comparison's summary: how it is grouped, what narrows it, and the search field.
class ScopeBar : public QToolBar {
    Q_OBJECT

public:
    explicit ScopeBar(ComparisonScope& scope);

    bool wantsSummary() const { return m_summary->isChecked(); }
    void beginSearch();
    /// Drops the search, the path and the chosen line.
    void showEverything();

signals:
    void summaryToggled();

private:
    QAction* addChip(const char* name, const std::function<void()>& dismissed);
    void showChips();
    void search();

    ComparisonScope& m_scope;
    QAction* m_summary = nullptr;
    QAction* m_onlyChip = nullptr;
    QAction* m_lineChip = nullptr;
    QLineEdit* m_search;
    QTimer m_typing;
};

} // namespace sw
