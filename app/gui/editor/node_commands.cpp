#include "app/gui/editor/node_commands.h"

#include "app/gui/dialogs/name_dialogs.h"
#include "app/gui/editor/targets.h"
#include "app/gui/workspace/question.h"
#include "model/base/plural.h"
#include "model/items/node_text.h"
#include "model/items/node_value.h"
#include "model/items/revert.h"
#include "model/titles/short_value.h"
#include "model/verbs/defaults.h"
#include "model/verbs/verbs.h"

namespace sw {
namespace {

Result<NodeId> addNewMember(Editor& editor, NodeId list, const NewProperty& wanted)
{
    if (wanted.known) {
        const Result<NodeId> added = verbs::putAbsent(editor, list, *wanted.known);
        if (added && !wanted.value.empty())
            SW_TRY(verbs::set(editor, *added, wanted.value));
        return added;
    }
    switch (wanted.kind) {
    case NewProperty::Kind::ScriptObject:
        return insertObject(editor, list, Editor::atEnd,
                            {.name = wanted.name, .type = {"Object", {{wanted.value}}}});
    case NewProperty::Kind::ScriptCall:
        return editor.insert(list, Editor::atEnd, {.name = wanted.name, .type = {"Call"}});
    default:
        return verbs::add(editor, list, wanted.name,
                          wanted.value.empty() ? std::nullopt : std::optional<std::string_view>(wanted.value),
                          wanted.type);
    }
}

/// The first cell at or below `row` that takes typing.
QModelIndex firstFieldAt(const QModelIndex& row, int depth)
{
    constexpr int mostRowsTried = 16;
    const QModelIndex cell = row.siblingAtColumn(PropertyModel::ValueColumn);
    const Node node = cell.data(NodeRole).value<NodeRef>().node();
    // An entry's row edits its value, but the key comes first. Picking a table's row brings the table along.
    const bool givesWay = node
        && (node.role() == Role::MapEntry || formOf(node) == ValueForm::Bool
            || (node.name() == "DataTable" && node.parent().child("RowName")));
    if (cell.flags().testFlag(Qt::ItemIsEditable) && !givesWay)
        return cell;
    for (int below = 0; depth > 0 && below < std::min(row.model()->rowCount(row), mostRowsTried); ++below) {
        if (const QModelIndex found = firstFieldAt(row.model()->index(below, 0, row), depth - 1);
            found.isValid())
            return found;
    }
    return {};
}

} // namespace

NodeCommands::NodeCommands(DocumentPage& page)
    : QObject(&page)
    , m_page(page)
    , m_session(page.session())
{
    connect(&m_session, &Session::snapshotChanged, &m_job, &Job::cancel);
    connect(&page, &DocumentPage::selectionChanged, &m_job, &Job::cancel);
    connect(&page.details(), &DetailsView::buttonClicked, this, [this](RowButton button) {
        if (button == RowButton::Pick)
            pickTarget();
        else if (button == RowButton::Append)
            add();
        else if (button == RowButton::Revert)
            revert();
        else if (const std::optional<Error>& note = current().shape().note;
                 note && !m_session.revealPlace(*note))
            m_session.showBanner({"note", Tone::Warning, describeAsSentence(*note)});
    });
}

bool NodeCommands::isMovable(const Node& node)
{
    return node && node.parent() && node.parent().shape().resizable && !node.shape().pinned;
}

Node NodeCommands::selected() const
{
    return m_session.selectedNodes().empty() ? Node() : snapshot().node(m_session.selectedNodes().front());
}

bool NodeCommands::isObject(const Node& node) const
{
    return node && snapshot().objects().objectOfRecord(node.id()) != noObject;
}

const FormatTraits& NodeCommands::traits() const
{
    return snapshot().save().info.traits;
}

bool NodeCommands::isShared() const
{
    return m_session.selectedObjects().size() > 1 && !isObject(selected());
}

QString NodeCommands::label() const
{
    if (const std::size_t count = m_session.selectedNodes().size(); count > 1)
        return isObject(selected()) ? objectCountText(count) : Plural::tr("%Ln rows", nullptr, count);
    const ObjectGraph& objects = snapshot().objects();
    return isObject(selected()) ? objectLabel(objects.object(objects.objectOfRecord(selected().id())))
                                : displayName(selected());
}

Node NodeCommands::container() const
{
    const ObjectGraph& objects = snapshot().objects();
    for (Node node = current(); node; node = node.parent()) {
        if (const ObjectIndex object = objects.objectOfRecord(node.id());
            object != noObject && objects.object(object).properties != noNode) {
            const Node properties = snapshot().node(objects.object(object).properties);
            return properties.shape().resizable ? properties : Node();
        }
        if (tagList(valueNode(node)))
            return valueNode(node);
        if (node.parent() && tagList(node.parent()))
            continue;
        const Node holder = node.role() == Role::MapEntry && node == current() ? valueNode(node) : node;
        if (holder.shape().resizable && holder.role() != Role::Transform)
            return holder;
    }
    return {};
}

bool NodeCommands::canAdd() const
{
    return static_cast<bool>(container());
}

void NodeCommands::add()
{
    const Node list = container();
    if (!list)
        return;
    if (tagList(list)) { // A blank tag would be none, so the tree of tags opens.
        const Node row =
            list.parent().role() == Role::MapEntry && current() == list.parent() ? current() : list;
        m_session.reveal(row.id());
        return openCurrent();
    }
    if (!list.shape().isSequence())
        return addProperty(list);
    m_session.editAndReveal(
        m_session.snapshot(), tr("Add to %1").arg(displayName(list)),
        [lists = Targets(m_page, {list.id()})](Editor& editor) {
            return lists.addToEach(editor, [&](NodeId id) { return verbs::append(editor, id); });
        },
        [this](bool added) {
            if (added)
                openCurrent();
        });
}

void NodeCommands::openCurrent()
{
    DetailsView& view = m_page.details();
    const QModelIndex row = view.currentIndex().siblingAtColumn(0);
    if (!row.isValid() || !view.selectionModel()->isSelected(row) || isShared())
        return;
    const QModelIndex field = firstFieldAt(row, 3);
    if (field.siblingAtColumn(0) != row)
        view.expand(row);
    if (!field.isValid())
        return;
    view.bringIntoView(field.siblingAtColumn(0));
    view.selectionModel()->setCurrentIndex(field, QItemSelectionModel::NoUpdate);
    static_cast<QAbstractItemView&>(view).edit(field);
}

void NodeCommands::addProperty(const Node& list)
{
    const SnapshotPtr source = m_session.snapshot();
    const Targets lists(m_page, {list.id()});
    const NewPropertyPlace place = !traits().hasFreeMembers ? NewPropertyPlace::Properties
        : list.parent()                                     ? NewPropertyPlace::ScriptObject
                                                            : NewPropertyPlace::Script;
    const std::optional<NewProperty> wanted = askForNewProperty(&m_page, place, {source, list.id()});
    if (!wanted)
        return;
    m_session.editAndReveal(
        source, tr("Add %1").arg(singleLine(wanted->name)),
        [lists, wanted](Editor& editor) {
            return lists.addToEach(editor, [&](NodeId id) { return addNewMember(editor, id, *wanted); });
        },
        [this, needsValue = place == NewPropertyPlace::Properties && wanted->value.empty()](bool added) {
            if (added && needsValue)
                openCurrent();
        });
}

bool NodeCommands::canDuplicate() const
{
    const Node node = selected();
    return isMovable(node) && !isShared() && (node.parent().shape().isSequence() || traits().hasFreeMembers);
}

void NodeCommands::duplicate()
{
    m_session.editAndReveal(m_session.snapshot(), tr("Duplicate %1").arg(label()),
                            [nodes = m_session.selectedNodes()](Editor& editor) -> Result<NodeId> {
                                NodeId last = noNode;
                                for (const NodeId id : nodes) {
                                    const Result<NodeId> copy = verbs::duplicate(editor, id);
                                    SW_TRY(copy);
                                    last = *copy;
                                }
                                return last;
                            });
}

bool NodeCommands::canShift(int by) const
{
    const Node node = selected();
    if (m_session.selectedNodes().size() != 1 || !isMovable(node) || isShared())
        return false;
    const std::uint32_t row = node.row() + by;
    return row < node.parent().childCount() && isMovable(node.parent().child(row));
}

void NodeCommands::shift(int by)
{
    m_session.edit(m_session.snapshot(), tr("Move %1").arg(label()),
                   [id = selected().id(), by](Editor& editor) -> Status {
                       const Node node = editor.tree().contains(id) ? editor.node(id) : Node();
                       return node && node.row() + by < node.parent().childCount()
                           ? verbs::move(editor, id, node.row() + by)
                           : Status();
                   });
}

bool NodeCommands::canRevert() const
{
    return selected()
        && (m_session.selectedNodes().size() > 1 || isShared()
                ? m_session.document().isModified()
                : isEdited(selected(), *m_session.document().saved()));
}

void NodeCommands::revert()
{
    if (!selected())
        return;
    m_session.edit(m_session.snapshot(), tr("Revert %1").arg(label()),
                   [rows = Targets(m_page, m_session.selectedNodes()),
                    saved = m_session.document().saved()](Editor& editor) {
                       return rows.changeEach(editor,
                                              [&](NodeId id) { return revertSoundly(editor, id, *saved); });
                   });
}

} // namespace sw
