#include "model/graph/object_reader.h"

namespace sw {

ObjectSet setOf(const ObjectGraph& graph, std::span<const ObjectIndex> objects)
{
    ObjectSet set(graph.objects().size());
    for (const ObjectIndex index : objects)
        set[index] = true;
    return set;
}

KeptTexts KeptTexts::after(const KeptTexts& earlier)
{
    KeptTexts later;
    for (const auto& batch : earlier.m_batches) {
        if (!batch->empty())
            later.m_batches.insert(later.m_batches.end() - 1, batch);
    }
    return later;
}

std::string_view KeptTexts::keepTextOf(const Node& leaf)
{
    if (!leaf)
        return {};
    const std::optional<std::string_view> inPlace = leaf.peekText();
    return inPlace ? *inPlace : keep(leaf.text());
}

bool ObjectReader::needs(const Node& reference, const ObjectSet& objects) const
{
    const ObjectIndex target = targetOf(reference);
    return target != noObject && objects[target];
}

void ObjectReader::forEachReference(const Node& root, const std::function<void(const Node&)>& visit) const
{
    walk(root, [&](const Node& node) {
        const Shape& shape = node.shape();
        if (!mayRefer(shape))
            return !shape.isPacked();
        visit(node);
        return false;
    });
}

} // namespace sw
