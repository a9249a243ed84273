#pragma once

#include "app/gui/table/table_model.h"

#include <QTableView>

namespace sw {

/// A rectangle of cells in the model's coordinates, ends included.
struct CellRange {
    int top = 0, left = 0, bottom = 0, right = 0;
};

/// Unlike QTableView it stays quick with a whole column of 300,000 cells selected, and it keeps the
/// clipboard's keys from the window.
class TableView : public QTableView {
    Q_OBJECT

public:
    explicit TableView(TableModel& model);

    std::vector<CellRange> selectedRanges() const;
    /// The column that is selected from top to bottom, if nothing else is; otherwise -1.
    int wholeSelectedColumn() const;
    void selectWholeColumn(int column);
    QList<int> columnWidths() const;
    void fitColumns();
    /// As far as there is free space beside the last.
    void widenCutColumns();

signals:
    void copyRequested();
    void pasteRequested();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int wantedWidth(int column) const;
};

} // namespace sw
