#include "model/items/outline_model.h"

#include "model/base/plural.h"
#include "model/items/item_roles.h"
#include "model/items/node_text.h"
#include "model/items/node_value.h"

namespace sw {

QString objectCountText(std::size_t count)
{
    return Plural::tr("%Ln objects", nullptr, count);
}

QString statementsLabel(std::string_view subject)
{
    return subject.empty() ? OutlineModel::tr("Other statements") : singleLine(subject);
}

QString objectIconName(ObjectKind kind)
{
    switch (kind) {
    case ObjectKind::Actor:
        return "actor";
    case ObjectKind::Component:
        return "component";
    case ObjectKind::Group:
        return "folder";
    case ObjectKind::External:
        return "level";
    default:
        return "object";
    }
}

QString sectionIconName(const Node& section)
{
    if (!section.parent())
        return "file";
    return section.role() == Role::Header ? "header" : section.shape().isSequence() ? "list" : "struct";
}

void OutlineModel::setOutline(std::shared_ptr<const Outline> next)
{
    if (!m_outline || !next || &m_outline->snapshot().save() != &next->snapshot().save()) {
        beginResetModel();
        m_outline = std::move(next);
        endResetModel();
    } else if (m_outline->items() == next->items()) {
        m_outline = std::move(next);
        emit dataChanged(index(0, NameColumn), index(0, ClassColumn));
    } else {
        emit layoutAboutToBeChanged();
        const std::shared_ptr<const Outline> previous = std::exchange(m_outline, std::move(next));
        const QModelIndexList before = persistentIndexList();
        QModelIndexList after;
        for (const QModelIndex& index : before)
            after << indexOfItem(m_outline->find(*previous, static_cast<Outline::Index>(index.internalId())),
                                 index.column());
        changePersistentIndexList(before, after);
        emit layoutChanged();
    }
}

void OutlineModel::setFile(const QString& title, SnapshotPtr saved)
{
    m_title = title;
    m_saved = std::move(saved);
}

const Outline::Item& OutlineModel::itemAt(const QModelIndex& index) const
{
    return m_outline->items()[index.isValid() ? index.internalId() : Outline::top];
}

QModelIndex OutlineModel::indexOf(NodeId node) const
{
    return m_outline ? indexOfItem(m_outline->find(node), NameColumn) : QModelIndex();
}

QModelIndex OutlineModel::indexOfItem(Outline::Index item, int column) const
{
    if (item == Outline::top)
        return {};
    const std::vector<Outline::Item>& items = m_outline->items();
    return createIndex(static_cast<int>(item - items[items[item].parent].firstChild), column, quintptr{item});
}

QModelIndex OutlineModel::index(int row, int column, const QModelIndex& parent) const
{
    if (row < 0 || column < 0 || column >= ColumnCount || row >= rowCount(parent))
        return {};
    return createIndex(row, column, quintptr{itemAt(parent).firstChild} + row);
}

QModelIndex OutlineModel::parent(const QModelIndex& child) const
{
    return child.isValid() ? indexOfItem(itemAt(child).parent, NameColumn) : QModelIndex();
}

int OutlineModel::rowCount(const QModelIndex& parent) const
{
    return !m_outline || parent.column() > 0 ? 0 : static_cast<int>(itemAt(parent).childCount);
}

QVariant OutlineModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Outline::Item& item = itemAt(index);
    switch (role) {
    case Qt::DisplayRole:
        return index.column() == NameColumn ? nameOf(item) : m_outline->classOf(item);
    case Qt::ToolTipRole:
        return plainToolTip(toolTipOf(item));
    case IconNameRole:
        return index.column() == NameColumn ? iconOf(item) : QVariant();
    case EditedRole:
        return m_saved && item.node != noNode && isEdited(m_outline->snapshot().node(item.node), *m_saved);
    default:
        return {};
    }
}

QVariant OutlineModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return section == NameColumn ? tr("Name") : tr("Class");
}

QString OutlineModel::nameOf(const Outline::Item& item) const
{
    return item.kind == Outline::Kind::Section && item.parent == Outline::top ? m_title
                                                                              : m_outline->nameOf(item);
}

QString OutlineModel::iconOf(const Outline::Item& item) const
{
    if (item.kind == Outline::Kind::Holder)
        return "folder";
    if (item.kind == Outline::Kind::Section)
        return sectionIconName(m_outline->snapshot().node(item.node));
    if (item.kind != Outline::Kind::Object)
        return item.kind == Outline::Kind::Class ? "class" : "source";
    return objectIconName(m_outline->snapshot().objects().object(item.object).kind);
}

QString OutlineModel::toolTipOf(const Outline::Item& item) const
{
    QStringList lines{nameOf(item)};
    if (item.kind != Outline::Kind::Object && item.kind != Outline::Kind::Class) {
        lines << m_outline->classOf(item);
    } else {
        const SavedObject& object = m_outline->snapshot().objects().object(item.object);
        lines << singleLine(object.className);
        if (item.kind == Outline::Kind::Object)
            lines << singleLine(object.objectPath);
    }
    lines.removeAll(QString());
    lines.removeDuplicates();
    return lines.join(u'\n');
}

} // namespace sw
