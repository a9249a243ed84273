#pragma once

#include "app/gui/diff/comparison_scope.h"

#include <QTreeWidget>

namespace sw {

/// The lines of a comparison's summary. The current one chooses the rows below.
class SummaryList : public QTreeWidget {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Subject, Extent, Detail, Count, ColumnCount };

    explicit SummaryList(ComparisonScope& scope);

    int lineHeight() const { return fontMetrics().height() + 5; }
    /// What shows all the lines that are open.
    int fullHeight() const;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    ComparisonScope::LinePlace placeOf(QTreeWidgetItem* item) const;
    QTreeWidgetItem* makeItem(const SummaryLine& line) const;
    void addParts(QTreeWidgetItem* item);
    void showSummary();
    void showChosen();

    ComparisonScope& m_scope;
    bool m_filling = false;
};

} // namespace sw
