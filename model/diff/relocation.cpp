#include "model/diff/relocation.h"

#include "model/graph/object_pairs.h"

#include <unordered_set>

namespace sw {
namespace {

class Relocator {
public:
    Relocator(const ObjectPairs& pairs, const Comparer& comparer)
        : m_pairs(pairs)
        , m_comparer(comparer)
    {
    }

    void findArrivals(Pairing& parent)
    {
        for (Pairing& child : parent.children) {
            if (child.difference != Difference::Added)
                findArrivals(child);
            else if (std::optional<Pairing> opened =
                         withArrivals(m_pairs.save(Side::After).tree().node(child.id.after)))
                child = std::move(*opened);
        }
    }

    void markDepartures(Pairing& parent) const
    {
        for (Pairing& child : parent.children) {
            if (child.difference == Difference::Removed && m_departed.contains(child.id.before))
                child.relocated = child.ignored = true;
            markDepartures(child);
        }
    }

private:
    static Pairing additionOf(const Node& node)
    {
        return {.id = {noNode, node.id()}, .row = {noRow, node.row()}, .difference = Difference::Added};
    }

    /// The pairing of an added node, if it is or holds an object that the other side has.
    std::optional<Pairing> withArrivals(const Node& added)
    {
        if (added.isLeaf() || added.shape().isPacked())
            return std::nullopt;
        const ObjectClues& save = m_pairs.save(Side::After);
        if (const NodeId record = m_pairs.recordFor(Side::After, added.id());
            record != noNode && save.isListed(save.graph().objectOfRecord(added.id())))
            return arrivalOf({m_pairs.save(Side::Before).tree().node(record), added});

        std::optional<Pairing> opened;
        for (std::uint32_t row = 0; row < added.childCount(); ++row) {
            std::optional<Pairing> child = withArrivals(added.child(row));
            if (!child)
                continue;
            if (!opened) {
                opened = additionOf(added);
                for (const Node& each : added.children())
                    opened->children.emplace_back(additionOf(each)).implied = true;
            }
            child->implied = !child->relocated;
            opened->children[row] = std::move(*child);
        }
        return opened;
    }

    Pairing arrivalOf(const BySide<Node>& records)
    {
        Pairing pairing = m_comparer.compare(records);
        pairing.row = {records.before.row(), records.after.row()};
        pairing.moved = pairing.relocated = true;
        m_departed.insert(records.before.id());
        findArrivals(pairing);
        return pairing;
    }

    const ObjectPairs& m_pairs;
    const Comparer& m_comparer;
    std::unordered_set<NodeId> m_departed;
};

} // namespace

void joinRelocated(Pairing& root, const ObjectPairs& pairs, const Comparer& comparer)
{
    Relocator relocator(pairs, comparer);
    relocator.findArrivals(root);
    relocator.markDepartures(root);
}

} // namespace sw
