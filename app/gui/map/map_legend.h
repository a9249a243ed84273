#pragma once

#include "app/gui/map/map_scene.h"

#include <QListWidget>
#include <QSet>

namespace sw {

/// The groups of a scene with their colours and counts. Unticking one hides it, in later scenes too.
class MapLegend : public QListWidget {
    Q_OBJECT

public:
    explicit MapLegend(QWidget* parent = nullptr);

    void setScene(MapScenePtr scene);
    std::vector<bool> hiddenGroups() const;

signals:
    void hiddenGroupsChanged();
    void selectGroupRequested(std::size_t group);

protected:
    void changeEvent(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void fill();
    /// Without a row, all of them.
    void showOnly(std::optional<int> row);

    MapScenePtr m_scene;
    QSet<QString> m_hiddenNames;
};

} // namespace sw
