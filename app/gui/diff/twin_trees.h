#pragma once

#include "app/gui/diff/diff_model.h"

#include <QWidget>

class QTreeView;

namespace sw {

class EmptyState;
class OverviewStrip;

/// The two trees of a comparison, which open, scroll and select as one, and the overview beside them.
class TwinTrees : public QWidget {
    Q_OBJECT

public:
    /// `captions` go above the trees.
    TwinTrees(DiffModel& model, const BySide<QWidget*>& captions, QWidget* parent = nullptr);

    /// Keeps the open rows and the current one, as far as they are still there.
    /// With `opensAll`, it also opens the rows that hold differences.
    void show(DiffPtr diff, const DiffModel::Filter& filter, bool opensAll);
    void setEmptyText(const QString& text);

    QModelIndex current() const;
    std::vector<DiffModel::Row> selectedRows() const;
    void goTo(const QModelIndex& index);
    /// Opens the rows that hold differences, from the top, until a few thousand show.
    void expandDifferences();
    void collapseAll();

signals:
    /// Or the selection.
    void currentChanged();
    void activated(sw::Side side);
    void menuRequested(const QPoint& globalPosition);

private:
    QTreeView* makeTree(Side side);
    void follow(Side leader);
    void expandBelow(const QModelIndex& parent, int& budget);
    void noteExpanded(const QModelIndex& index, bool expanded);
    void layOutLater();

    DiffModel& m_model;
    BySide<QTreeView*> m_trees;
    BySide<EmptyState*> m_emptyStates;
    OverviewStrip* m_strip = nullptr;
};

} // namespace sw
