#include "model/items/property_model.h"

#include "model/base/text.h"
#include "model/items/node_value.h"
#include "model/objects/placement.h"
#include "model/verbs/verbs.h"
#include "serialization/path/path.h"

namespace sw {
namespace {

Status setPlacementPart(Editor& editor, NodeId transform, int part, const QStringList& typed)
{
    const Node node = editor.node(transform);
    Triple numbers = placementPartOf(node, part);
    for (int axis = 0; axis < 3; ++axis) {
        if (typed.value(axis).isEmpty())
            continue;
        const Result<double> number = asDouble(toStdString(typed[axis]));
        if (!number)
            return errorAt(node, number.error().message);
        numbers[axis] = *number;
    }
    return (part == 0 ? setLocation : part == 1 ? setRotation : setScale)(editor, transform, numbers);
}

} // namespace

std::function<std::vector<NodeId>(const Tree&)> PropertyModel::counterpartsOf(NodeId node) const
{
    return [subjects = m_subjects, node](const Tree& tree) {
        std::vector<NodeId> found;
        if (!tree.contains(node))
            return found;
        found.push_back(node);
        for (std::size_t i = 1; i < subjects.size(); ++i) {
            const Node other = tree.contains(subjects[i])
                ? counterpartOf(tree.node(node), tree.node(subjects.front()), tree.node(subjects[i]))
                : Node();
            if (other)
                found.push_back(other.id());
        }
        return found;
    };
}

bool PropertyModel::setData(const QModelIndex& index, const QVariant& typed, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    const PropertyRow row = rowAt(index);
    const QString name = index.siblingAtColumn(NameColumn).data().toString();
    if (row.kind == PropertyRow::Kind::Absent) {
        const AbsentRoute route(*m_rows.snapshot, m_rows.nodeAt(row));
        emit editRequested(tr("Set %1").arg(name), [route, typed](Editor& editor) {
            return editor.together([&]() -> Status {
                const Result<NodeId> added = route.add(editor, true);
                SW_TRY(added);
                return applyTyped(editor, *added, typed);
            });
        });
        return true;
    }
    emit editRequested(
        tr("Set %1").arg(name), [row, typed, targets = counterpartsOf(row.node)](Editor& editor) -> Status {
            for (const NodeId target : targets(editor.tree())) {
                SW_TRY(row.isPlacement()
                           ? setPlacementPart(editor, target, row.placementPart(), typed.toStringList())
                           : applyTyped(editor, target, typed));
            }
            return {};
        });
    return true;
}

void PropertyModel::addAbsent(const QModelIndex& index)
{
    const PropertyRow row = rowAt(index);
    if (row.kind != PropertyRow::Kind::Absent)
        return;
    const Node standIn = m_rows.nodeAt(row);
    const bool appends = standIn.shape().isSequence() && standIn.shape().resizable;
    const QString name = index.siblingAtColumn(NameColumn).data().toString();
    emit additionRequested((appends ? tr("Add to %1") : tr("Add %1")).arg(name),
                           [route = AbsentRoute(*m_rows.snapshot, standIn), appends](Editor& editor) {
                               const Result<NodeId> added = route.add(editor, false);
                               return added && appends ? verbs::append(editor, *added) : added;
                           });
}

} // namespace sw
