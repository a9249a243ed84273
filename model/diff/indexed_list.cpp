#include "model/diff/indexed_list.h"

namespace sw {

std::optional<IndexedList> IndexedList::of(const ObjectGraph& graph, const Node& list)
{
    const RecordList* found = list ? graph.recordList(list.id()) : nullptr;
    if (found == nullptr || found->node != list.id() || !found->isIndexed())
        return std::nullopt;
    return IndexedList(*found);
}

std::int64_t IndexedList::numberOf(const Node& record) const
{
    const Node link = linkOf(record);
    if (!link)
        return record.row() == 0 ? -1 : 0;
    constexpr std::int64_t largest = 0x7FFF'FFFF;
    const Result<std::int64_t> number = asSigned(link.value(), -largest, largest);
    return number ? *number : largest;
}

Node IndexedList::outerOf(const Node& record) const
{
    const std::int64_t number = numberOf(record);
    if (number >= 0)
        return record.parent().child(static_cast<std::uint32_t>(number));
    const Node externals = record.tree().node(m_list.externalOuters);
    return number == -1 || !externals ? Node() : externals.child(static_cast<std::uint32_t>(-number - 2));
}

std::int64_t IndexedList::numberFor(const Node& outer) const
{
    const std::int64_t row = outer.row();
    return outer.parent().id() == m_list.node ? row : -row - 2;
}

bool hasIndexedOuter(const ObjectGraph& graph, const Node& record)
{
    const ObjectIndex object = graph.objectOfRecord(record.id());
    return object != noObject && graph.object(object).kind != ObjectKind::Actor;
}

} // namespace sw
