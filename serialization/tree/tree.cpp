#include "serialization/tree/tree.h"

#include "serialization/tree/stream.h"

#include <algorithm>
#include <mutex>
#include <unordered_set>

namespace sw {
namespace {

Stamp nextStamp()
{
    static std::atomic<Stamp> last = 0;
    return ++last;
}

} // namespace

/// Shared by all copies of a tree: hands out ids, and keeps alive whatever an edit points to.
class Tree::Arena {
public:
    explicit Arena(NodeId firstFree)
        : m_nextId(firstFree)
    {
    }

    NodeId allocate(std::uint32_t count) { return m_nextId.fetch_add(count); }

    void keep(std::shared_ptr<const void> owner)
    {
        const std::lock_guard lock(m_mutex);
        m_kept.insert(std::move(owner));
    }

    /// Keeps all that `other` holds now. Keeping `other` itself could form a cycle.
    void keepAllOf(Arena& other)
    {
        if (&other == this)
            return;
        const std::scoped_lock lock(m_mutex, other.m_mutex);
        m_kept.insert(other.m_kept.begin(), other.m_kept.end());
    }

    std::atomic<bool> gotStreams = false;

private:
    std::atomic<NodeId> m_nextId;
    std::mutex m_mutex;
    std::unordered_set<std::shared_ptr<const void>> m_kept;
};

Tree::Tree(SegmentPtr base)
    : m_base(std::move(base))
    , m_arena(std::make_shared<Arena>(m_base->storedCount()))
    , m_stamp(nextStamp())
{
}

Node Tree::node(NodeId id) const
{
    if (const Entry* entry = m_edits.find(id))
        return {*this, id, entry->state};
    return isOriginal(id) ? Node(*this, id, baseState(m_base->record(id))) : Node();
}

bool Tree::hasStreams() const
{
    return m_base->hasStreams() || m_arena->gotStreams;
}

NodeState Tree::stateOf(NodeId id) const
{
    return entryOf(id).state;
}

Tree::Entry Tree::entryOf(NodeId id) const
{
    if (const Entry* entry = m_edits.find(id))
        return *entry;
    if (isOriginal(id))
        return {baseState(m_base->record(id)), nullptr};
    // A handle to an added node, after its tree was assigned a state from before that.
    static const Shape vanished;
    return {{{0, 0, 0, 0, 0, noNode, 0, 0}, &vanished}, nullptr};
}

std::optional<std::uint32_t> Tree::rowOf(NodeId id, NodeId parent) const
{
    if (parent == noNode)
        return std::nullopt;
    const NodeState owner = node(parent).m_state;
    if (owner.children != nullptr)
        return owner.children->rowOf(id);
    const std::uint32_t row = id - owner.record.firstChild;
    return row < owner.record.childCount ? std::optional(row) : std::nullopt;
}

bool Tree::contains(NodeId id) const
{
    for (Node at = node(id); at; at = at.parent()) {
        if (at.id() == m_base->root())
            return true;
        if (!rowOf(at.id(), at.m_state.record.parent))
            break;
    }
    return false;
}

void Tree::beginEdit()
{
    m_stamp = nextStamp();
}

void Tree::commit(NodeId id, Entry entry)
{
    entry.state.edited = m_stamp;
    entry.state.intact = false;
    const NodeId parent = entry.state.record.parent;
    m_edits.assign(id, std::move(entry));
    touch(parent);
}

void Tree::touch(NodeId id)
{
    if (id == noNode)
        return;
    if (Entry entry = entryOf(id); entry.state.edited != m_stamp)
        commit(id, std::move(entry));
}

void Tree::notePlaced(NodeId id)
{
    Entry entry = entryOf(id);
    entry.placed = m_stamp;
    m_edits.assign(id, std::move(entry));
}

void Tree::forEachChangeSince(const Tree& other, const std::function<void(NodeId, Change)>& visit) const
{
    m_edits.forEachDifference(other.m_edits, [&](NodeId id, const Entry* own, const Entry* others) {
        const auto placeOf = [&](const Entry* entry) {
            return entry != nullptr
                ? std::pair(entry->placed, entry->state.shape)
                : std::pair(Stamp{0}, isOriginal(id) ? &m_base->shape(m_base->record(id)) : nullptr);
        };
        visit(id, placeOf(own) == placeOf(others) ? Change::Content : Change::Place);
    });
}

void Tree::setBytes(NodeId id, const LeafView& parts, const Shape& shape)
{
    const auto bytes = std::make_shared<Bytes>();
    Entry entry = entryOf(id);
    NodeRecord& record = entry.state.record;
    const auto add = [&bytes](ByteView part) {
        append(*bytes, part);
        return static_cast<std::uint32_t>(bytes->size());
    };
    record.begin = 0;
    record.body = add(parts.head);
    record.tail = add(parts.body);
    record.end = add(parts.tail);
    entry.state.data = bytes->data();
    entry.state.shape = &shape;
    m_arena->keep(bytes);
    beginEdit();
    commit(id, std::move(entry));
}

Status Tree::setValue(NodeId leaf, const Scalar& value)
{
    const Node target = node(leaf);
    if (!target || target.shape().codec == nullptr)
        return Core::tr("this holds no single value; name one of its parts");
    LeafBytes encoded{toBytes(target.head()), toBytes(target.body()), toBytes(target.tail())};
    SW_TRY(target.shape().codec->encode(value, encoded));
    if (!sameBytes(encoded.head, target.head()) || !sameBytes(encoded.body, target.body())
        || !sameBytes(encoded.tail, target.tail()))
        setBytes(leaf, {encoded.head, encoded.body, encoded.tail}, target.shape());
    return {};
}

void Tree::reframe(NodeId id, ByteView head, ByteView tail, std::optional<Shape> shape)
{
    const Node target = node(id);
    const Shape* newShape = &target.shape();
    if (shape) {
        const auto kept = std::make_shared<const Shape>(std::move(*shape));
        m_arena->keep(kept);
        newShape = kept.get();
    }
    setBytes(id, {head, target.isLeaf() ? target.body() : ByteView(), tail}, *newShape);
}

ChildList Tree::childrenOf(NodeId id) const
{
    const Entry entry = entryOf(id);
    return entry.children ? *entry.children
                          : ChildList(entry.state.record.firstChild, entry.state.record.childCount);
}

void Tree::setChildren(NodeId id, ChildList children)
{
    Entry entry = entryOf(id);
    entry.children = std::make_shared<const ChildList>(std::move(children));
    entry.state.children = entry.children.get();
    entry.state.rearranged = m_stamp;
    entry.state.record.childCount = entry.children->size();
    commit(id, std::move(entry));
}

void Tree::graft(NodeId id, NodeId parent, const Node& source)
{
    NodeState state = source.state();
    state.record.parent = parent;
    state.record.firstChild = m_arena->allocate(state.record.childCount);
    state.children = nullptr;
    state.edited = m_stamp;
    if (state.shape->stream)
        m_arena->gotStreams = true;
    for (std::uint32_t row = 0; row < state.record.childCount; ++row)
        graft(state.record.firstChild + row, id, source.child(row));
    m_edits.assign(id, {state, nullptr, m_stamp});
}

NodeId Tree::insert(NodeId parent, std::uint32_t row, const SegmentPtr& subtree)
{
    return insertCopy(parent, row, Tree(subtree).root());
}

NodeId Tree::insertCopy(NodeId parent, std::uint32_t row, const Node& source)
{
    m_arena->keep(source.tree().m_base);
    m_arena->keepAllOf(*source.tree().m_arena);
    beginEdit();
    const NodeId id = m_arena->allocate(1);
    graft(id, parent, source);
    ChildList children = childrenOf(parent);
    children.insert(std::min(row, children.size()), id);
    setChildren(parent, std::move(children));
    beginEdit(); // Handles that were read during the graft must look again.
    return id;
}

void Tree::replace(NodeId id, const SegmentPtr& subtree)
{
    const NodeId parent = stateOf(id).record.parent;
    m_arena->keep(subtree);
    beginEdit();
    graft(id, parent, Tree(subtree).root());
    touch(parent);
}

void Tree::remove(std::span<const NodeId> ids)
{
    std::map<NodeId, std::vector<std::uint32_t>> rowsByParent;
    for (const NodeId id : ids) {
        const NodeId parent = stateOf(id).record.parent;
        if (const std::optional<std::uint32_t> row = rowOf(id, parent))
            rowsByParent[parent].push_back(*row);
    }
    if (!rowsByParent.empty())
        beginEdit();
    for (auto& [parent, rows] : rowsByParent) {
        std::sort(rows.begin(), rows.end());
        rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
        ChildList children = childrenOf(parent);
        for (const std::uint32_t row : rows)
            notePlaced(children.at(row));
        children.remove(rows);
        setChildren(parent, std::move(children));
    }
}

void Tree::move(NodeId id, std::uint32_t row)
{
    const NodeId parent = stateOf(id).record.parent;
    const std::optional<std::uint32_t> from = rowOf(id, parent);
    if (!from || *from == row)
        return;
    ChildList children = childrenOf(parent);
    children.remove({&*from, 1});
    children.insert(std::min(row, children.size()), id);
    beginEdit();
    notePlaced(id);
    setChildren(parent, std::move(children));
}

void Tree::restoreBelow(NodeId id, const Tree& other)
{
    const Node wanted = other.node(id);
    // Added nodes that this copy never had are restored whole; the others only where they differ.
    if (const Node current = node(id); current && current.editStamp() == wanted.editStamp())
        return;
    if (const Entry* entry = other.m_edits.find(id))
        m_edits.assign(id, *entry);
    else
        m_edits.erase(id);
    for (const Node& child : wanted.children())
        restoreBelow(child.id(), other);
}

void Tree::restore(NodeId id, const Tree& other)
{
    if (stateOf(id).edited == other.stateOf(id).edited)
        return;
    restoreBelow(id, other);
    beginEdit();
    notePlaced(id);
    touch(stateOf(id).record.parent);
}

void Tree::enter(NodeId id)
{
    Entry entry = entryOf(id);
    const Stream& stream = *entry.state.shape->stream;
    NodeRecord& record = entry.state.record;
    record = {stream.root.begin, stream.root.body, stream.root.tail,  stream.root.end,
              record.shape,      noNode,           record.firstChild, record.childCount};
    entry.state.shape = &stream.rootShape;
    entry.state.data = stream.payload.view.data();
    m_edits.assign(id, std::move(entry));
    beginEdit();
}

void Tree::close(NodeId id, ByteView stored)
{
    const Node open = node(id);
    setBytes(id, {open.head(), stored, open.tail()}, open.shape().stream->closed);
    setChildren(id, ChildList(0, 0));
    beginEdit();
}

Status Tree::settle(NodeId id)
{
    for (Node at = node(id); at; at = at.parent()) {
        if (const std::shared_ptr<const BranchCodec> codec = at.shape().branch)
            SW_TRY(codec->settle(*this, at.id()));
    }
    return {};
}

} // namespace sw
