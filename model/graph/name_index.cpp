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

bool isOfClass(std::string_view className, const PathSegment& segment, const schema::Schema* schema)
{
    const NamePattern wanted{segment.name, segment.glob};
    const schema::Type* type =
        schema != nullptr ? schema->findType(className, schema::TypeKind::Class) : nullptr;
    return classGoesBy(className, wanted)
        || (type != nullptr && std::ranges::any_of(schema->lineageOf(*type), [&](const schema::Type* base) {
                return classGoesBy(base->path(), wanted);
            }));
}

} // namespace

void NameIndex::sortNames() const
{
    std::string all;
    for (const SavedObject& object : m_graph.objects())
        all += object.name;
    std::string_view rest = m_lowerNames.emplace_back(lowerCased(all));
    std::vector<Entry> entries;
    entries.reserve(m_graph.objects().size());
    for (const SavedObject& object : m_graph.objects()) {
        entries.push_back({rest.substr(0, object.name.size()), static_cast<ObjectIndex>(entries.size()), 0});
        rest.remove_prefix(object.name.size());
    }
    m_renames.resize(entries.size());
    m_byName.add(std::move(entries));
}

void NameIndex::noteChange(ObjectIndex object, const SavedObject& before)
{
    const SavedObject& now = m_graph.object(object);
    if (m_hasClasses && object < m_graph.savedCount() && !now.isVacant()
        && (before.isVacant() || now.className != before.className))
        m_byClass[now.className].push_back(object);
    if (now.name == before.name)
        return;
    m_usedNumbers.erase(lowerCased(before.name.substr(0, before.name.find_last_not_of("0123456789") + 1)));
    if (m_lowerNames.empty())
        return;
    m_renames.resize(m_graph.objects().size());
    m_byName.add({{m_lowerNames.emplace_back(lowerCased(now.name)), object, ++m_renames[object]}});
}

NameIndex::Candidates NameIndex::candidatesFor(const NamePattern& name) const
{
    std::call_once(m_namesSorted, [this] { sortNames(); });
    const std::string start = lowerCased(name.glob ? name.text.substr(0, name.text.find('*')) : name.text);
    Candidates candidates;
    for (const std::vector<Entry>& run : m_byName.runs()) {
        const auto first = std::ranges::lower_bound(run, start, {}, &Entry::lowerName);
        const std::span found(first, std::partition_point(first, run.end(), [&](const Entry& entry) {
                                  return name.glob ? entry.lowerName.starts_with(start)
                                                   : entry.lowerName == start;
                              }));
        if (!found.empty())
            candidates.runs.push_back(found);
        candidates.count += found.size();
    }
    return candidates;
}

std::vector<ObjectIndex> NameIndex::objectsNamed(std::string_view name) const
{
    // One edit asks a few times, and a pass is much quicker than sorting.
    constexpr std::uint32_t mostPasses = 6;
    std::vector<ObjectIndex> found;
    if (++m_lookups <= mostPasses) {
        for (ObjectIndex object = 0; object < m_graph.objects().size(); ++object) {
            if (equalsIgnoringCase(m_graph.object(object).name, name))
                found.push_back(object);
        }
        return found;
    }
    for (const std::span<const Entry> run : candidatesFor({std::string(name)}).runs) {
        for (const Entry& entry : run) {
            if (isCurrent(entry))
                found.push_back(entry.object);
        }
    }
    return found;
}

std::int64_t NameIndex::firstUnusedNumber(const std::string& stem, std::int64_t number) const
{
    const std::lock_guard lock(m_numbersMutex);
    auto& [first, end] = m_usedNumbers[lowerCased(stem)];
    std::int64_t start = number;
    for (;; ++number) {
        if (number >= first && number < end) {
            start = std::min(start, first);
            number = end;
        }
        if (objectsNamed(stem + std::to_string(number)).empty())
            break;
    }
    if (number - start >= end - first) {
        first = start;
        end = number;
    }
    return number;
}

std::vector<ObjectIndex> NameIndex::named(Names names, std::size_t most) const
{
    // Each chest has a Loot, so the search begins at whichever name leads to the fewest objects.
    std::size_t anchor = names.size() - 1;
    Candidates candidates = candidatesFor(names.back());
    std::size_t leastWork = candidates.count;
    for (std::size_t place = 0; place + 1 < names.size(); ++place) {
        Candidates outers = candidatesFor(names[place]);
        if (outers.count == 0)
            return {};
        const std::size_t work = outers.count * (1 + m_graph.children(outers.runs[0][0].object).size());
        if (work < leastWork) {
            anchor = place;
            candidates = std::move(outers);
            leastWork = work;
        }
    }
    std::vector<ObjectIndex> found;
    for (const std::span<const Entry> run : candidates.runs) {
        for (auto entry = run.begin(); entry != run.end() && found.size() < most; ++entry) {
            if (isCurrent(*entry) && hasNames(entry->object, names.first(anchor + 1)))
                gather(entry->object, names, anchor + 1, most, found);
        }
    }
    m_graph.sortInFileOrder(found);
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
        m_hasClasses = true;
    });
    return m_byClass;
}

std::vector<NodeId> NameIndex::recordsOf(const PathSegment& segment, const schema::Schema* schema) const
{
    std::vector<ObjectIndex> objects;
    if (segment.kind == PathSegment::Kind::Object) {
        objects = bestNamed(segment);
    } else {
        for (const auto& [className, members] : byClass()) {
            if (!isOfClass(className, segment, schema))
                continue;
            for (const ObjectIndex member : members) {
                if (const SavedObject& object = m_graph.object(member);
                    !object.isVacant() && object.className == className)
                    objects.push_back(member);
            }
        }
        m_graph.sortInFileOrder(objects);
        objects.erase(std::unique(objects.begin(), objects.end()), objects.end());
    }
    std::vector<NodeId> records;
    records.reserve(objects.size());
    for (const ObjectIndex object : objects)
        records.push_back(m_graph.object(object).record);
    return records;
}

bool NameIndex::takes(const PathSegment& segment, NodeId node, const schema::Schema* schema) const
{
    const ObjectIndex object = m_graph.objectOfRecord(node);
    if (object >= m_graph.savedCount())
        return false;
    return segment.kind == PathSegment::Kind::Object
        ? hasNames(object, namesIn(segment))
        : isOfClass(m_graph.object(object).className, segment, schema);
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
        if (candidatesFor(name).count == 0)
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
