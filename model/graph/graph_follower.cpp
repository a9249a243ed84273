#include "model/graph/graph_follower.h"

#include "model/graph/graph_changes.h"
#include "model/graph/name_index.h"
#include "model/graph/new_places.h"

#include <algorithm>
#include <utility>

namespace sw {

class GraphFollower {
public:
    using GraphPtr = std::shared_ptr<const ObjectGraph>;

    static GraphPtr follow(GraphPtr earlier, const Tree& tree)
    {
        const auto* reader = earlier ? dynamic_cast<const RecordReader*>(&earlier->reader()) : nullptr;
        if (reader == nullptr || !earlier->cycles().empty() || &earlier->tree().base() != &tree.base())
            return nullptr;
        const Tree before = earlier->tree();
        if (before.stamp() == tree.stamp())
            return earlier;
        std::optional<GraphChanges> changes = GraphChanges::between(*reader, before, tree);
        if (!changes || earlier->savedCount() == 0)
            return nullptr;

        std::size_t needed = 0;
        for (const auto& [id, element] : changes->elements) {
            for (const FoundRecord& record : element.after.records)
                needed += earlier->objectOfRecord(record.node) == noObject ? 1 : 0;
        }
        std::shared_ptr<ObjectGraph> graph;
        if (earlier.use_count() == 1 && needed <= earlier->m_sparePlaces) {
            // Pairs with the release by which another thread let go of it.
            std::atomic_thread_fence(std::memory_order_acquire);
            graph = std::const_pointer_cast<ObjectGraph>(earlier);
        } else {
            const NewPlaces places =
                tidyPlaces(*earlier, needed == 0 ? 0 : needed + earlier->savedCount() / 8);
            if (places.savedCount == 0)
                return nullptr;
            graph = copyOf(*earlier, places);
            for (ObjectIndex& object : changes->renumbered)
                object = places(object);
            const RecordIndex& index = *recordIndexOf(*graph);
            const auto listPlace = [&](std::uint32_t list) {
                return static_cast<std::uint32_t>(index.listAt(reader->index().lists()[list].node)
                                                  - index.lists().data());
            };
            for (auto& [id, element] : changes->elements)
                element.list = listPlace(element.list);
            for (const std::uint32_t list : std::exchange(changes->shiftedLists, {}))
                changes->shiftedLists.insert(listPlace(list));
        }
        graph->m_tree = tree;
        return GraphFollower(*graph).take(*changes) ? graph : nullptr;
    }

    static GraphPtr tidied(GraphPtr working)
    {
        if (!working || working->m_isTidy)
            return working;
        const NewPlaces places = tidyPlaces(*working, 0);
        return places.savedCount == 0 ? nullptr : copyOf(*working, places);
    }

private:
    explicit GraphFollower(ObjectGraph& graph)
        : m_graph(graph)
        , m_reader(dynamic_cast<RecordReader&>(*graph.m_reader))
        , m_index(m_reader.m_index)
    {
    }

    static std::shared_ptr<ObjectGraph> copyOf(const ObjectGraph& graph, const NewPlaces& places)
    {
        std::shared_ptr<ObjectGraph> copy(new ObjectGraph(graph, places));
        copy->m_sparePlaces = static_cast<std::size_t>(std::ranges::count(places.from, noObject));
        copy->m_isTidy = copy->m_sparePlaces == 0;
        return copy;
    }

    /// The saved objects in file order, some vacant places, and the externals as their children name them.
    static NewPlaces tidyPlaces(const ObjectGraph& graph, std::size_t spare)
    {
        std::vector<ObjectIndex> inOrder;
        std::vector<ObjectIndex> displaced;
        for (ObjectIndex object = 0; object < graph.savedCount(); ++object) {
            if (!graph.object(object).isVacant())
                (graph.m_isDisplaced[object] ? displaced : inOrder).push_back(object);
        }
        graph.sortInFileOrder(displaced);
        NewPlaces places;
        std::vector<ObjectIndex>& order = places.from;
        auto next = inOrder.begin();
        for (const ObjectIndex object : displaced) {
            const auto end = std::partition_point(
                next, inOrder.end(), [&](ObjectIndex other) { return graph.comesBefore(other, object); });
            order.insert(order.end(), std::exchange(next, end), end);
            order.push_back(object);
        }
        order.insert(order.end(), next, inOrder.end());
        const std::size_t present = order.size();
        places.savedCount = present + spare;
        order.resize(places.savedCount, noObject);

        places.to.assign(graph.objects().size(), noObject);
        const auto addExternal = [&](ObjectIndex external) {
            places.to[external] = static_cast<ObjectIndex>(order.size());
            order.push_back(external);
        };
        for (auto object = static_cast<ObjectIndex>(graph.savedCount()); object < graph.objects().size();
             ++object) {
            if (graph.object(object).record != noNode)
                addExternal(object);
        }
        for (ObjectIndex place = 0; place < present; ++place) {
            places.to[order[place]] = place;
            if (const ObjectIndex outer = graph.object(order[place]).outer;
                outer != noObject && outer >= graph.savedCount() && places.to[outer] == noObject)
                addExternal(outer);
        }
        return places;
    }

    bool take(const GraphChanges& changes)
    {
        for (const auto& [id, element] : changes.elements) {
            if (!exchangeRecords(element))
                return false;
        }
        // Only the whole tells what a list is: in between, it may have lacked its last witness.
        for (const bool goes : {false, true}) {
            for (const auto& [id, element] : changes.elements) {
                const RecordEvidence none;
                if (!m_index.m_lists[element.list].evidence.exchange(
                        goes ? element.before.lists[0].evidence : none,
                        goes ? none : element.after.lists[0].evidence))
                    return false;
            }
        }
        for (const ObjectIndex object : changes.renumbered)
            touchUnlessOuterStays(object);
        for (const std::uint32_t list : changes.shiftedLists)
            touchThoseShifted(list);
        touchDescendants();

        std::vector<ObjectIndex> touched;
        touched.reserve(m_before.size());
        for (const auto& [object, before] : m_before)
            touched.push_back(object);
        const auto oldCount = static_cast<ObjectIndex>(m_graph.m_objects.size());
        if (!m_index.reread(m_graph, m_graph.m_objects, touched)
            || !std::ranges::all_of(touched, [this](ObjectIndex object) { return reachesTop(object); }))
            return false;
        m_graph.m_rows.resize(m_graph.m_objects.size());
        for (ObjectIndex external = oldCount; external < m_graph.m_objects.size(); ++external) {
            m_graph.m_changedChildren.try_emplace(external);
            m_before.try_emplace(external);
        }
        relink();
        followGuids(changes);
        return true;
    }

    void touch(ObjectIndex object) { m_before.try_emplace(object, m_graph.m_objects[object]); }

    bool exchangeRecords(const GraphChanges::Element& element)
    {
        for (const FoundRecord& record : element.before.records) {
            const ObjectIndex object = m_graph.objectOfRecord(record.node);
            if (!m_index.isSaved(object))
                return false;
            touch(object);
            if (record.list != 0)
                m_index.m_lists[m_index.m_records[object].list] = {};
            m_index.m_records[object] = {};
        }
        for (const RecordList& list : element.before.lists) {
            if (const auto known = m_index.m_listsByNode.extract(list.node))
                m_index.m_lists[known.mapped()] = {};
        }

        const auto listsBefore = static_cast<std::uint32_t>(m_index.m_lists.size() - 1);
        for (const RecordList& list : std::span(element.after.lists).subspan(1)) {
            if (list.node != noNode)
                m_index.m_listsByNode[list.node] = static_cast<std::uint32_t>(m_index.m_lists.size());
            m_index.m_hasIndexedLists = m_index.m_hasIndexedLists || list.isIndexed();
            m_index.m_lists.push_back(list);
        }
        const bool keepsOrder = !element.isPlaced
            && std::ranges::equal(element.before.records, element.after.records, {}, &FoundRecord::node,
                                  &FoundRecord::node);
        std::vector<ObjectIndex> objects;
        for (FoundRecord record : element.after.records) {
            const ObjectIndex object = objects.emplace_back(placeFor(record.node));
            record.list = record.list == 0 ? element.list : listsBefore + record.list;
            record.holder = record.holder == noObject ? noObject : objects[record.holder];
            m_index.m_records[object] = record;
            if (!keepsOrder)
                m_graph.m_isDisplaced[object] = true;
        }
        m_graph.m_isTidy = m_graph.m_isTidy && keepsOrder && element.before.lists.size() == 1;
        return true;
    }

    ObjectIndex placeFor(NodeId record)
    {
        ObjectIndex object = m_graph.objectOfRecord(record);
        if (object == noObject) {
            object = static_cast<ObjectIndex>(m_graph.m_savedCount - m_graph.m_sparePlaces--);
            m_graph.m_byRecord.insert(hashOfNumber(record), object, [](ObjectIndex) { return false; });
        }
        touch(object);
        return object;
    }

    void touchUnlessOuterStays(ObjectIndex object)
    {
        const Ties& ties = m_index.ties()[object];
        if (m_before.contains(object))
            return;
        if (ties.outerBy != OuterBy::Index || ties.indexed == noNode
            || ties.indexed != m_index.nodeAtOuterIndex(m_graph.tree(), object))
            touch(object);
    }

    void touchThoseShifted(std::uint32_t list)
    {
        if (!m_index.lists()[list].isIndexed())
            return;
        for (ObjectIndex object = 0; object < m_graph.savedCount(); ++object) {
            const FoundRecord& record = m_index.records()[object];
            if (record.node != noNode && record.list == list
                && m_graph.object(object).kind != ObjectKind::Actor)
                touchUnlessOuterStays(object);
        }
    }

    void touchDescendants()
    {
        std::vector<ObjectIndex> waiting;
        waiting.reserve(m_before.size());
        for (const auto& [object, before] : m_before)
            waiting.push_back(object);
        while (!waiting.empty()) {
            const std::span<const ObjectIndex> children = m_graph.children(waiting.back());
            waiting.pop_back();
            for (const ObjectIndex child : children) {
                if (m_before.try_emplace(child, m_graph.object(child)).second)
                    waiting.push_back(child);
            }
        }
    }

    /// A cycle does not. Neither does an absurdly long chain, which is left to a new graph.
    bool reachesTop(ObjectIndex object) const
    {
        constexpr int mostOuters = 256;
        for (int count = 0; count < mostOuters && object != noObject; ++count)
            object = m_graph.object(object).outer;
        return object == noObject;
    }

    std::vector<ObjectIndex>& childrenToChange(ObjectIndex outer)
    {
        m_graph.m_isTidy = false;
        const std::span<const ObjectIndex> children = m_graph.children(outer);
        return m_graph.m_changedChildren.try_emplace(outer, children.begin(), children.end()).first->second;
    }

    void noteChange(ObjectIndex object, const SavedObject& before)
    {
        const SavedObject& now = m_graph.object(object);
        m_graph.m_names->noteChange(object, before);
        if (now.outer == before.outer && now.isVacant() == before.isVacant())
            return;
        if (!before.isVacant()) {
            std::vector<ObjectIndex>& siblings = childrenToChange(before.outer);
            const std::uint32_t row = m_graph.m_rows[object];
            m_graph.m_rows[siblings[row] = siblings.back()] = row;
            siblings.pop_back();
        }
        if (!now.isVacant()) {
            std::vector<ObjectIndex>& siblings = childrenToChange(now.outer);
            m_graph.m_rows[object] = static_cast<std::uint32_t>(siblings.size());
            siblings.push_back(object);
        }
    }

    void relink()
    {
        for (const auto& [object, before] : m_before)
            noteChange(object, before);
        // An external that no list holds is there only for its children.
        for (const auto& [object, before] : m_before) {
            if (before.outer == noObject || m_index.isSaved(before.outer))
                continue;
            const SavedObject outer = m_graph.object(before.outer);
            if (outer.record != noNode || outer.isVacant() || !m_graph.children(before.outer).empty())
                continue;
            m_index.m_externals.erase(outer.objectPath.empty() ? outer.name : outer.objectPath);
            m_graph.m_objects[before.outer] = {.kind = ObjectKind::External};
            noteChange(before.outer, outer);
        }
    }

    /// Where they cannot be followed they are dropped, and read again when they are next asked for.
    void followGuids(const GraphChanges& changes)
    {
        std::vector<Node> before;
        std::vector<Node> after;
        for (const auto& [id, element] : changes.elements) {
            before.insert(before.end(), element.guidsBefore.begin(), element.guidsBefore.end());
            after.insert(after.end(), element.guidsAfter.begin(), element.guidsAfter.end());
        }
        std::shared_ptr<GuidLinks>& links = m_reader.m_byGuid;
        if (changes.changesOtherGuids)
            links.reset();
        if (!links || (before.empty() && after.empty()))
            return;
        makeUnsharedAs<GuidLinks>(links);
        if (links->forget(before))
            links->learn(after, m_graph, m_index);
        else
            links.reset();
    }

    ObjectGraph& m_graph;
    RecordReader& m_reader;
    RecordIndex& m_index;
    std::map<ObjectIndex, SavedObject> m_before; ///< The objects to read again, as they were.
};

std::shared_ptr<const ObjectGraph> workingGraph(std::shared_ptr<const ObjectGraph> earlier, const Tree& tree)
{
    return GraphFollower::follow(std::move(earlier), tree);
}

std::shared_ptr<const ObjectGraph> tidyGraph(std::shared_ptr<const ObjectGraph> working)
{
    return GraphFollower::tidied(std::move(working));
}

} // namespace sw
