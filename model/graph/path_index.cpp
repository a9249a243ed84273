#include "model/graph/path_index.h"

#include "model/graph/new_places.h"
#include "model/graph/object_path.h"
#include "serialization/archive/unicode.h"

#include <algorithm>

namespace sw {

PathIndex::PathIndex(const Tree& tree, std::span<const SavedObject> saved)
    : m_paths(saved.size())
    , m_isShared(saved.size())
{
    m_byPath.reserve(saved.size());
    for (ObjectIndex object = 0; object < saved.size(); ++object) {
        const std::string_view path = saved[object].objectPath;
        if (path.empty())
            continue;
        m_paths[object] = path;
        m_hasPathsWithoutLevel |= !object_path::isComplete(path);
        const ObjectIndex first = m_byPath.insert(hashIgnoringCase(path), object,
                                                  [&](ObjectIndex other) { return hasPath(other, path); });
        if (first == object)
            continue;
        if (!m_isShared[first])
            addShared(first, tree.node(saved[first].record));
        addShared(object, tree.node(saved[object].record));
    }
}

PathIndex::PathIndex(const PathIndex& other, const NewPlaces& places)
    : m_paths(places.arranged(other.m_paths, places.savedCount))
    , m_isShared(places.arranged(other.m_isShared, places.savedCount))
    , m_hasPathsWithoutLevel(other.m_hasPathsWithoutLevel)
    , m_byPath(other.m_byPath.renumbered(places.to))
    , m_scoped(other.m_scoped)
    , m_byScopedPath(other.m_byScopedPath)
{
    for (Scoped& scoped : m_scoped)
        scoped.object = places(scoped.object);
}

bool PathIndex::add(ObjectIndex object, std::string_view path)
{
    if (path.empty())
        return true;
    m_hasPathsWithoutLevel |= !object_path::isComplete(path);
    m_paths[object] = path;
    return m_byPath.insert(hashIgnoringCase(path), object, [&](ObjectIndex other) {
        return hasPath(other, path);
    }) == object;
}

bool PathIndex::hasPath(ObjectIndex object, std::string_view path) const
{
    return !path.empty() && (m_paths[object] == path || equalsIgnoringCase(m_paths[object], path));
}

void PathIndex::addShared(ObjectIndex object, const Node& record)
{
    m_isShared[object] = true;
    const std::string_view path = m_paths[object];
    for (Node at = record.parent(); at; at = at.parent()) {
        const auto next = static_cast<std::uint32_t>(m_scoped.size());
        const std::uint32_t entry =
            m_byScopedPath.insert(hashIgnoringCase(path, at.id()), next, [&](std::uint32_t other) {
                return m_scoped[other].scope == at.id() && hasPath(m_scoped[other].object, path);
            });
        if (entry != next)
            return;
        m_scoped.push_back({at.id(), object});
    }
}

ObjectIndex PathIndex::find(std::string_view path, const Node& from) const
{
    const auto lookUp = [this](std::string_view wanted) {
        return m_byPath.find(hashIgnoringCase(wanted),
                             [&](ObjectIndex other) { return hasPath(other, wanted); });
    };
    ObjectIndex found = lookUp(path);
    if (found == noObject && m_hasPathsWithoutLevel && object_path::isInLevel(path)) {
        path.remove_prefix(object_path::levelOf(path).size());
        found = lookUp(path);
    }
    if (found == noObject || !m_isShared[found])
        return found;
    for (Node at = from; at; at = at.parent()) {
        const std::uint32_t entry =
            m_byScopedPath.find(hashIgnoringCase(path, at.id()), [&](std::uint32_t other) {
                return m_scoped[other].scope == at.id() && hasPath(m_scoped[other].object, path);
            });
        if (entry != IndexTable::none)
            return m_scoped[entry].object;
    }
    return found;
}

std::pair<ObjectIndex, std::size_t> PathIndex::innermostOn(std::string_view path, const Node& from) const
{
    const std::size_t shortest = object_path::levelOf(path).size();
    for (std::size_t length = path.size(); length > shortest && length != std::string_view::npos;
         length = path.rfind('.', std::min(length - 1, 2 * object_path::longest))) {
        if (const ObjectIndex found = find(path.substr(0, length), from); found != noObject)
            return {found, length};
    }
    return {noObject, 0};
}

} // namespace sw
