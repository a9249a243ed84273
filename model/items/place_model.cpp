#include "model/items/place_model.h"

#include "model/base/text.h"
#include "model/items/item_roles.h"
#include "model/items/node_text.h"
#include "model/items/outline_model.h"

namespace sw {

QString placeLabel(const Node& node, const ObjectGraph& objects)
{
    if (const ObjectIndex object = objects.objectOfRecord(node.id()); object != noObject)
        return objectLabel(objects.object(object));
    const Node parent = node.parent();
    return parent.parent() ? placeLabel(parent, objects) + QStringLiteral(" › ") + displayName(node)
                           : displayName(node);
}

PlaceModel::PlaceModel(QString textHeading, QObject* parent)
    : QAbstractTableModel(parent)
    , m_textHeading(std::move(textHeading))
{
}

void PlaceModel::show(SnapshotPtr snapshot, std::vector<Place> places)
{
    beginResetModel();
    m_snapshot = std::move(snapshot);
    m_places = std::move(places);
    endResetModel();
}

int PlaceModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_places.size());
}

QVariant PlaceModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Place& place = m_places[index.row()];
    if (role == IconNameRole && index.column() == PlaceColumn)
        return QString::fromLatin1(place.icon);
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole)
        return {};
    const Node node = m_snapshot->node(place.node);
    const QString text = index.column() == PlaceColumn ? placeLabel(node, m_snapshot->objects())
        : place.text.empty()                           ? displayValue(node)
                                                       : singleLine(toStdString(describe(place.text)), 1000);
    return role == Qt::ToolTipRole ? plainToolTip(text) : text;
}

QVariant PlaceModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return section == PlaceColumn ? tr("Where") : m_textHeading;
}

} // namespace sw
