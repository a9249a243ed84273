#include "model/graph/name_index.h"

#include "model/graph/record_finder.h"
#include "serialization/archive/unicode.h"
#include "serialization/path/matching.h"

#include <algorithm>
#include <limits>

namespace sw {
namespace {

constexpr std::size_t allNamesakes = std::numeric_limits<std::size_t>::max();

std::vector<NamePattern> namesIn(const PathSegment& segment)
{
    std::vector<NamePattern> names = segment.outers;
    names.push_back({segment.name, segment.glob});
    return names;
}

/// A record with no name is called after its row, as in `Records/3`, which is a position all the same.
bool isOwnName(std::string_view name)
{
    return !name.empty() && name.find('/') == std::string_view::npos;
}

bool isFieldOfRecord(const ObjectGraph& graph, const Node& record, const Node& node)
{
    const RecordList* list = graph.recordList(record.parent().id());
    RecordEvidence evidence;
    const RecordFields fields =
        FieldFinder(list != nullptr ? list->rule : nullptr).fieldsOf(record, evidence);
    for (std::size_t field = 0; field < recordFieldCount; ++field) {
        for (Node at = record.tree().node(fields[static_cast<RecordField>(field)]); at; at = at.parent()) {
            if (at == node)
                return true;
        }
    }
    return false;
}

} // namespace

std::span<const NameIndex::Entry> NameIndex::candidatesFor(const NamePattern& name) const
{
    std::call_once(m_namesSorted, [this] {
        for (const SavedObject& object : m_graph.objects())
            m_lowerNames += object.name;
        m_lowerNames = lowerCased(m_lowerNames);
        m_byName.reserve(m_graph.objects().size());
        std::string_view rest = m_lowerNames;
        for (const SavedObject& object : m_graph.objects()) {
            m_byName.push_back(
                {rest.substr(0, object.name.size()), static_cast<ObjectIndex>(m_byName.size())});
            rest.remove_prefix(object.name.size());
        }
        std::ranges::sort(m_byName, {}, &Entry::lowerName);
    });
    const std::string start = lowerCased(name.glob ? name.text.substr(0, name.text.find('*')) : name.text);
    const auto first = std::ranges::lower_bound(m_byName, start, {}, &Entry::lowerName);
    return {first, std::partition_point(first, m_byName.end(), [&](const Entry& entry) {
                return name.glob ? entry.lowerName.starts_with(start) : entry.lowerName == start;
            })};
}

std::vector<ObjectIndex> NameIndex::named(Names names, std::size_t most) const
{
    // Each chest has a Loot, so the search begins at whichever name leads to the fewest objects.
    std::size_t anchor = names.size() - 1;
    std::span<const Entry> candidates = candidatesFor(names.back());
    std::size_t leastWork = candidates.size();
    for (std::size_t place = 0; place + 1 < names.size(); ++place) {
        const std::span<const Entry> outers = candidatesFor(names[place]);
        if (outers.empty())
            return {};
        const std::size_t work = outers.size() * (1 + m_graph.children(outers.front().object).size());
        if (work < leastWork) {
            anchor = place;
            candidates = outers;
            leastWork = work;
        }
    }
    std::vector<ObjectIndex> found;
    for (auto entry = candidates.begin(); entry != candidates.end() && found.size() < most; ++entry) {
        if (hasNames(entry->object, names.first(anchor + 1)))
            gather(entry->object, names, anchor + 1, most, found);
    }
    std::ranges::sort(found);
    return found;
}

/// `object` has the names before `place`; this adds the objects under it that have the others.
void NameIndex::gather(ObjectIndex object, Names names, std::size_t place, std::size_t most,
                       std::vector<ObjectIndex>& found) const
{
    if (place == names.size()) {
        if (object < m_graph.savedCount())
            found.push_back(object);
        return;
    }
    std::vector<ObjectIndex> outers{object};
    while (!outers.empty()) {
        const std::span<const ObjectIndex> children = m_graph.children(outers.back());
        outers.pop_back();
        for (auto child = children.begin(); child != children.end() && found.size() < most; ++child) {
            if (const std::string_view name = m_graph.object(*child).name; name.empty())
                outers.push_back(*child);
            else if (names[place].fits(name))
                gather(*child, names, place + 1, most, found);
        }
    }
}

/// A script's groups may have no name, and a path passes over those.
ObjectIndex NameIndex::namedOuterOf(ObjectIndex object) const
{
    do
        object = m_graph.object(object).outer;
    while (object != noObject && m_graph.object(object).name.empty());
    return object;
}

bool NameIndex::hasNames(ObjectIndex object, Names names, bool heedsCase) const
{
    for (auto wanted = names.rbegin(); wanted != names.rend(); ++wanted, object = namedOuterOf(object)) {
        const std::string_view name = object == noObject ? std::string_view() : m_graph.object(object).name;
        if (name.empty() || (heedsCase && !wanted->glob ? name != wanted->text : !wanted->fits(name)))
            return false;
    }
    return true;
}

/// As among properties, a name that is really spelled so wins over a glob, and exact case over any other.
std::vector<ObjectIndex> NameIndex::bestNamed(const PathSegment& segment) const
{
    const std::vector<NamePattern> names = namesIn(segment);
    std::vector<NamePattern> literal = names;
    for (NamePattern& name : literal)
        name.glob = false;
    std::vector<ObjectIndex> found = named(literal, allNamesakes);
    if (found.empty() && literal != names)
        return named(names, allNamesakes);
    const auto differsInCase = [&](ObjectIndex object) { return !hasNames(object, literal, true); };
    if (!std::ranges::all_of(found, differsInCase))
        std::erase_if(found, differsInCase);
    return found;
}

const std::map<std::string_view, std::vector<ObjectIndex>>& NameIndex::byClass() const
{
    std::call_once(m_classesGrouped, [this] {
        for (ObjectIndex object = 0; object < m_graph.savedCount(); ++object)
            m_byClass[m_graph.object(object).className].push_back(object);
    });
    return m_byClass;
}

/// All of `@class` asks this, so it is where a class also counts as each of its base classes, once known.
bool NameIndex::isOfClass(std::string_view className, const PathSegment& segment) const
{
    return classGoesBy(className, {segment.name, segment.glob});
}

std::vector<NodeId> NameIndex::recordsOf(const PathSegment& segment) const
{
    std::vector<ObjectIndex> objects;
    if (segment.kind == PathSegment::Kind::Object) {
        objects = bestNamed(segment);
    } else {
        for (const auto& [className, members] : byClass()) {
            if (isOfClass(className, segment))
                objects.insert(objects.end(), members.begin(), members.end());
        }
        std::ranges::sort(objects);
    }
    std::vector<NodeId> records;
    records.reserve(objects.size());
    for (const ObjectIndex object : objects)
        records.push_back(m_graph.object(object).record);
    return records;
}

bool NameIndex::takes(const PathSegment& segment, NodeId node) const
{
    const ObjectIndex object = m_graph.objectOfRecord(node);
    if (object >= m_graph.savedCount())
        return false;
    return segment.kind == PathSegment::Kind::Object ? hasNames(object, namesIn(segment))
                                                     : isOfClass(m_graph.object(object).className, segment);
}

bool NameIndex::fitsSeveral(const PathSegment& segment) const
{
    return named(namesIn(segment), 2).size() > 1;
}

std::optional<PathSegment> NameIndex::segmentOf(NodeId record) const
{
    constexpr std::size_t mostOuters = 16;
    const ObjectIndex object = m_graph.objectOfRecord(record);
    if (object >= m_graph.savedCount() || !isOwnName(m_graph.object(object).name))
        return std::nullopt;
    PathSegment segment{PathSegment::Kind::Object, std::string(m_graph.object(object).name)};
    for (ObjectIndex outer = namedOuterOf(object);; outer = namedOuterOf(outer)) {
        const bool canName =
            outer != noObject && isOwnName(m_graph.object(outer).name) && segment.outers.size() < mostOuters;
        const bool isOwner =
            canName && outer < m_graph.savedCount() && m_graph.object(outer).kind != ObjectKind::Group;
        if (!isOwner && !fitsSeveral(segment))
            return segment;
        if (!canName)
            return std::nullopt;
        segment.outers.insert(segment.outers.begin(), {std::string(m_graph.object(outer).name)});
    }
}

std::optional<PathSegment> NameIndex::nearestTo(const PathSegment& segment) const
{
    constexpr std::size_t mostCompared = 20'000;
    std::vector<std::string> known;
    if (segment.kind == PathSegment::Kind::Class) {
        for (const auto& [className, members] : byClass())
            known.emplace_back(shortClassName(className));
        const std::string nearest = nearestName(segment.name, known);
        return nearest.empty() ? std::nullopt : std::optional(PathSegment{segment.kind, nearest});
    }
    for (const SavedObject& object :
         m_graph.objects().first(std::min(m_graph.objects().size(), mostCompared)))
        known.emplace_back(object.name);
    std::vector<NamePattern> names = namesIn(segment);
    for (NamePattern& name : names) {
        if (candidatesFor(name).empty())
            name = {nearestName(name.text, known)};
    }
    if (named(names, 1).empty())
        return std::nullopt;
    const NamePattern own = names.back();
    names.pop_back();
    return PathSegment{.kind = segment.kind, .name = own.text, .glob = own.glob, .outers = names};
}

bool classGoesBy(std::string_view className, const NamePattern& wanted)
{
    const auto fits = [&wanted](std::string_view name) {
        return wanted.fits(name) || (name.ends_with("_C") && wanted.fits(name.substr(0, name.size() - 2)));
    };
    if (className.empty())
        return false;
    if (wanted.text.find_first_of("./") == std::string::npos)
        return fits(shortClassName(className));
    // A Blueprint's package holds one class, and the editor shows the package's path for it.
    return fits(className)
        || (className.ends_with("_C") && wanted.fits(className.substr(0, className.rfind('.'))));
}

bool mayChangeNames(const ObjectGraph& graph, const Node& node)
{
    const Node parent = node.parent();
    if (!parent || graph.isRecordList(parent.id()))
        return true;
    const ObjectIndex holder = graph.objectHolding(parent);
    if (holder != noObject && isFieldOfRecord(graph, node.tree().node(graph.object(holder).record), node))
        return true;
    FieldFinder finder;
    bool mayChange = false;
    walk(node, [&](const Node& at) {
        if (at.isLeaf() || at.shape().isPacked() || at.role() == Role::Reference) {
            mayChange = mayChange || graph.dependsOn(at);
            return false;
        }
        RecordEvidence evidence;
        finder.fieldsOf(at, evidence);
        // Outside the objects, a profile may take any new list for one of records.
        mayChange = mayChange || at.role() == Role::ScriptObject || evidence.showsListOfRecords()
            || graph.objectOfRecord(at.id()) != noObject || (holder == noObject && at.shape().isSequence());
        return !mayChange;
    });
    return mayChange;
}

} // namespace sw
