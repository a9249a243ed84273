#pragma once

#include <QTreeView>

namespace sw {

/// What the object tree and the property tree share: uniform rows, columns that keep their share of the
/// width, a mark on edited rows, and an "expand all" that ends.
class TreeView : public QTreeView {
    Q_OBJECT

public:
    /// `shares` has one weight for each column.
    TreeView(const QString& name, const QString& accessibleName, QList<int> shares,
             QWidget* parent = nullptr);

    /// The first column of each selected row. Unlike selectedRows(), it is quick with very many.
    QModelIndexList selectedRowIndexes() const;
    /// Expands its ancestors, and scrolls to it unless it shows already.
    void bringIntoView(const QModelIndex& index);

signals:
    /// It has the focus again, or the user has changed the selection.
    void picked();
    /// The column is below 0 for the stored order.
    void sortChanged(int column, Qt::SortOrder order);
    void menuRequested(const QPoint& globalPosition);

protected:
    /// A click on a heading then sorts up, down, and not at all.
    void offerSorting();
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option,
                 const QModelIndex& index) const override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

    /// True while the program, not the user, sets the selection.
    bool m_following = false;

private:
    void expandBelow(const QModelIndex& top);
    void shareWidth();
    void adoptWidths();

    QList<int> m_shares;
    bool m_sharing = false;
    bool m_hasOwnWidths = false; ///< The user has dragged a column.
};

} // namespace sw
