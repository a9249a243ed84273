#pragma once

#include "app/gui/map/map_canvas.h"
#include "app/gui/workspace/job.h"
#include "model/objects/placement.h"

class QLabel;
class QSplitter;
class QToolBar;

namespace sw {

class EmptyState;
class MapLegend;
class Workspace;

/// The map of the current tab: it shares the selection with the trees and turns drags into edits.
class MapPanel : public QWidget {
    Q_OBJECT

public:
    explicit MapPanel(Workspace& workspace);

    QSize sizeHint() const override { return {520, 420}; }

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QToolBar* makeToolBar();
    void refresh();
    void present(const MapScenePtr& scene);
    void followSelection();
    void describeSelection();
    void selectInTrees(const MapCanvas::Marks& marks);
    void selectGroup(std::size_t group);
    void showMenu(QPoint globalPoint, std::optional<MarkIndex> mark, QPointF place);
    /// A command of the trees, which on the map acts on whole objects, whichever of their rows is current.
    void addObjectCommand(const QString& name);
    bool hasObjectsSelected() const;
    void moveSelectionBy(const Triple& offset);
    void moveSelectionNextTo(const MapMark& target);

    Workspace& m_workspace;
    MapCanvas* m_canvas;
    MapLegend* m_legend;
    QSplitter* m_splitter;
    EmptyState* m_empty;
    QLabel* m_hint;
    Job m_job;
    ClassColors m_colors;
    /// What the scene is of, or will be: a snapshot or a comparison, and the opening that it stems from.
    std::weak_ptr<const void> m_source;
    const void* m_opening = nullptr;
};

} // namespace sw
