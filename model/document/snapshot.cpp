#include "model/document/snapshot.h"

#include "model/graph/graph_follower.h"
#include "model/graph/mentions.h"

namespace sw {

Snapshot::Snapshot(std::shared_ptr<const Save> save, Tree tree, std::shared_ptr<const Profiles> profiles,
                   std::shared_ptr<const ObjectGraph> graph)
    : m_save(std::move(save))
    , m_tree(std::move(tree))
    , m_profiles(std::move(profiles))
    , m_schema(m_save->options.schema)
    , m_graph(std::move(graph))
    , m_mentions(std::make_shared<Mentions>())
{
}

SnapshotPtr Snapshot::of(Save save, std::shared_ptr<const Profiles> profiles)
{
    const auto shared = std::make_shared<const Save>(std::move(save));
    return std::make_shared<const Snapshot>(shared, shared->tree, std::move(profiles), nullptr);
}

SnapshotPtr Snapshot::with(Tree tree, std::shared_ptr<const ObjectGraph> graph,
                           std::shared_ptr<const ObjectGraph> earlier) const
{
    const auto later = std::make_shared<Snapshot>(m_save, std::move(tree), m_profiles, std::move(graph));
    later->m_schema = m_schema;
    later->m_mentions = m_mentions;
    if (!later->m_graph)
        later->m_earlierGraph = earlier ? std::move(earlier) : latestObjects();
    return later;
}

SnapshotPtr Snapshot::withSchema(std::shared_ptr<const schema::Schema> schema) const
{
    const auto same = std::make_shared<Snapshot>(m_save, m_tree, m_profiles, objectsIfBuilt());
    same->m_schema = std::move(schema);
    same->m_mentions = m_mentions;
    return same;
}

std::shared_ptr<const ObjectGraph> Snapshot::sharedObjects() const
{
    const std::lock_guard lock(m_graphMutex);
    if (m_earlierGraph)
        m_graph = tidyGraph(workingGraph(std::move(m_earlierGraph), m_tree));
    if (!m_graph)
        m_graph = ObjectGraph::build(m_tree, m_save->info, m_profiles.get());
    return m_graph;
}

std::shared_ptr<const ObjectGraph> Snapshot::objectsIfBuilt() const
{
    const std::unique_lock lock(m_graphMutex, std::try_to_lock);
    return lock ? m_graph : nullptr;
}

std::shared_ptr<const ObjectGraph> Snapshot::latestObjects() const
{
    const std::unique_lock lock(m_graphMutex, std::try_to_lock);
    return !lock ? nullptr : m_graph ? m_graph : m_earlierGraph;
}

} // namespace sw
