#include "app/gui/editor/details_view.h"

#include "model/graph/torque_statements.h"
#include "model/items/node_value.h"

#include <QScopedValueRollback>

namespace sw {
namespace {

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

} // namespace

DetailsView::DetailsView(Session& session, QWidget* parent)
    : TreeView("details", tr("Properties"), {31, 52, 17}, parent)
    , m_session(session)
{
    m_model.show(session.snapshot(), {});
    m_model.setSaved(session.document().saved());
    setModel(&m_model);
    setExpandsOnDoubleClick(false);
    offerSorting();
    connect(this, &TreeView::sortChanged, this, [this](int column, Qt::SortOrder order) {
        const QScopedValueRollback following(m_following, true);
        m_model.sort(column, order);
    });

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
    connect(&m_model, &PropertyModel::editRequested, this,
            [this](const QString& text, const PropertyModel::Change& change) {
                m_session.edit(m_model.rows().snapshot, text, change);
            });
    connect(&m_model, &PropertyModel::additionRequested, this,
            [this](const QString& text, const std::function<Result<NodeId>(Editor&)>& add) {
                m_session.editAndReveal(m_model.rows().snapshot, text, add, [this](bool added) {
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
        dropFinder();
        m_model.setSaved(m_session.document().saved());
        setSubject({});
    });
}

DetailsView::~DetailsView()
{
    dropFinder();
}

void DetailsView::setSubject(const Subject& subject)
{
    const QScopedValueRollback following(m_following, true);
    m_subject = subject;
    m_openBranches.clear();
    m_refineJob.cancel();
    m_model.show(m_session.snapshot(), {});
    narrow(true);
}

void DetailsView::setFilter(const std::shared_ptr<const Narrowing>& filter)
{
    if (filter == std::exchange(m_filter, filter) || m_subject.isNarrowed())
        return;
    present(m_filter, false);
    restoreExpansion({}, m_filter != nullptr);
    if (m_hasNewBranches)
        refine();
}

void DetailsView::setOwnFilter(const PropertyFilter& filter)
{
    m_ownFilter = filter;
    m_opensHits = true;
    refine();
    m_refineJob.finishIfQuick();
    if (!filter.isActive() && currentIndex().isValid())
        bringIntoView(currentIndex());
}

void DetailsView::pickFirstMatch()
{
    QModelIndex index = m_model.index(0, 0);
    const Narrowing* narrowing = m_model.rows().narrowing.get();
    while (narrowing != nullptr && isExpanded(index) && m_model.hasChildren(index)
           && narrowing->childrenOf(PropertyModel::rowAt(index).node) != nullptr)
        index = m_model.index(0, 0, index);
    setCurrentIndex(index);
}

void DetailsView::followSnapshot()
{
    const QScopedValueRollback following(m_following, true);
    const NodeId first = m_subject.nodes.empty() ? noNode : m_subject.nodes.front();
    std::erase_if(m_subject.nodes, [this](NodeId id) { return !m_session.snapshot()->tree().contains(id); });
    if (m_subject.nodes.empty() || m_subject.nodes.front() != first)
        return setSubject(Subject(m_subject));
    m_model.setSnapshot(m_session.snapshot());
    if (m_subject.isNarrowed() || m_model.subjects() != m_subject.nodes)
        narrow(m_model.subjects() != m_subject.nodes);
    else
        refine();
    m_refineJob.finishIfQuick();
    viewport()->update();
}

void DetailsView::narrow(bool afresh)
{
    m_narrowJob.cancel();
    if (!m_subject.isNarrowed())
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
    m_base = std::move(narrowing);
    if (afresh) {
        m_model.show(m_session.snapshot(), m_subject.nodes, m_base);
        if (m_subject.nodes.empty())
            return;
        m_opensHits = true;
        noteOpen(m_subject.nodes.front());
        restoreExpansion({}, m_base && m_base == m_filter);
    } else if (!m_ownFilter.isActive()) {
        m_model.setNarrowing(m_base);
    }
    refine();
    if (afresh)
        m_refineJob.finishIfQuick();
}

void DetailsView::dropFinder()
{
    m_refineJob.cancel();
    if (m_finder)
        m_finder->abandon();
    Job::release(std::move(m_finder));
}

void DetailsView::refine()
{
    m_hasNewBranches = false;
    const SnapshotPtr& snapshot = m_model.rows().snapshot;
    const NodeId root = m_model.rows().root;
    if (root == noNode)
        return;
    if (!m_finder || !m_finder->suits(*snapshot, m_openBranches)) {
        dropFinder();
        m_finder = std::make_shared<AbsentFinder>(*snapshot);
    }
    m_refineJob.start(
        [snapshot, root, base = m_base, filter = m_ownFilter, finder = m_finder,
         branches = m_subject.isNarrowed() ? std::vector<NodeId>() : m_openBranches](Progress& progress) {
            AbsentLists absent = finder->find(branches);
            std::shared_ptr<const Narrowing> narrowing = filter.isActive()
                ? WordFilter(*snapshot, filter, &progress).narrow(root, base.get(), absent)
                : base;
            return std::pair(std::move(absent), std::move(narrowing));
        },
        [this](auto refined) { showRefined(std::move(refined.first), std::move(refined.second)); });
}

void DetailsView::showRefined(AbsentLists absent, std::shared_ptr<const Narrowing> narrowing)
{
    const QScopedValueRollback following(m_following, true);
    m_model.setAbsent(std::move(absent), std::move(narrowing));
    restoreExpansion({}, std::exchange(m_opensHits, false) && !m_ownFilter.words.trimmed().isEmpty());
    if (m_hasNewBranches)
        refine();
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
    if (m_hasNewBranches)
        refine();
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
        if ((row.kind == PropertyRow::Kind::Node || (row.isPlacement() && node != row.node))
            && m_session.snapshot()->tree().contains(node))
            nodes.push_back(node);
    }
    return nodes;
}

} // namespace sw
