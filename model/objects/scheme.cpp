#include "model/objects/scheme.h"

#include <charconv>
#include <limits>

namespace sw {

const RecordList* Scheme::recordList(NodeId) const
{
    return nullptr;
}

std::optional<ObjectIndex> Scheme::indexLink(const Node&) const
{
    return std::nullopt;
}

std::vector<NodeId> Scheme::placingLeaves(ObjectIndex) const
{
    return {};
}

bool Scheme::needs(const Node& reference, const ObjectSet& objects) const
{
    const ObjectIndex target = targetOf(reference);
    return target != noObject && objects[target];
}

bool Scheme::maintains(const Node&) const
{
    return false;
}

Status Scheme::remove(Editor& editor, std::span<const ObjectIndex> objects) const
{
    const ObjectSet going = setOf(graph(), objects);
    std::vector<NodeId> records;
    for (const ObjectIndex index : objects) {
        const Node record = editor.node(graph().object(index).record);
        if (!record)
            continue;
        const ObjectIndex holder = graph().objectHolding(record.parent());
        if (holder == noObject || !going[holder])
            records.push_back(record.id());
    }
    return editor.remove(records);
}

Status Scheme::reorder(Editor& editor, ObjectIndex object, std::uint32_t row) const
{
    return editor.move(graph().object(object).record, row);
}

Result<NodeId> Scheme::insert(Editor& editor, NodeId list, std::uint32_t row, const Value& record) const
{
    return editor.insert(list, row, record);
}

void Scheme::forEachReference(const Node& root, const std::function<void(const Node&)>& visit) const
{
    walk(root, [&](const Node& node) {
        const Shape& shape = node.shape();
        if (!mayRefer(shape))
            return !shape.isPacked();
        visit(node);
        return false;
    });
}

std::string_view Scheme::keepTextOf(const Node& leaf)
{
    if (!leaf)
        return {};
    const std::optional<std::string_view> inPlace = leaf.peekText();
    return inPlace ? *inPlace : keep(leaf.text());
}

std::string unusedName(std::string_view name, const std::function<bool(std::string_view)>& isTaken)
{
    const std::size_t digitsAt = name.find_last_not_of("0123456789") + 1;
    std::int32_t number = 0;
    const bool numbered =
        std::from_chars(name.data() + digitsAt, name.data() + name.size(), number).ec == std::errc();
    const std::string stem = numbered ? std::string(name.substr(0, digitsAt)) : std::string(name) + '_';
    for (;;) {
        // The engine keeps a name's number in 32 bits, and some games count down from the top.
        number = number >= std::numeric_limits<std::int32_t>::max() - 1 ? 1 : number + 1;
        std::string candidate = stem + std::to_string(number);
        if (!isTaken(candidate))
            return candidate;
    }
}

ObjectSet setOf(const ObjectGraph& graph, std::span<const ObjectIndex> objects)
{
    ObjectSet set(graph.objects().size());
    for (const ObjectIndex index : objects)
        set[index] = true;
    return set;
}

} // namespace sw
