#include "app/gui/editor/details_view.h"

#include "app/gui/values/value_editor.h"
#include "model/items/node_value.h"
#include "model/objects/object_graph.h"
#include "model/objects/torque_statements.h"

#include <QKeyEvent>
#include <QScopedValueRollback>

namespace sw {
namespace {

constexpr std::size_t mostWatchedLists = 24;

std::shared_ptr<const Narrowing> narrowingFor(const Subject& subject, const Tree& tree,
                                              const Progress& progress)
{
    if (!subject.statements)
        return Narrowing::toCommon(tree, subject.nodes, &progress);
    for (const StatementGroup& group : groupStatements(tree.root())) {
        if (group.subject == *subject.statements)
            return Narrowing::toNodes(tree, group.statements);
    }
    return Narrowing::toNodes(tree, {});
}

bool needsOwnNarrowing(const Subject& subject)
{
    return subject.statements || subject.nodes.size() > 1;
}

} // namespace

DetailsView::DetailsView(Session& session, QWidget* parent)
    : TreeView("details", tr("Properties"), {31, 52, 17}, parent)
    , m_session(session)
{
    m_model.show(session.snapshot(), {});
    m_model.setSaved(session.document().saved());
    setModel(&m_model);
    setExpandsOnDoubleClick(false);

    auto* delegate = new DetailsDelegate(this);
    setItemDelegate(delegate);
    // Queued, since each may replace the rows in the middle of the view's handling of the click.
    connect(
        delegate, &ValueDelegate::linkActivated, this, [this](NodeId record) { m_session.reveal(record); },
        Qt::QueuedConnection);
    connect(delegate, &DetailsDelegate::buttonClicked, this,
            [this](RowButton button, const QModelIndex& index) {
                QMetaObject::invokeMethod(
                    this, [this, button, row = QPersistentModelIndex(index)] { pressButton(button, row); },
                    Qt::QueuedConnection);
            });
    connect(
        &m_model, &PropertyModel::editRequested, this,
        [this](const QString& text, const PropertyModel::Change& change) { m_session.edit(text, change); });
    connect(&m_model, &PropertyModel::additionRequested, this,
            [this](const QString& text, const std::function<Result<NodeId>(Editor&)>& add) {
                m_session.editAndReveal(text, add, [this](bool added) {
                    if (added && !currentIndex().data(AbsentRole).toBool()
                        && formOf(m_session.snapshot()->node(currentNode())) != ValueForm::Bool)
                        editCurrent();
                });
            });
    connect(this, &QTreeView::expanded, this,
            [this](const QModelIndex& index) { noteExpansion(index, true); });
    connect(this, &QTreeView::collapsed, this,
            [this](const QModelIndex& index) { noteExpansion(index, false); });
    connect(&session, &Session::stateChanged, this, [this] {
        m_model.setSaved(m_session.document().saved());
        viewport()->update();
    });
    connect(&session, &Session::wasReset, this, [this] {
        m_filter.reset();
        m_model.setSaved(m_session.document().saved());
        setSubject({});
    });
}

void DetailsView::setSubject(const Subject& subject)
{
    const QScopedValueRollback following(m_following, true);
    m_subject = subject;
    m_watchedLists.clear();
    m_absentJob.cancel();
    m_model.show(m_session.snapshot(), {});
    narrow(true);
}

void DetailsView::setFilter(const std::shared_ptr<const Narrowing>& filter)
{
    if (filter == std::exchange(m_filter, filter) || needsOwnNarrowing(m_subject))
        return;
    const QScopedValueRollback following(m_following, true);
    m_model.setNarrowing(m_filter);
    int budget = 400;
    restoreExpansion({}, budget);
}

void DetailsView::followSnapshot()
{
    const QScopedValueRollback following(m_following, true);
    const NodeId first = m_subject.nodes.empty() ? noNode : m_subject.nodes.front();
    std::erase_if(m_subject.nodes, [this](NodeId id) { return !m_session.snapshot()->tree().contains(id); });
    if (m_subject.nodes.empty() || m_subject.nodes.front() != first)
        return setSubject(Subject(m_subject));
    m_model.setSnapshot(m_session.snapshot());
    if (needsOwnNarrowing(m_subject) || m_model.subjects() != m_subject.nodes)
        narrow(m_model.subjects() != m_subject.nodes);
    else
        lookForAbsent();
    viewport()->update();
}

void DetailsView::narrow(bool afresh)
{
    m_narrowJob.cancel();
    if (!needsOwnNarrowing(m_subject))
        return present(m_filter, afresh);
    m_narrowJob.start([subject = m_subject, snapshot = m_session.snapshot()](
                          Progress& progress) { return narrowingFor(subject, snapshot->tree(), progress); },
                      [this, afresh](std::shared_ptr<const Narrowing> narrowing) {
                          present(std::move(narrowing), afresh);
                      });
    m_narrowJob.finishIfQuick();
}

void DetailsView::present(std::shared_ptr<const Narrowing> narrowing, bool afresh)
{
    const QScopedValueRollback following(m_following, true);
    if (!afresh)
        return m_model.setNarrowing(std::move(narrowing));
    m_model.show(m_session.snapshot(), m_subject.nodes, std::move(narrowing));
    if (m_subject.nodes.empty())
        return;
    watchList(m_subject.nodes.front());
    int budget = 400;
    restoreExpansion({}, budget);
    lookForAbsent();
}

void DetailsView::restoreExpansion(const QModelIndex& parent, int& budget)
{
    const int count = m_model.rowCount(parent);
    for (int row = 0; row < count && --budget > 0; ++row) {
        const QModelIndex index = m_model.index(row, 0, parent);
        const PropertyRow item = PropertyModel::rowAt(index);
        const Node node = m_session.snapshot()->node(item.node);
        if (!node || node.isLeaf() || item.kind == PropertyRow::Kind::Absent || item.isPlacement())
            continue;
        const bool leadsToHit =
            m_filter && m_model.rows().narrowing == m_filter && m_filter->childrenOf(item.node) != nullptr;
        const bool isWanted = leadsToHit || m_expansion.value(expansionKey(index), opensByDefault(index));
        if (isWanted) {
            scheduleDelayedItemsLayout();
            expand(index);
            watchList(item.node);
            restoreExpansion(index, budget);
        }
    }
}

bool DetailsView::opensByDefault(const QModelIndex& index) const
{
    const PropertyRow row = PropertyModel::rowAt(index);
    const Node node = m_session.snapshot()->node(row.node);
    if (row.kind != PropertyRow::Kind::Node || node.role() == Role::Header)
        return false;
    if (node.role() == Role::Transform || index.data(HeadingRole).toBool())
        return true;
    // So does the way from a record down to its properties.
    const ObjectGraph& objects = m_session.snapshot()->objects();
    const ObjectIndex object = objects.objectOfRecord(m_subject.nodes.front());
    const NodeId properties = object == noObject ? noNode : objects.object(object).properties;
    for (Node at = properties == noNode ? Node() : m_session.snapshot()->node(properties); at;
         at = at.parent()) {
        if (at.id() == node.id())
            return true;
    }
    return false;
}

QString DetailsView::expansionKey(const QModelIndex& index) const
{
    return index.isValid() ? expansionKey(index.parent()) + u'/' + index.data().toString() : QString();
}

void DetailsView::noteExpansion(const QModelIndex& index, bool expanded)
{
    if (!m_following)
        m_expansion.insert(expansionKey(index), expanded);
    const std::size_t watched = m_watchedLists.size();
    if (expanded)
        watchList(PropertyModel::rowAt(index).node);
    // Whoever opens a map's entry wants to see into its value.
    const Node node = m_session.snapshot()->node(PropertyModel::rowAt(index).node);
    if (const Node value = node.child("value"); expanded && value && node.role() == Role::MapEntry
        && value.kind() == Kind::Struct && formOf(value) == ValueForm::None)
        expand(m_model.indexOf(value.id()));
    if (!m_following && m_watchedLists.size() != watched)
        lookForAbsent();
}

void DetailsView::watchList(NodeId list)
{
    const Node node = m_session.snapshot()->node(list);
    if (node && node.kind() == Kind::Struct && node.shape().resizable
        && std::find(m_watchedLists.begin(), m_watchedLists.end(), list) == m_watchedLists.end())
        m_watchedLists.push_back(list);
}

void DetailsView::lookForAbsent()
{
    if (m_watchedLists.size() > mostWatchedLists)
        m_watchedLists.erase(m_watchedLists.begin() + 2, m_watchedLists.end() - (mostWatchedLists - 2));
    if (m_watchedLists.empty() || needsOwnNarrowing(m_subject))
        return;
    m_absentJob.start([snapshot = m_session.snapshot(),
                       lists = m_watchedLists](Progress&) { return findAbsent(*snapshot, lists); },
                      [this](AbsentLists absent) {
                          const QScopedValueRollback following(m_following, true);
                          m_model.setAbsent(std::move(absent));
                      });
}

bool DetailsView::follow(NodeId node)
{
    const QScopedValueRollback following(m_following, true);
    const QModelIndex index = m_model.indexOf(node);
    if (!index.isValid()) {
        selectionModel()->clear();
        return !m_subject.nodes.empty() && node == m_subject.nodes.front();
    }
    bringIntoView(index);
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    lookForAbsent();
    return true;
}

NodeId DetailsView::currentNode() const
{
    const QModelIndexList rows =
        selectionModel()->isSelected(currentIndex()) ? QModelIndexList{currentIndex()} : selectedRowIndexes();
    return m_model.rows().nodeFor(PropertyModel::rowAt(rows.value(0)));
}

std::vector<NodeId> DetailsView::selectedNodes() const
{
    std::vector<NodeId> nodes;
    for (const QModelIndex& index : selectedRowIndexes()) {
        const PropertyRow row = PropertyModel::rowAt(index);
        const NodeId node = m_model.rows().nodeFor(row);
        if ((row.kind == PropertyRow::Kind::Node || node != row.node)
            && m_session.snapshot()->tree().contains(node))
            nodes.push_back(node);
    }
    return nodes;
}

void DetailsView::editCurrent()
{
    const QModelIndex value = currentIndex().siblingAtColumn(PropertyModel::ValueColumn);
    if (value.data(AbsentRole).toBool())
        return m_model.addAbsent(value);
    if (!value.flags().testFlag(Qt::ItemIsEditable))
        return setExpanded(value.siblingAtColumn(0), !isExpanded(value.siblingAtColumn(0)));
    selectionModel()->setCurrentIndex(value, QItemSelectionModel::NoUpdate);
    QKeyEvent enter(QEvent::KeyPress, Qt::Key_Return, Qt::NoModifier); // A check box flips on it.
    TreeView::edit(value, AllEditTriggers, &enter);
}

QWidget* DetailsView::openEditor() const
{
    for (ValueEditor* editor : viewport()->findChildren<ValueEditor*>()) {
        if (!editor->isHidden())
            return editor;
    }
    return nullptr;
}

void DetailsView::commitEditor()
{
    if (QWidget* editor = openEditor()) {
        commitData(editor);
        closeEditor(editor, QAbstractItemDelegate::NoHint);
    }
}

void DetailsView::pressButton(RowButton button, const QModelIndex& index)
{
    if (!index.isValid())
        return;
    setCurrentIndex(index);
    if (button == RowButton::AddAbsent)
        m_model.addAbsent(index);
    else
        emit buttonClicked(button);
}

void DetailsView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (!isEditing()
        && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_F2 || key == Qt::Key_Space)
        && (event->modifiers() & ~Qt::KeypadModifier) == Qt::NoModifier)
        return editCurrent();
    if (!isEditing() && currentIndex().column() > 0) // Only the first column expands and is searched.
        selectionModel()->setCurrentIndex(currentIndex().siblingAtColumn(0), QItemSelectionModel::NoUpdate);
    TreeView::keyPressEvent(event);
}

void DetailsView::mouseDoubleClickEvent(QMouseEvent* event)
{
    const QModelIndex index = indexAt(event->position().toPoint());
    const QRect cell = visualRect(index);
    const bool isOnValue = index.column() == PropertyModel::ValueColumn
        && (index.flags().testFlag(Qt::ItemIsEditable) || !DetailsDelegate::buttonsIn(cell, index).isEmpty());
    if (isOnValue || !cell.contains(event->position().toPoint()))
        return mousePressEvent(event); // Two quick clicks on a check box or a button are two clicks.
    if (m_model.hasChildren(index.siblingAtColumn(0)))
        setExpanded(index.siblingAtColumn(0), !isExpanded(index.siblingAtColumn(0)));
    else if (!index.data(AbsentRole).toBool())
        editCurrent();
}

bool DetailsView::edit(const QModelIndex& index, EditTrigger trigger, QEvent* event)
{
    const auto* mouse = event != nullptr && event->type() == QEvent::MouseButtonRelease
        ? static_cast<QMouseEvent*>(event)
        : nullptr;
    const bool isPlainClick =
        mouse != nullptr && mouse->button() == Qt::LeftButton && mouse->modifiers() == Qt::NoModifier;
    return TreeView::edit(index, isPlainClick ? AllEditTriggers : trigger, event);
}

} // namespace sw
