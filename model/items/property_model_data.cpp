#include "model/items/property_model.h"

#include "model/graph/object_graph.h"
#include "model/items/node_text.h"
#include "model/items/node_value.h"
#include "model/objects/placement.h"
#include "model/titles/title.h"

#include <cmath>
#include <limits>

namespace sw {
namespace {

/// A number that was stored in 32 bits is not shown with the noise of 64.
QString shortestText(double number)
{
    const bool fitsFloat =
        std::abs(number) <= std::numeric_limits<float>::max() && static_cast<float>(number) == number;
    const std::string text = fitsFloat ? toText(static_cast<float>(number)) : toText(number);
    return QString::fromStdString(text);
}

ValueParts placementParts(const Node& transform, int part)
{
    const bool isRotation = part == 1;
    const QStringList labels = isRotation
        ? QStringList{PropertyModel::tr("Pitch"), PropertyModel::tr("Yaw"), PropertyModel::tr("Roll")}
        : QStringList{"X", "Y", "Z"};
    ValueParts parts;
    for (const double number : placementPartOf(transform, part))
        parts.append({labels[parts.size()],
                      shortestText(isRotation ? std::round(number * 1000) / 1000 + 0.0 : number)});
    return parts;
}

ValueParts withoutMixed(ValueParts parts, std::uint32_t mixed)
{
    for (qsizetype i = 0; i < parts.size(); ++i) {
        if ((mixed >> i & 1) != 0)
            parts[i].text.clear();
    }
    return parts;
}

} // namespace

QVariant PropertyModel::data(const QModelIndex& index, int role) const
{
    const PropertyRow row = rowAt(index);
    const Node node = m_rows.nodeAt(row);
    if (!node)
        return {};
    switch (row.kind) {
    case PropertyRow::Kind::Node:
        return nodeData(row, index.column(), role);
    case PropertyRow::Kind::Absent:
        return absentData(row, index.column(), role);
    case PropertyRow::Kind::Group:
        return groupData(row, index.column(), role);
    case PropertyRow::Kind::Page: {
        const std::uint32_t first = row.number * PropertyRows::pageSize;
        const QString range = QStringLiteral("[%1 … %2]").arg(first).arg(first + m_rows.count(row) - 1);
        return index.column() == NameColumn && role == Qt::DisplayRole ? range : QVariant();
    }
    case PropertyRow::Kind::Stored:
        return index.column() == NameColumn && role == Qt::DisplayRole ? tr("As stored") : QVariant();
    default:
        return placementData(row, index.column(), role);
    }
}

QStringList PropertyModel::placementNames()
{
    return {tr("Location"), tr("Rotation"), tr("Scale")};
}

QVariant PropertyModel::groupData(PropertyRow row, int column, int role) const
{
    const QString title = m_rows.groupTitle(row);
    if (role == Qt::DisplayRole && column == NameColumn)
        return title.isEmpty() ? tr("Bookkeeping") : title;
    if (role == HeadingRole)
        return true;
    if (role != EditedRole && !(role == Qt::DisplayRole && column == ValueColumn && title.isEmpty()))
        return {};
    QStringList names;
    bool holdsEdit = false;
    for (std::uint32_t position = 0; position < m_rows.count(row); ++position) {
        const PropertyRow member = m_rows.child(row, position);
        if (role == EditedRole)
            holdsEdit = holdsEdit
                || (member.kind == PropertyRow::Kind::Node && nodeData(member, column, role).toBool());
        else
            names << nodeData(member, NameColumn, role).toString();
    }
    return role == EditedRole ? QVariant(holdsEdit) : names.join(u", ");
}

QVariant PropertyModel::nodeData(PropertyRow row, int column, int role) const
{
    const Node node = m_rows.nodeAt(row);
    const PropertyTexts& texts = m_rows.textsFor(row);
    switch (role) {
    case Qt::ToolTipRole:
        return nodeToolTip(node, texts.remarks(node));
    case ResettableRole:
        return texts.differsFromDefault(node);
    case TitledRole:
        return node.name().empty() && valueNode(node).kind() == Kind::Struct
            && formOf(node) == ValueForm::None && node.role() != Role::ScriptObject
            && valueNode(node).role() == Role::None && mixedParts(row.node) == 0;
    case EmptySlotRole:
        return node.kind() == Kind::Struct && titleOf(node).isEmptySlot && mixedParts(row.node) == 0;
    case EditedRole:
        return m_saved && isEdited(node, *m_saved);
    case NoteRole:
        return node.shape().note.has_value();
    case HeadingRole:
        return node.parent().id() == m_rows.root && !node.isLeaf()
            && (node.role() == Role::Properties || node.role() == Role::Transform
                || node.role() == Role::Header);
    default:
        break;
    }
    if (column == ValueColumn)
        return valueData(row, role);
    if (role != Qt::DisplayRole)
        return {};
    return column == NameColumn ? texts.name(node) : displayType(node);
}

QVariant PropertyModel::valueData(PropertyRow row, int role) const
{
    const Node node = m_rows.nodeAt(row);
    // What is not known is edited like values that differ: it stays as it is unless it is typed over.
    const bool isKnown = m_rows.hasKnownValue(row);
    const std::uint32_t mixed = !isKnown ? Narrowing::allParts
        : node.role() == Role::Transform ? 0
                                         : mixedParts(node.id());
    switch (role) {
    case Qt::DisplayRole:
        if (mixed != 0)
            return isKnown ? tr("Multiple values") : tr("default");
        return m_rows.textsFor(row).value(node);
    case Qt::EditRole:
        return editText(node);
    case NodeRole:
        return NodeRef{m_rows.textsFor(row).snapshot(), node.id()}.toVariant();
    case MixedRole:
        return mixed != 0;
    case PartsRole:
        return mixed != 0 ? QVariant::fromValue(withoutMixed(partsOf(node), mixed)) : QVariant();
    case LinkRole: {
        const NodeId target = mixed != 0 || row.kind == PropertyRow::Kind::Absent
            ? noNode
            : linkTarget(node, m_rows.snapshot->objects());
        return target == noNode ? QVariant() : target;
    }
    default:
        return {};
    }
}

QVariant PropertyModel::placementData(PropertyRow row, int column, int role) const
{
    const Node transform = m_rows.snapshot->node(row.node);
    const int part = row.placementPart();
    if (role == EditedRole && m_saved && isEdited(transform, *m_saved))
        return placementParts(transform, part) != placementParts(m_saved->node(row.node), part);
    if (column == ValueColumn && (role == Qt::DisplayRole || role == PartsRole)) {
        const ValueParts parts =
            withoutMixed(placementParts(transform, part), mixedParts(row.node) >> (3 * part));
        return role == PartsRole ? QVariant::fromValue(parts) : partsText(parts);
    }
    if (role != Qt::DisplayRole)
        return {};
    if (column == TypeColumn)
        return row.kind == PropertyRow::Kind::Rotation ? tr("Degrees") : QStringLiteral("Vector");
    return placementNames().value(part);
}

QVariant PropertyModel::absentData(PropertyRow row, int column, int role) const
{
    switch (role) {
    case AbsentRole:
        return true;
    case Qt::ToolTipRole: {
        const Node node = m_rows.nodeAt(row);
        const bool isKnown = m_rows.hasKnownValue(row);
        QStringList lines{singleLine(node.name()), singleLine(node.shape().type.text()),
                          isKnown ? displayValue(node) : QString()};
        lines << m_rows.textsFor(row).remarks(node)
              << (isKnown ? tr("Not in the save, so the game uses this default.")
                          : tr("Not in the save, so the game uses its default, which is not known here."));
        lines.removeAll(QString());
        return plainToolTip(lines.join(u'\n'));
    }
    case EditedRole:
    case NoteRole:
    case HeadingRole:
    case ResettableRole:
    case EmptySlotRole:
        return false;
    default:
        return nodeData(row, column, role);
    }
}

std::uint32_t PropertyModel::mixedParts(NodeId node) const
{
    return m_rows.narrowing ? m_rows.narrowing->mixedParts(node) : 0;
}

bool PropertyModel::canEdit(PropertyRow row) const
{
    const Node node = m_rows.nodeAt(row);
    if (node && row.kind == PropertyRow::Kind::Absent)
        return isEditable(node);
    if (!node || row.kind != PropertyRow::Kind::Node)
        return node && row.isPlacement();
    if (!isEditable(node))
        return false;
    // Several objects cannot share one name.
    const Node leaf = valueNode(node).primaryLeaf();
    return mixedParts(row.node) == 0 || !leaf || !m_rows.snapshot->objects().dependsOn(leaf);
}

} // namespace sw
