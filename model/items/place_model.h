#pragma once

#include "model/document/snapshot.h"

#include <QAbstractTableModel>

namespace sw {

/// A flat list of places in one snapshot, each with something to say about it.
class PlaceModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : int { PlaceColumn, TextColumn, ColumnCount };
    struct Place {
        NodeId node;
        const char* icon;
        Message text{}; ///< The node's value where this is empty.
    };

    explicit PlaceModel(QString textHeading, QObject* parent = nullptr);

    void show(SnapshotPtr snapshot, std::vector<Place> places);
    const SnapshotPtr& snapshot() const { return m_snapshot; }
    NodeId nodeAt(int row) const { return m_places.at(row).node; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : ColumnCount;
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString m_textHeading;
    SnapshotPtr m_snapshot;
    std::vector<Place> m_places;
};

/// Where a node is, for people: `Hero › Data › Target`. It starts at the object that holds the node.
QString placeLabel(const Node& node, const ObjectGraph& objects);

} // namespace sw
