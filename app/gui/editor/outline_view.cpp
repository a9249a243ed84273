#include "app/gui/editor/outline_view.h"

#include "app/gui/views/icon_delegate.h"
#include "model/items/outline_filter.h"

#include <QScopedValueRollback>

namespace sw {
namespace {

bool onlyHoldsOthers(const Outline::Item& item, const ObjectGraph& objects)
{
    if (item.kind != Outline::Kind::Object)
        return item.kind == Outline::Kind::Section || item.kind == Outline::Kind::Holder;
    return item.object >= objects.savedCount() || objects.object(item.object).kind == ObjectKind::Group;
}

} // namespace

OutlineView::OutlineView(Session& session, QWidget* parent)
    : TreeView("outline", tr("Objects"), {62, 38}, parent)
    , m_session(session)
{
    setModel(&m_model);
    setItemDelegate(new IconDelegate(Tone::Muted, this));
    offerSorting();
    connect(this, &TreeView::sortChanged, this, [this](int column, Qt::SortOrder order) {
        m_sort = {column, order == Qt::DescendingOrder};
        rebuild();
    });
    const auto showFile = [this] {
        m_model.setFile(m_session.title(), m_session.document().saved());
        viewport()->update();
    };
    showFile();
    connect(&session, &Session::stateChanged, this, showFile);
    connect(&session, &Session::wasReset, this, [this, showFile] {
        const QScopedValueRollback following(m_following, true);
        m_model.setOutline(nullptr);
        m_followed = {};
        m_isFresh = true;
        showFile();
    });
    connect(&session, &Session::filterChanged, this, [this] {
        m_isFresh = true;
        rebuild();
    });
    connect(this, &TreeView::picked, this, [this] { m_followed = selectedSubject(); });
}

void OutlineView::setGrouping(Grouping grouping)
{
    if (grouping == std::exchange(m_grouping, grouping))
        return;
    m_isFresh = true;
    rebuild();
}

void OutlineView::setWords(const QString& words)
{
    if (words.simplified() == std::exchange(m_words, words.simplified()))
        return;
    m_isFresh = true;
    rebuild();
}

void OutlineView::pickFirstMatch()
{
    if (!m_model.outline())
        return;
    const Outline& outline = *m_model.outline();
    const std::vector<Outline::Item>& items = outline.items();
    const Narrowing* narrowing = outline.narrowing().get();
    // The first row is the file, which is a match only when nothing else is.
    Outline::Index index = items[Outline::top].childCount > 1 && narrowing != nullptr ? 2 : 1;
    const auto isOnlyTheWay = [&](const Outline::Item& item) {
        const bool holdsHit = item.kind == Outline::Kind::Object && item.node != noNode
            && (narrowing->placeOf(item.node) != nullptr
                && (narrowing->childrenOf(item.node) == nullptr
                    || !outline.snapshot().save().info.traits.nestsObjects));
        return item.childCount > 0 && !holdsHit;
    };
    while (narrowing != nullptr && isOnlyTheWay(items[index]))
        index = items[index].firstChild;
    bringIntoView(m_model.indexOfItem(index));
    setCurrentIndex(m_model.indexOfItem(index));
}

void OutlineView::rebuild()
{
    m_job.start(
        [snapshot = m_session.snapshot(), grouping = m_grouping, filter = m_session.filter(), words = m_words,
         sort = m_sort](Progress& progress) {
            if (words.isEmpty())
                return std::make_shared<const Outline>(snapshot, grouping, filter ? &filter->nodes : nullptr,
                                                       sort);
            const std::vector<NodeId> hits = filterOutline(snapshot, words, &progress);
            return progress.cancelled() ? nullptr
                                        : std::make_shared<const Outline>(snapshot, grouping, &hits, sort);
        },
        [this](std::shared_ptr<const Outline> outline) { adopt(std::move(outline)); });
    m_job.finishIfQuick();
}

void OutlineView::adopt(std::shared_ptr<const Outline> outline)
{
    const QScopedValueRollback following(m_following, true);
    std::shared_ptr<const Outline> previous = m_model.outline();
    if (m_followed.nodes.size() > 1 && previous && previous->items() != outline->items())
        selectionModel()->clearSelection(); // Carrying each selected row over would cost more.
    m_model.setOutline(std::move(outline));
    if (std::exchange(m_isFresh, false)) {
        expandSensibly();
        selectionModel()->clearSelection();
    }
    follow(m_followed);
    viewport()->update();
    emit rebuilt();
    Job::release(std::move(previous));
}

void OutlineView::expandSensibly()
{
    // Level by level, for as long as the result can be taken in at a glance.
    const Outline& outline = *m_model.outline();
    const std::vector<Outline::Item>& items = outline.items();
    const bool isFiltered = outline.narrowing() != nullptr;
    const std::size_t mostRows = isFiltered ? 2000 : 40;
    const bool hasFewTopRows = items[Outline::top].childCount <= 3;
    std::size_t rows = 0;
    scheduleDelayedItemsLayout();
    for (Outline::Index index = 1; index < items.size() && rows < mostRows; ++index) {
        const Outline::Item& item = items[index];
        if (item.childCount == 0
            || !(isFiltered || items.size() <= mostRows
                 || onlyHoldsOthers(item, outline.snapshot().objects())))
            continue;
        const bool isOnlyWay = hasFewTopRows && item.parent == Outline::top && item.childCount <= 50'000;
        const bool isMinorLevel = !isFiltered && !hasFewTopRows && item.kind == Outline::Kind::Object
            && items[Outline::top].childCount > mostRows;
        if (index == 1 || isOnlyWay || (!isMinorLevel && rows + item.childCount <= mostRows)) {
            rows += item.childCount;
            expand(m_model.indexOfItem(index));
        }
    }
}

Subject OutlineView::subjectOf(const Outline::Item& item) const
{
    const Outline& outline = *m_model.outline();
    if (item.kind == Outline::Kind::Statements)
        return {{outline.snapshot().root().id()}, outline.subjectOf(item)};
    Subject subject;
    if (item.node != noNode)
        subject.nodes.push_back(item.node);
    for (std::uint32_t row = 0; item.kind == Outline::Kind::Class && row < item.childCount; ++row)
        subject.nodes.push_back(outline.items()[item.firstChild + row].node);
    return subject;
}

Subject OutlineView::selectedSubject() const
{
    Subject objects;
    Subject section;
    for (const QModelIndex& index : selectedRowIndexes()) {
        const Outline::Item& item = m_model.itemAt(index);
        const bool isCovered = item.parent != Outline::top && m_grouping == Grouping::ByClass
            && selectionModel()->isSelected(index.parent());
        if (item.kind != Outline::Kind::Object && item.kind != Outline::Kind::Class) {
            section = subjectOf(item);
        } else if (!isCovered) {
            const std::vector<NodeId> records = subjectOf(item).nodes;
            objects.nodes.insert(objects.nodes.end(), records.begin(), records.end());
        }
    }
    return objects.nodes.empty() ? section : objects;
}

Subject OutlineView::subjectHolding(const Node& node) const
{
    const Outline* outline = m_model.outline().get();
    const Outline::Index section = outline != nullptr ? outline->sectionHolding(node) : Outline::top;
    return section == Outline::top ? Subject{{node.tree().root().id()}}
                                   : subjectOf(outline->items()[section]);
}

QItemSelection OutlineView::selectionFor(const Subject& subject) const
{
    const Outline& outline = *m_model.outline();
    const std::vector<Outline::Item>& items = outline.items();
    std::vector<Outline::Index> found;
    if (subject.statements) {
        const Outline::Item& file = items[1];
        for (Outline::Index index = file.firstChild; index < file.firstChild + file.childCount; ++index) {
            if (subjectOf(items[index]) == subject)
                found.push_back(index);
        }
    } else {
        for (const NodeId node : subject.nodes)
            found.push_back(outline.find(node));
    }
    std::erase(found, Outline::top);
    std::sort(found.begin(), found.end());

    QItemSelection selection;
    for (std::size_t first = 0, last = 0; first < found.size(); first = last = last + 1) {
        while (last + 1 < found.size() && found[last + 1] == found[last] + 1
               && items[found[last + 1]].parent == items[found[first]].parent)
            ++last;
        selection.append(
            {m_model.indexOfItem(found[first]), m_model.indexOfItem(found[last], OutlineModel::ClassColumn)});
    }
    return selection;
}

void OutlineView::follow(const Subject& subject)
{
    m_followed = subject;
    if (!m_model.outline() || selectedSubject() == subject)
        return;
    const QScopedValueRollback following(m_following, true);
    const QItemSelection selection = selectionFor(subject);
    selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    if (selection.isEmpty())
        return;
    bringIntoView(selection.front().topLeft());
    selectionModel()->setCurrentIndex(selection.front().topLeft(), QItemSelectionModel::NoUpdate);
}

} // namespace sw
