#include "model/graph/mentions.h"

#include "model/graph/file_order.h"
#include "model/graph/object_path.h"
#include "model/graph/path_references.h"
#include "serialization/archive/parallel.h"

#include <map>

namespace sw {
namespace {

using By = Mentions::By;

/// A path is filed under its first name, so an actor's entries include those of all under it.
std::uint32_t mentionKey(By by, std::string_view text)
{
    return hashIgnoringCase(text.substr(0, text.find('.')), static_cast<std::uint64_t>(by) << 32);
}

bool holdsUndecodedBytes(const Shape& shape)
{
    return shape.kind == Kind::Opaque || shape.kind == Kind::ByteArray;
}

/// Whether a walk for such mentions would come to this node.
bool isMentionBy(By by, const Node& node)
{
    for (Node above = node.parent(); above; above = above.parent()) {
        if (by == By::Reference ? PathReferences::mayRefer(above.shape())
                                : by == By::Guid && above.role() == Role::Header)
            return false;
    }
    return by == By::Reference ? PathReferences::mayRefer(node.shape())
        : by == By::Guid       ? node.kind() == Kind::Guid
                               : holdsUndecodedBytes(node.shape());
}

} // namespace

void forEachPathIn(std::string_view bytes, const std::function<void(std::string_view)>& visit)
{
    const auto isText = [](char letter) { return letter >= ' ' && letter <= '~'; };
    for (std::size_t at = bytes.find(object_path::levelMarker); at != std::string_view::npos;
         at = bytes.find(object_path::levelMarker, at)) {
        std::size_t begin = at;
        while (begin > 0 && isText(bytes[begin - 1]))
            --begin;
        while (at < bytes.size() && isText(bytes[at]))
            ++at;
        visit(bytes.substr(begin, at - begin));
    }
}

void Mentions::gather(const Node& node, std::vector<Entry>& entries)
{
    const Shape& shape = node.shape();
    if (shape.kind == Kind::Guid)
        entries.emplace_back(mentionKey(By::Guid, node.text()), node.id());
    if (holdsUndecodedBytes(shape)) {
        forEachPathIn(asText(node.body()), [&](std::string_view path) {
            entries.emplace_back(mentionKey(By::UndecodedBytes, object_path::withoutLevel(path)), node.id());
        });
    }
    if (!PathReferences::mayRefer(shape))
        return;
    const ReferenceText text(node);
    const std::string_view inLevel = object_path::withoutLevel(text.path());
    entries.emplace_back(mentionKey(By::Reference, inLevel), node.id());
    // The map or the level may be a saved object too.
    if (inLevel.size() < text.path().size())
        entries.emplace_back(mentionKey(By::Reference, text.path()), node.id());
}

void Mentions::catchUpWith(const Tree& tree)
{
    if (!m_lastSeen || &m_lastSeen->base() != &tree.base()) {
        constexpr NodeId batchSize = 1 << 16;
        const Tree opened(tree.sharedBase());
        const NodeId count = tree.base().storedCount();
        std::vector<std::vector<Entry>> batches(count / batchSize + 1);
        parallelFor(batches.size(), [&](std::size_t batch) {
            const auto first = static_cast<NodeId>(batch * batchSize);
            for (NodeId id = first; id < std::min(count, first + batchSize); ++id) {
                const Node node = opened.node(id);
                gather(node, batches[batch]);
                if (const Shape* element = node.shape().element; element && element->kind == Kind::Guid) {
                    for (const Node& guid : node.children())
                        gather(guid, batches[batch]);
                }
            }
            std::ranges::sort(batches[batch]);
        });
        m_entries = {};
        for (std::vector<Entry>& batch : batches)
            m_entries.add(std::move(batch));
        m_lastSeen = opened;
    }
    std::vector<Entry> entries;
    tree.forEachChangeSince(*m_lastSeen, [&](NodeId id, Tree::Change) {
        if (const Node node = tree.node(id))
            gather(node, entries);
    });
    m_entries.add(std::move(entries));
    m_lastSeen = tree;
}

void Mentions::prepare(const Tree& tree)
{
    const std::lock_guard lock(m_mutex);
    catchUpWith(tree);
}

std::vector<Node> Mentions::of(const Tree& tree, By by, std::span<const std::string_view> texts)
{
    std::vector<std::uint32_t> keys;
    for (const std::string_view text : texts) {
        if (!text.empty())
            keys.push_back(mentionKey(by, object_path::withoutLevel(text)));
    }
    if (keys.empty())
        return {};
    std::ranges::sort(keys);
    keys.erase(std::unique(keys.begin(), keys.end()), keys.end());

    const std::lock_guard lock(m_mutex);
    catchUpWith(tree);
    std::map<std::vector<std::uint32_t>, Node> byPlace;
    for (const std::vector<Entry>& run : m_entries.runs()) {
        for (const std::uint32_t key : keys) {
            for (auto entry = std::ranges::lower_bound(run, key, {}, &Entry::first);
                 entry != run.end() && entry->first == key; ++entry) {
                const NodeId id = entry->second;
                if (const Node node = tree.node(id); tree.contains(id) && isMentionBy(by, node))
                    byPlace.emplace(rowsDownTo(node), node);
            }
        }
    }
    std::vector<Node> found;
    found.reserve(byPlace.size());
    for (const auto& [place, node] : byPlace)
        found.push_back(node);
    return found;
}

} // namespace sw
