#include "model/diff/transfer.h"

#include "model/objects/object_edits.h"

#include <algorithm>

namespace sw {
namespace {

bool changesPlace(const Pairing& pairing)
{
    return pairing.isChange() && (pairing.moved || !pairing.has(Side::Before) || !pairing.has(Side::After));
}

void queueChanges(Transfer& transfer, const Diff& diff, const Pairing& pairing, Side to)
{
    if (!pairing.differs())
        return;
    const Node source = diff.node(pairing, opposite(to));
    const Node target = diff.node(pairing, to);
    if (!target || !source) {
        if (pairing.isChange() && source)
            transfer.add(source);
        else if (pairing.isChange())
            transfer.remove(target, diff.node(*pairing.parent, opposite(to)));
        return forEachArrival(pairing,
                              [&](const Pairing& arrival) { queueChanges(transfer, diff, arrival, to); });
    }
    if (pairing.moved)
        transfer.move(source, target);
    if (pairing.difference == Difference::Name)
        transfer.rename(source, target);
    if (isIndivisible(diff, pairing))
        return transfer.overwrite(source, target);
    for (const Pairing& child : pairing.children)
        queueChanges(transfer, diff, child, to);
}

} // namespace

Transfer::Transfer(Editor& editor, const Snapshot& source, Counterpart counterpart)
    : m_editor(editor)
    , m_source(source)
    , m_counterpart(std::move(counterpart))
    , m_names(source, editor.base(), m_counterpart)
{
}

/// An index link is not copied: its number is worked out at the end.
bool Transfer::takeLink(const Node& field, const Snapshot& owner, const Node& sourceRecord)
{
    if (!sourceRecord || field.kind() != Kind::Integer || !owner.objects().indexLink(field))
        return false;
    const Node record = m_counterpart(sourceRecord);
    if (!record || !IndexedList::of(m_source.objects(), sourceRecord.parent()))
        return false;
    noteLinks(record.parent());
    if (!m_indexedLists.contains(record.parent().id()))
        return false;
    m_relinked.push_back(sourceRecord);
    m_names.takePlaceOf(sourceRecord);
    return true;
}

void Transfer::overwrite(const Node& source, const Node& target)
{
    if (takeLink(source, m_source, source.parent()))
        return;
    m_names.noteCopied(source);
    m_overwrites.push_back({source, target.id()});
}

void Transfer::add(const Node& source)
{
    if (!takeLink(source, m_source, source.parent()) && m_queued.insert(source.id()).second)
        m_placements.push_back({source, noNode});
}

void Transfer::move(const Node& source, const Node& target)
{
    if (m_counterpart(source.parent()) != target.parent())
        return relocate(source);
    m_placements.push_back({source, target.id()});
    m_unplaced.insert(target.id());
}

void Transfer::remove(const Node& target, const Node& sourceParent)
{
    if (!takeLink(target, m_editor.base(), sourceParent))
        m_removals.push_back(target.id());
}

/// Takes along its outers and children that the source also has elsewhere, and adds the lists they go to.
void Transfer::relocate(const Node& sourceRecord)
{
    const ObjectGraph& graph = m_source.objects();
    ObjectIndex top = graph.objectOfRecord(sourceRecord.id());
    if (top == noObject || m_relocations.contains(sourceRecord.id()))
        return;
    while (graph.object(top).outer < graph.savedCount())
        top = graph.object(top).outer;
    for (std::vector<ObjectIndex> family{top}; !family.empty();) {
        const ObjectIndex member = family.back();
        family.pop_back();
        family.insert(family.end(), graph.children(member).begin(), graph.children(member).end());
        const Node source = m_source.node(graph.object(member).record);
        const Node target = m_counterpart(source);
        if (!target || m_counterpart(source.parent()) == target.parent()
            || !m_relocations.emplace(source.id(), target.id()).second)
            continue;
        m_names.takePlaceOf(source);
        Node missing = source;
        while (!m_counterpart(missing.parent()))
            missing = missing.parent();
        add(missing);
    }
}

void Transfer::relocateThoseIn(const Node& added)
{
    walk(added, [&](const Node& node) {
        if (node.isLeaf() || node.shape().isPacked())
            return false;
        const bool isThere =
            node != added && m_source.objects().objectOfRecord(node.id()) != noObject && m_counterpart(node);
        if (isThere)
            relocate(node);
        return !isThere;
    });
}

/// A list that goes must not take with it the objects that the source has elsewhere.
void Transfer::relocateThoseFrom(std::span<const NodeId> removed)
{
    const ObjectGraph& graph = m_editor.base().objects();
    std::set<NodeId> held;
    for (const NodeId id : removed) {
        walk(m_editor.base().node(id), [&](const Node& node) {
            if (node.id() != id && graph.objectOfRecord(node.id()) != noObject)
                held.insert(node.id());
            return !node.shape().isPacked();
        });
    }
    if (held.empty())
        return;
    for (const SavedObject& object : m_source.objects().objects().first(m_source.objects().savedCount())) {
        if (const Node source = m_source.node(object.record); held.contains(m_counterpart(source).id()))
            relocate(source);
    }
}

void Transfer::planRelocations()
{
    relocateThoseFrom(m_removals);
    // NOLINTNEXTLINE(modernize-loop-convert): a relocation adds placements.
    for (std::size_t at = 0; at < m_placements.size(); ++at) {
        if (const Item item = m_placements[at];
            item.target == noNode && !m_relocations.contains(item.source.id()))
            relocateThoseIn(item.source);
    }
    std::set<NodeId> holders;
    for (const auto& [source, target] : m_relocations) {
        for (Node at = m_editor.base().node(target).parent(); at;)
            at = holders.insert(at.id()).second ? at.parent() : Node();
    }
    std::erase_if(m_removals, [&](NodeId id) {
        if (holders.contains(id))
            m_lastRemovals.push_back(id);
        return holders.contains(id);
    });
}

/// The node that was added for a source, by itself or with an ancestor.
NodeId Transfer::copyOf(const Node& source) const
{
    if (const auto added = m_added.find(source.id()); added != m_added.end())
        return added->second;
    const Node parent = source.parent() ? m_editor.node(copyOf(source.parent())) : Node();
    if (!parent)
        return noNode;
    return (parent.shape().isSequence() || source.name().empty() ? parent.child(source.row())
                                                                 : parent.child(source.name()))
        .id();
}

/// Each relocating object was edited at its old place, and the source's record holds its new one. Now it
/// takes that place.
Status Transfer::finishRelocations()
{
    std::vector<NodeId> old = std::move(m_lastRemovals);
    std::vector<std::pair<NodeId, NodeId>> arrived;
    for (const auto& [sourceId, target] : m_relocations) {
        const Node source = m_source.node(sourceId);
        const NodeId copy = copyOf(source);
        if (copy == noNode || !m_editor.tree().contains(target))
            continue;
        Value value = valueOf(m_editor.node(target));
        if (const std::optional<IndexedList> list = IndexedList::of(m_source.objects(), source.parent())) {
            std::erase_if(value.children, [&](const Value& field) { return field.name == list->linkName(); });
            if (const Node link = list->linkOf(source))
                value.children.insert(value.children.begin()
                                          + std::min<std::ptrdiff_t>(link.row(), std::ssize(value.children)),
                                      valueOf(link));
        }
        SW_TRY(m_editor.assign(copy, value));
        arrived.emplace_back(sourceId, copy);
        old.push_back(target);
    }
    m_relocations.clear();
    m_added.insert(arrived.begin(), arrived.end());
    return removeWithParallelEntries(std::move(old));
}

Status Transfer::removeWithParallelEntries(std::vector<NodeId> ids)
{
    std::erase_if(ids, [this](NodeId id) { return !m_editor.tree().contains(id); });
    std::vector<NodeId> entries;
    for (const NodeId id : ids) {
        const Node record = m_editor.node(id);
        if (const auto list = m_indexedLists.find(record.parent().id()); list != m_indexedLists.end()) {
            for (const NodeId parallel : list->second.parallel()) {
                if (m_editor.node(parallel).childCount() == record.parent().childCount())
                    entries.push_back(m_editor.node(parallel).child(record.row()).id());
            }
        }
    }
    ids.insert(ids.end(), entries.begin(), entries.end());
    return m_editor.remove(ids);
}

NodeId Transfer::targetOf(const Node& source) const
{
    const auto added = m_added.find(source.id());
    const NodeId id = added != m_added.end() ? added->second : m_counterpart(source).id();
    return id != noNode && m_editor.tree().contains(id) ? id : noNode;
}

void Transfer::noteLinks(const Node& list)
{
    const ObjectGraph& graph = m_editor.base().objects();
    if (!list || m_indexedLists.contains(list.id()))
        return;
    const std::optional<IndexedList> indexed = IndexedList::of(graph, list);
    if (!indexed)
        return;
    m_indexedLists.emplace(list.id(), *indexed);
    for (const Node& record : list.children()) {
        if (const Node outer = indexed->outerOf(record); outer && hasIndexedOuter(graph, record))
            m_outers[record.id()] = outer.id();
    }
}

Status Transfer::run()
{
    planRelocations();
    // Records and external outers are siblings, and a shift in either changes what the numbers mean.
    std::set<NodeId> scopes;
    const auto noteScopeOf = [&](const Node& list) {
        if (list && m_editor.base().objects().isRecordList(list.id())
            && scopes.insert(list.parent().id()).second) {
            for (const Node& sibling : list.parent().children())
                noteLinks(sibling);
        }
    };
    for (const Item& item : m_placements)
        noteScopeOf(m_counterpart(item.source.parent()));
    for (const NodeId id : m_removals)
        noteScopeOf(m_editor.base().node(id).parent());
    for (const auto& [source, target] : m_relocations)
        noteScopeOf(m_editor.base().node(target).parent());

    // Each is placed after the one before it.
    std::stable_sort(m_placements.begin(), m_placements.end(),
                     [](const Item& a, const Item& b) { return a.source.row() < b.source.row(); });
    SW_TRY(runRemovals());
    for (const Item& item : m_renames)
        SW_TRY(m_editor.rename(item.target, item.source.name()));
    SW_TRY(m_editor.together([this]() -> Status {
        SW_TRY(m_names.updateReferences(m_editor));
        for (const Item& item : m_overwrites)
            SW_TRY(runOverwrite(item));
        for (const Item& item : m_placements)
            SW_TRY(place(item));
        return m_relocations.empty() ? Status() : finishRelocations();
    }));
    return relink();
}

Status Transfer::runRemovals()
{
    const ObjectGraph& graph = m_editor.base().objects();
    std::vector<NodeId> records;
    std::vector<NodeId> others;
    for (const NodeId id : m_removals) {
        const ObjectIndex object = graph.objectOfRecord(id);
        (object != noObject && object < graph.savedCount() ? records : others).push_back(id);
    }
    // A child that is about to get another outer must not go with its old one.
    const bool keepsChildren = !m_relinked.empty() || !m_relocations.empty()
        || std::any_of(m_overwrites.begin(), m_overwrites.end(),
                       [&](const Item& item) { return graph.dependsOn(m_editor.base().node(item.target)); });
    if (keepsChildren)
        others.insert(others.end(), records.begin(), records.end());
    else if (!records.empty())
        SW_TRY(removeObjects(m_editor, records, Dangling::Keep));
    return removeWithParallelEntries(std::move(others));
}

Status Transfer::runOverwrite(const Item& item)
{
    if (!m_editor.tree().contains(item.target))
        return {};
    const Node target = m_editor.node(item.target);
    if (target.isLeaf() && target.kind() != Kind::Opaque && target.kind() == item.source.kind()
        && !target.shape().readOnly && target.shape().type.name == item.source.shape().type.name)
        return m_editor.set(item.target, m_names.valueFor(item.source).scalar);
    const Node parent = target.parent();
    if (target.shape().readOnly && parent && parent.shape().resizable && !target.shape().pinned) {
        const std::uint32_t row = target.row();
        SW_TRY(m_editor.remove({&item.target, 1}));
        SW_TRY(m_editor.insert(parent.id(), row, m_names.valueFor(item.source)));
        return {};
    }
    if (target.shape().readOnly) {
        m_editor.warn(errorAt(
            target, Core::tr("this was left as it is, because the layout of other bytes depends on it")));
        return {};
    }
    // A float keeps the width that the save's engine version gives it.
    if (target.kind() == Kind::Float && item.source.kind() == Kind::Float)
        return m_editor.set(item.target, m_names.valueFor(item.source).scalar);
    return m_editor.assign(item.target, m_names.valueFor(item.source));
}

std::uint32_t Transfer::rowFor(const Node& source, const Node& parent) const
{
    const Node siblings = source.parent();
    for (std::uint32_t row = source.row(); row-- > 0;) {
        const Node anchor = m_editor.node(targetOf(siblings.child(row)));
        if (!anchor || anchor.parent() != parent || m_unplaced.contains(anchor.id()))
            continue;
        return anchor.row() + 1;
    }
    return 0;
}

/// Whether it is among the additions at the end of its list.
bool Transfer::isAppended(const Node& source)
{
    const Node siblings = source.parent();
    const auto [found, isNew] = m_appendedFrom.try_emplace(siblings.id(), siblings.childCount());
    while (isNew && found->second > 0 && !m_counterpart(siblings.child(found->second - 1)))
        --found->second;
    return source.row() >= found->second;
}

Status Transfer::place(const Item& item)
{
    const auto relocating = m_relocations.find(item.source.parent().id());
    const Node parent = m_editor.node(relocating != m_relocations.end() ? relocating->second
                                                                        : targetOf(item.source.parent()));
    if (!parent)
        return errorAt(item.source, Core::tr("there is no place for this in the other save"));
    if (item.target == noNode) {
        const std::uint32_t row = isAppended(item.source) && parent.shape().isSequence()
            ? Editor::atEnd
            : rowFor(item.source, parent);
        const Result<NodeId> added = m_editor.insert(parent.id(), row, m_names.valueFor(item.source));
        SW_TRY(added);
        m_added[item.source.id()] = *added;
        return placeInParallel(item.source, m_editor.node(*added), std::nullopt);
    }
    m_unplaced.erase(item.target);
    if (!m_editor.tree().contains(item.target))
        return {};
    const Node moving = m_editor.node(item.target);
    const std::uint32_t from = moving.row();
    const std::uint32_t row = rowFor(item.source, parent);
    SW_TRY(m_editor.move(item.target, row > from ? row - 1 : row));
    return placeInParallel(item.source, moving, from);
}

Status Transfer::placeInParallel(const Node& source, const Node& record, std::optional<std::uint32_t> fromRow)
{
    const auto list = m_indexedLists.find(record.parent().id());
    if (list == m_indexedLists.end())
        return {};
    if (!fromRow && IndexedList::of(m_source.objects(), source.parent())
        && hasIndexedOuter(m_source.objects(), source))
        m_relinked.push_back(source);
    for (const NodeId id : list->second.parallel()) {
        const Node parallel = m_editor.node(id);
        if (parallel.childCount() + (fromRow ? 0 : 1) != record.parent().childCount())
            continue;
        if (fromRow) {
            SW_TRY(m_editor.move(parallel.child(*fromRow).id(), record.row()));
            continue;
        }
        const Node theirs = source.parent().parent().child(parallel.name());
        const Node entry = theirs ? theirs.child(source.row()) : Node();
        SW_TRY(m_editor.insert(id, record.row(), entry ? m_names.valueFor(entry) : Value()));
    }
    return {};
}

Result<NodeId> Transfer::outerFor(const Node& sourceRecord, const IndexedList& list)
{
    const Node outer = IndexedList::of(m_source.objects(), sourceRecord.parent())->outerOf(sourceRecord);
    if (!outer)
        return noNode;
    if (outer.parent() != sourceRecord.parent())
        return externalLike(outer, list);
    if (const NodeId target = targetOf(outer); target != noNode)
        return target;
    return errorAt(sourceRecord, Core::tr("its outer is not in the other save; copy that first"));
}

Result<NodeId> Transfer::externalLike(const Node& outer, const IndexedList& list)
{
    const Node externals = m_editor.node(list.externalOuters());
    if (!externals)
        return errorAt(outer, Core::tr("there is no place for this in the other save"));
    for (const Node& entry : externals.children()) {
        if (haveSameValues(entry, outer))
            return entry.id();
    }
    return m_editor.insert(externals.id(), Editor::atEnd, valueOf(outer));
}

Status Transfer::relink()
{
    for (const Node& source : m_relinked) {
        if (const Node record = m_editor.node(targetOf(source));
            record && m_indexedLists.contains(record.parent().id())) {
            const Result<NodeId> outer = outerFor(source, m_indexedLists.at(record.parent().id()));
            SW_TRY(outer);
            m_outers[record.id()] = *outer;
        }
    }
    for (const auto& [id, outer] : m_outers) {
        if (m_editor.tree().contains(id))
            SW_TRY(writeLink(m_editor.node(id), outer));
    }
    return {};
}

Status Transfer::writeLink(const Node& record, NodeId outer)
{
    const IndexedList& list = m_indexedLists.at(record.parent().id());
    if (outer != noNode && !m_editor.tree().contains(outer)) {
        const Node gone = m_editor.base().node(outer);
        if (!hasIndexedOuter(*m_editor.objects(), record))
            return {};
        if (gone.parent().id() != list.externalOuters())
            return errorAt(record, Core::tr("this would be left without its outer"));
        const Result<NodeId> restored = externalLike(gone, list);
        SW_TRY(restored);
        outer = *restored;
    }
    const std::int64_t number = outer == noNode ? -1 : list.numberFor(m_editor.node(outer));
    if (number == list.numberOf(record))
        return {};
    if (const Node link = list.linkOf(record))
        return m_editor.set(link.id(), number);
    SW_TRY(m_editor.insert(record.id(), Editor::atEnd,
                           {.name = list.linkName(), .type = {"Int"}, .scalar = number}));
    return {};
}

bool isIndivisible(const Diff& diff, const Pairing& pairing)
{
    if (pairing.ignored || !pairing.has(Side::Before) || !pairing.has(Side::After))
        return false;
    if (pairing.difference != Difference::None && pairing.difference != Difference::Name)
        return true;
    if (pairing.parent == nullptr || pairing.children.empty())
        return false;
    const bool isFixed = !diff.node(pairing, Side::Before).shape().resizable;
    return std::any_of(pairing.children.begin(), pairing.children.end(), [&](const Pairing& child) {
        return changesPlace(child) && (isFixed || diff.node(child, Diff::sideOf(child)).shape().pinned);
    });
}

Status copyChanges(Editor& editor, const Diff& diff, const Pairing& pairing, Side to)
{
    if (editor.tree().stamp() != diff.snapshot(to)->tree().stamp())
        return Core::tr("the save has changed since it was compared");
    const Side from = opposite(to);
    Transfer transfer(editor, *diff.snapshot(from),
                      [&](const Node& source) { return diff.counterpart(from, source); });
    const Pairing* whole = &pairing;
    while (whole->implied)
        whole = whole->parent;
    while (whole->parent != nullptr && changesPlace(*whole) && isIndivisible(diff, *whole->parent))
        whole = whole->parent;
    queueChanges(transfer, diff, *whole, to);
    return transfer.run();
}

Status copyChanges(Editor& editor, const Diff& diff, std::span<const std::uint32_t> changes, Side to)
{
    if (editor.tree().stamp() != diff.snapshot(to)->tree().stamp())
        return Core::tr("the save has changed since it was compared");
    const Side from = opposite(to);
    Transfer transfer(editor, *diff.snapshot(from),
                      [&](const Node& source) { return diff.counterpart(from, source); });
    std::set<const Pairing*> wholes;
    for (const std::uint32_t at : changes) {
        const Pairing* pairing = diff.changes()[at].pairing;
        const Pairing* whole = pairing;
        while (whole->parent != nullptr && changesPlace(*whole) && isIndivisible(diff, *whole->parent))
            whole = whole->parent;
        const bool leavesContents = whole == pairing
            && (diff.changes()[at].kind == ChangeKind::Moved || whole->difference == Difference::Name);
        if (!leavesContents)
            wholes.insert(whole);
    }
    std::set<const Pairing*> queued;
    for (const std::uint32_t at : changes) {
        const auto [kind, pairing] = diff.changes()[at];
        const Pairing* outermost = nullptr;
        for (const Pairing* above = pairing; above != nullptr; above = above->parent)
            outermost = wholes.contains(above) ? above : outermost;
        if (outermost == nullptr && kind == ChangeKind::Moved)
            transfer.move(diff.node(*pairing, from), diff.node(*pairing, to));
        else if (outermost == nullptr)
            transfer.rename(diff.node(*pairing, from), diff.node(*pairing, to));
        else if (queued.insert(outermost).second)
            queueChanges(transfer, diff, *outermost, to);
    }
    return transfer.run();
}

} // namespace sw
