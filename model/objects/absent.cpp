#include "model/objects/absent.h"

#include "model/graph/object_graph.h"
#include "serialization/archive/unicode.h"

#include <algorithm>
#include <set>
#include <unordered_set>

namespace sw {
namespace {

/// This runs when a row is selected, so among very many peers it looks at an even spread of them.
constexpr std::size_t mostPeers = 4000;

/// The peers' structs at the same place as `list`, where `anchor` is the ancestor that has peers.
class AbsentFinder {
public:
    AbsentFinder(const Node& list, const Node& anchor)
    {
        for (Node at = list; at != anchor; at = at.parent())
            m_route.insert(m_route.begin(), &at.shape());
        for (const Node& property : list.children())
            isNew(property.shape());
    }

    void lookAt(Node peer)
    {
        for (const Shape* step : m_route)
            peer = peer.child(step->name);
        if (!peer || peer.kind() != Kind::Struct)
            return;
        for (const Node& property : peer.children()) {
            const Shape& shape = property.shape();
            if (!shape.pinned && !shape.derived && !shape.broken && !shape.name.starts_with('@')
                && property.role() != Role::ScriptObject && !shape.name.empty() && isNew(shape))
                m_absent.push_back(property);
        }
    }

    template <typename PeerAt>
    std::vector<Node> among(std::size_t count, PeerAt&& peerAt)
    {
        const std::size_t stride = count / mostPeers + 1;
        for (std::size_t at = 0; at < count; at += stride)
            lookAt(peerAt(at));
        return std::move(m_absent);
    }

private:
    bool isNew(const Shape& shape)
    {
        return m_shapes.insert(&shape).second
            && m_names.emplace(lowerCased(shape.name), shape.arrayIndex).second;
    }

    std::vector<const Shape*> m_route;
    std::unordered_set<const Shape*> m_shapes;
    std::set<std::pair<std::string, std::uint32_t>> m_names;
    std::vector<Node> m_absent;
};

std::vector<Node> absentAmongClass(const Node& list, const Node& anchor, const ObjectGraph& objects,
                                   std::string_view className)
{
    std::vector<NodeId> peers;
    for (const SavedObject& object : objects.objects()) {
        if (object.className == className && object.properties != noNode)
            peers.push_back(object.properties);
    }
    return AbsentFinder(list, anchor).among(peers.size(), [&](std::size_t at) {
        return list.tree().node(peers[at]);
    });
}

} // namespace

std::vector<Node> absentProperties(const Node& list, const ObjectGraph& objects)
{
    if (!list || list.kind() != Kind::Struct || !list.shape().resizable)
        return {};
    const ObjectIndex holder = objects.objectHolding(list);
    for (Node anchor = list; anchor.parent(); anchor = anchor.parent()) {
        if (holder != noObject && objects.object(holder).properties == anchor.id())
            return absentAmongClass(list, anchor, objects, objects.object(holder).className);
        if (const Node parent = anchor.parent(); parent.shape().isSequence()) {
            return AbsentFinder(list, anchor).among(parent.childCount(), [&parent](std::size_t row) {
                return parent.child(static_cast<std::uint32_t>(row));
            });
        }
    }
    return {};
}

} // namespace sw
