#pragma once

#include "app/gui/map/map_view.h"

#include <QImage>
#include <QWidget>

namespace sw {

/// Shows a scene and turns the pointer and the keys into requests. It edits nothing itself.
class MapCanvas : public QWidget {
    Q_OBJECT

public:
    using Marks = std::vector<MarkIndex>;

    explicit MapCanvas(QWidget* parent = nullptr);

    const MapView& view() const { return m_view; }
    /// Keeps the part of the world that is looked at. The selection is cleared.
    void setScene(MapScenePtr scene, std::vector<bool> hiddenGroups);
    void setHiddenGroups(std::vector<bool> hiddenGroups);
    /// Sorted.
    const Marks& selection() const { return m_selection; }
    void setSelection(Marks marks);

    void fitAll();
    /// Centres the selection; a single mark is also zoomed in on.
    void fitSelection();
    /// Pans only if no part of the selection is on the screen.
    void ensureSelectionShown();
    void zoomBy(double factor);
    /// Stops showing the selection where it was dropped, after the move was refused.
    void abandonMove();

signals:
    void picked(const sw::MapCanvas::Marks& marks);
    /// The selection is to move by this much on the map.
    void moveRequested(QPointF offset);
    void menuRequested(QPoint globalPoint, std::optional<sw::MarkIndex> mark, QPointF place);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    enum class Gesture : std::uint8_t { None, Pan, Move, Frame };

    bool isEditable() const { return m_view.scene && !m_view.scene->isComparison(); }
    bool isSelected(MarkIndex mark) const;
    std::optional<MarkIndex> markUnder(QPointF point) const;
    void viewChanged();
    void hover(std::optional<MarkIndex> mark, QPoint globalPoint = {});
    void pick(Marks marks);
    void pickNext(int step);
    void pickWithin(const QRectF& frame);
    void requestMove(QPointF pixels);

    MapView m_view;
    QImage m_picture;     ///< Null when the view has changed.
    bool m_fitted = true; ///< Until the user pans or zooms, resizing fits again.
    Marks m_selection;
    std::optional<MarkIndex> m_hovered;

    Gesture m_gesture = Gesture::None;
    bool m_dragging = false; ///< The pointer has gone too far for a click.
    QPointF m_pressPoint;
    QPointF m_lastPoint;
    QPointF m_droppedOffset; ///< In pixels, until the scene with the move arrives.
};

} // namespace sw
