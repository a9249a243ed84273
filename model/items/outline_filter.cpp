#include "model/items/outline_filter.h"

#include "model/items/outline.h"
#include "model/items/word_filter.h"

namespace sw {

std::vector<NodeId> filterOutline(const SnapshotPtr& snapshot, const QString& words, const Progress* progress)
{
    const Outline outline(snapshot, Grouping::ByOuter);
    const std::vector<Outline::Item>& items = outline.items();
    WordFilter filter(*snapshot, {words}, progress);
    std::vector<WordFilter::Found> found(items.size());
    std::vector<NodeId> hits;
    // A parent comes before its children. The first row is the file, whose name says nothing of them.
    for (Outline::Index index = 2; index < items.size() && !isCancelled(progress); ++index) {
        const Outline::Item& item = items[index];
        const bool isSaved =
            item.kind == Outline::Kind::Object && item.object < snapshot->objects().savedCount();
        const WordFilter::Found own =
            filter.foundIn(outline.nameOf(item) + u' ' + (isSaved ? outline.classOf(item) : QString()));
        found[index] = found[item.parent] | own;
        if (item.kind == Outline::Kind::Statements && filter.isAll(found[index]))
            std::ranges::copy(outline.statementsOf(item), std::back_inserter(hits));
        else if (item.node != noNode && filter.isAll(found[index]))
            hits.push_back(item.node);
        else if (item.node != noNode && (isSaved ? found[index] : own) != 0)
            filter.search(snapshot->node(item.node), found[index], false, hits);
    }
    if (hits.empty())
        filter.search(snapshot->root(), 0, true, hits);
    return hits;
}

} // namespace sw
