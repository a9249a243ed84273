#include "model/graph/record_index.h"

#include "model/graph/new_places.h"
#include "model/graph/object_path.h"
#include "serialization/archive/unicode.h"

#include <algorithm>
#include <utility>

namespace sw {

/// Turns found records into objects: their names, then their paths, then their outers.
class RecordIndex::Indexer {
public:
    Indexer(RecordIndex& index, const Tree& tree, std::vector<SavedObject>& objects)
        : m_index(index)
        , m_tree(tree)
        , m_count(static_cast<ObjectIndex>(index.m_records.size()))
        , m_objects(objects)
    {
    }

    void readAll()
    {
        m_objects.reserve(m_count + m_count / 8);
        m_objects.resize(m_count);
        m_index.m_ties.resize(m_count);
        m_index.m_awaitsPath.assign(m_count, true);
        for (ObjectIndex index = 0; index < m_count; ++index)
            describe(index);
        for (const RecordList& list : m_index.m_lists)
            addExternalOuters(list);
        for (ObjectIndex index = 0; index < m_count; ++index)
            linkDirectly(index);
        for (ObjectIndex index = 0; index < m_count; ++index)
            spellPath(index);
        m_index.m_paths = PathIndex(m_tree, std::span(m_objects).first(m_count));
        for (ObjectIndex index = 0; index < m_count; ++index)
            linkByText(index);
    }

    bool reread(const ObjectGraph& graph, std::span<const ObjectIndex> changed)
    {
        m_graph = &graph;
        std::vector<SavedObject> before;
        std::vector<ObjectIndex> present;
        for (const ObjectIndex index : changed) {
            if (m_index.m_paths.isShared(index) || isDisputed(index))
                return false;
            m_index.m_paths.forget(index);
            m_index.m_ties[index] = {};
            const SavedObject old = std::exchange(m_objects[index], {});
            if (m_index.m_records[index].node != noNode) {
                before.push_back(old);
                present.push_back(index);
            }
        }
        for (const ObjectIndex index : present) {
            describe(index);
            m_index.m_awaitsPath[index] = true;
        }
        for (std::size_t at = 0; at < present.size() && m_index.m_byName; ++at)
            addName(present[at]);
        for (const ObjectIndex index : present)
            linkDirectly(index);
        for (const ObjectIndex index : present)
            spellPath(index);
        for (std::size_t at = 0; at < present.size(); ++at) {
            if (isDisputed(present[at]) || mayTakeOverChildren(present[at], before[at]))
                return false;
        }
        for (const ObjectIndex index : present) {
            if (!m_index.m_paths.add(index, m_objects[index].objectPath))
                return false;
        }
        for (const ObjectIndex index : present)
            linkByText(index);
        return true;
    }

private:
    /// Whether its name, or its outer's, is one by which a child could mean either of two objects.
    bool isDisputed(ObjectIndex index) const
    {
        return std::ranges::any_of(std::array{m_objects[index].name, m_index.m_ties[index].outerText},
                                   [this](std::string_view name) {
                                       const std::uint32_t hash = hashIgnoringCase(name);
                                       return m_index.m_sharedNames.contains(hash)
                                           && m_index.m_outerNames.contains(hash);
                                   });
    }

    /// Whether it has just come to be what the children of an external, or of an object with no level, name.
    bool mayTakeOverChildren(ObjectIndex index, const SavedObject& before) const
    {
        const SavedObject& object = m_objects[index];
        const std::string_view inLevel = object_path::withoutLevel(object.objectPath);
        const auto isExternal = [this](std::string_view name) {
            return m_index.m_externalNames.contains(hashIgnoringCase(name));
        };
        if (m_index.m_byName && object.name != before.name && isExternal(object.name))
            return true;
        return !inLevel.empty() && object.objectPath != before.objectPath
            && (isExternal(inLevel) || m_index.m_paths.find(inLevel, {}) != noObject);
    }

    Node field(ObjectIndex index, RecordField which) const
    {
        const NodeId id = m_index.fieldOf(index, which);
        return id == noNode ? Node() : m_tree.node(id);
    }
    std::string_view textOf(ObjectIndex index, RecordField which)
    {
        return m_index.m_texts.keepTextOf(field(index, which));
    }

    void describe(ObjectIndex index)
    {
        const FoundRecord& record = m_index.m_records[index];
        SavedObject& object = m_objects[index];
        object.record = record.node;
        object.objectPath = textOf(index, RecordField::Path);
        object.name = object.objectPath.empty() ? textOf(index, RecordField::Name)
                                                : object_path::nameOf(object.objectPath);
        if (object.name.empty())
            object.name = object_path::nameOf(m_index.m_texts.keepTextOf(m_tree.node(record.fields.key)));
        if (object.name.empty()) {
            object.name = placeName(m_tree.node(record.node));
            m_index.m_lists[record.list].namesByRow = true;
        }
        object.className = textOf(index, RecordField::Class);
        if (object_path::isNull(object.className))
            object.className = typeName(m_tree.node(record.fields.body));

        const Node properties = field(index, RecordField::Properties);
        object.properties = properties && !properties.isLeaf() ? properties.id() : record.fields.body;
        if (isNamedByGuid(object))
            object.nickname = nicknameIn(m_tree.node(object.properties));
        const bool actor = isActor(index);
        chooseOuter(index, actor);
        object.transform =
            actor || !m_index.listOf(index).isIndexed() ? record.fields[RecordField::Transform] : noNode;
        object.kind = actor      ? ObjectKind::Actor
            : isComponent(index) ? ObjectKind::Component
                                 : ObjectKind::Object;
    }

    std::string_view nicknameIn(const Node& properties)
    {
        for (const Node& property : properties.children()) {
            if (m_nicknames.get(property.shape(), holdsNickname) && !object_path::isNull(property.text()))
                return m_index.m_texts.keepTextOf(property);
        }
        return {};
    }

    std::string_view placeName(const Node& record)
    {
        if (!record.name().empty() || !record.parent())
            return record.shape().label();
        return m_index.m_texts.keep(std::string(record.parent().shape().label()) + '/'
                                    + std::to_string(record.row()));
    }

    std::string_view typeName(const Node& body)
    {
        std::string_view label = m_typeNames.get(
            body.shape(), [this](const Shape& shape) { return m_index.m_texts.keep(shape.type.label()); });
        // Older files do not record the type of a map's values.
        for (Node at = body; at && (label.empty() || label == "Struct" || label == "value"); at = at.parent())
            label = at.shape().label();
        return label;
    }

    bool isActor(ObjectIndex index) const
    {
        const FoundRecord& record = m_index.m_records[index];
        const RecordList& list = m_index.listOf(index);
        if (list.evidence.has(RecordField::IsActor) || list.isIndexed()) {
            const Node flag = field(index, RecordField::IsActor);
            if (!flag)
                return false;
            const Result<bool> isSet = asBool(flag.value());
            return isSet && *isSet;
        }
        if (record.holder != noObject)
            return false;
        const Node outer = field(index, RecordField::OuterPath);
        if (outer && record.fields.has(RecordField::Transform))
            return !object_path::isInLevel(outer.text());
        if (outer || record.fields.has(RecordField::Transform))
            return !outer;
        const std::string_view path = m_objects[index].objectPath;
        const Node named = field(index, RecordField::Class);
        return path.empty()
            ? list.evidence.has(RecordField::Transform) || (named && named.name().starts_with("Actor"))
            : object_path::levelOf(path).size() + m_objects[index].name.size() == path.size();
    }

    bool isComponent(ObjectIndex index) const
    {
        const RecordRule* rule = m_index.listOf(index).rule;
        return (rule != nullptr && !rule->childList.empty())
            || shortClassName(m_objects[index].className).find("Component") != std::string_view::npos;
    }

    void chooseOuter(ObjectIndex index, bool actor)
    {
        Ties& ties = m_index.m_ties[index];
        const auto tieBy = [&](OuterBy by, RecordField which) {
            const std::string_view text = textOf(index, which);
            if (object_path::isNull(text) || text == "-1")
                return false;
            ties.outerBy = by;
            ties.outerText = text;
            return true;
        };
        if (m_index.listOf(index).isIndexed()) {
            if (actor)
                return;
            if (m_index.outerIndexOf(m_tree, index) != -1 || !tieBy(OuterBy::Path, RecordField::OuterPath))
                ties.outerBy = OuterBy::Index;
            return;
        }
        if (tieBy(OuterBy::Path, RecordField::OuterPath) || tieBy(OuterBy::Name, RecordField::OuterName)
            || tieBy(OuterBy::Level, RecordField::Level))
            return;
        const SavedObject& object = m_objects[index];
        if (m_index.m_records[index].holder != noObject) {
            ties.outerBy = OuterBy::Nesting;
        } else if (!actor && object.objectPath.size() > object.name.size()) {
            ties.outerBy = OuterBy::Path;
            ties.outerText = object.objectPath.substr(0, object.objectPath.size() - object.name.size() - 1);
        }
    }

    ObjectIndex addExternal(std::string_view path, std::string_view name, NodeId record)
    {
        m_index.m_externalNames.insert(
            hashIgnoringCase(object_path::withoutLevel(path.empty() ? name : path)));
        m_objects.push_back(
            {.kind = ObjectKind::External, .record = record, .name = name, .objectPath = path});
        return static_cast<ObjectIndex>(m_objects.size() - 1);
    }

    void addExternalOuters(const RecordList& list)
    {
        const Node outers = m_tree.node(list.externalOuters);
        if (!outers || !m_listedOuters.insert(outers.id()).second)
            return;
        for (const Node& entry : outers.children()) {
            const std::string_view path = m_index.m_texts.keepTextOf(entry.primaryLeaf());
            addExternal(path, object_path::nameOf(path), entry.id());
        }
    }

    /// The outers that can be found without paths, and from which paths are spelled.
    void linkDirectly(ObjectIndex index)
    {
        Ties& ties = m_index.m_ties[index];
        if (ties.outerBy == OuterBy::Nesting) {
            m_objects[index].outer = m_index.m_records[index].holder;
        } else if (ties.outerBy == OuterBy::Name) {
            m_objects[index].outer = objectNamed(ties.outerText, m_index.listOf(index).scope);
        } else if (ties.outerBy == OuterBy::Index) {
            ties.indexed = m_index.nodeAtOuterIndex(m_tree, index);
            if (ties.indexed == noNode && m_index.outerIndexOf(m_tree, index) >= 0)
                m_index.m_lists[m_index.m_records[index].list].hasLooseIndex = true;
            m_objects[index].outer = objectOfNode(ties.indexed);
        }
    }

    ObjectIndex objectOfNode(NodeId node)
    {
        if (node == noNode)
            return noObject;
        if (m_graph != nullptr)
            return m_graph->objectOfRecord(node);
        if (!m_knowsRecords) {
            m_byRecord.reserve(m_objects.size());
            for (ObjectIndex index = 0; index < m_objects.size(); ++index)
                m_byRecord.insert(hashOfNumber(m_objects[index].record), index,
                                  [](ObjectIndex) { return false; });
            m_knowsRecords = true;
        }
        return m_byRecord.find(hashOfNumber(node),
                               [&](ObjectIndex index) { return m_objects[index].record == node; });
    }

    bool isNamed(ObjectIndex index, std::string_view name, NodeId scope) const
    {
        return !name.empty() && equalsIgnoringCase(m_objects[index].name, name)
            && m_index.listOf(index).scope == scope;
    }

    void addName(ObjectIndex index)
    {
        const std::string_view name = m_objects[index].name;
        const NodeId scope = m_index.listOf(index).scope;
        const auto matches = [&](ObjectIndex other) { return isNamed(other, name, scope); };
        if (!name.empty() && m_index.m_byName
            && m_index.m_byName->insert(hashIgnoringCase(name, scope), index, matches) != index)
            m_index.m_sharedNames.insert(hashIgnoringCase(name));
    }

    ObjectIndex objectNamed(std::string_view name, NodeId scope)
    {
        if (!m_index.m_byName) {
            m_index.m_byName.emplace();
            for (ObjectIndex index = 0; index < m_count; ++index)
                addName(index);
        }
        m_index.m_outerNames.insert(hashIgnoringCase(name));
        return m_index.m_byName->find(hashIgnoringCase(name, scope),
                                      [&](ObjectIndex other) { return isNamed(other, name, scope); });
    }

    /// Each path needs its outer's, so outers go first. A cycle ends the climb.
    void spellPath(ObjectIndex index)
    {
        for (ObjectIndex at = index; at < m_count && m_index.m_awaitsPath[at]; at = m_objects[at].outer) {
            m_index.m_awaitsPath[at] = false;
            m_chain.push_back(at);
        }
        for (; !m_chain.empty(); m_chain.pop_back()) {
            SavedObject& object = m_objects[m_chain.back()];
            if (object.objectPath.empty())
                object.objectPath = spelledPath(m_chain.back());
        }
    }

    std::string_view spelledPath(ObjectIndex index)
    {
        const SavedObject& object = m_objects[index];
        const Ties& ties = m_index.m_ties[index];
        const Node name = field(index, RecordField::Name);
        if (!name || name.kind() != Kind::String
            || object_path::isNull(name.peekText().value_or(object.name)))
            return {};
        const bool startsPath = object.kind == ObjectKind::Actor || ties.outerBy == OuterBy::Level
            || (object.outer == noObject && ties.outerText.empty());
        if (startsPath && ties.outerBy != OuterBy::Path)
            return object.name;
        const std::string_view outer =
            object.outer == noObject ? ties.outerText : m_objects[object.outer].objectPath;
        if (object_path::isNull(outer) || outer.size() > object_path::longest)
            return {};
        return m_index.m_texts.keep(std::string(outer).append(1, '.').append(object.name));
    }

    void linkByText(ObjectIndex index)
    {
        const Ties& ties = m_index.m_ties[index];
        ObjectIndex outer = m_objects[index].outer;
        if (ties.outerBy == OuterBy::Index && outer != noObject && outer >= m_count) {
            // An external outer may yet be saved, in another list or too late in this one.
            const ObjectIndex saved = savedAtPath(m_objects[outer].objectPath, index);
            outer = saved == noObject ? outer : saved;
        } else if (ties.outerBy == OuterBy::Path) {
            outer = savedAtPath(ties.outerText, index);
        }
        if (outer == noObject && !ties.outerText.empty())
            outer = externalNamed(ties.outerText, ties.outerBy == OuterBy::Path);
        m_objects[index].outer = outer;
    }

    ObjectIndex savedAtPath(std::string_view path, ObjectIndex child) const
    {
        return m_index.m_paths.find(path, m_tree.node(m_objects[child].record));
    }

    ObjectIndex externalNamed(std::string_view text, bool isPath)
    {
        const auto [found, isNew] = m_index.m_externals.try_emplace(text, noObject);
        if (isNew)
            found->second =
                isPath ? addExternal(text, object_path::nameOf(text), noNode) : addExternal({}, text, noNode);
        return found->second;
    }

    RecordIndex& m_index;
    const Tree& m_tree;
    ObjectIndex m_count;
    std::vector<SavedObject>& m_objects;
    const ObjectGraph* m_graph = nullptr;
    ShapeCache<std::string_view> m_typeNames;
    ShapeCache<bool> m_nicknames;
    std::unordered_set<NodeId> m_listedOuters; ///< Lists of records may share their external outers.
    IndexTable m_byRecord;                     ///< Few saves need it, so it is filled on first use.
    bool m_knowsRecords = false;
    std::vector<ObjectIndex> m_chain;
};

std::vector<SavedObject> RecordIndex::collect(const Tree& tree,
                                              std::span<const std::shared_ptr<const Profile>> profiles)
{
    FoundRecords found = findRecords(tree, profiles);
    m_lists = std::move(found.lists);
    m_records = std::move(found.records);
    for (std::uint32_t index = 0; index < m_lists.size(); ++index) {
        m_hasIndexedLists = m_hasIndexedLists || m_lists[index].isIndexed();
        for (const NodeId node : {m_lists[index].node, m_lists[index].externalOuters}) {
            if (node != noNode)
                m_listsByNode.emplace(node, index);
        }
    }
    std::vector<SavedObject> objects;
    Indexer(*this, tree, objects).readAll();
    return objects;
}

bool RecordIndex::reread(const ObjectGraph& graph, std::vector<SavedObject>& objects,
                         std::span<const ObjectIndex> changed)
{
    return Indexer(*this, graph.tree(), objects).reread(graph, changed);
}

RecordIndex::RecordIndex(const RecordIndex& other, const NewPlaces& places)
    : m_records(places.arranged(other.m_records, places.savedCount))
    , m_ties(places.arranged(other.m_ties, places.savedCount))
    , m_paths(other.m_paths, places)
    , m_texts(KeptTexts::after(other.m_texts))
    , m_hasIndexedLists(other.m_hasIndexedLists)
    , m_externals(other.m_externals)
    , m_externalNames(other.m_externalNames)
    , m_outerNames(other.m_outerNames)
    , m_sharedNames(other.m_sharedNames)
    , m_awaitsPath(places.savedCount)
{
    // A list that went with its record has no scope left.
    std::vector<std::uint32_t> listPlaces;
    for (const RecordList& list : other.m_lists) {
        listPlaces.push_back(static_cast<std::uint32_t>(m_lists.size()));
        if (list.node != noNode || list.scope != noNode || list.rule != nullptr)
            m_lists.push_back(list);
    }
    for (const auto& [node, list] : other.m_listsByNode)
        m_listsByNode.emplace(node, listPlaces[list]);
    for (FoundRecord& record : m_records) {
        record.holder = places(record.holder);
        record.list = record.node == noNode ? 0 : listPlaces[record.list];
    }
    for (auto& [text, external] : m_externals)
        external = places(external);
    if (other.m_byName)
        m_byName = other.m_byName->renumbered(places.to);
}

/// An absent one is 0, the default, which for the first record can only mean none.
std::int64_t RecordIndex::outerIndexOf(const Tree& tree, ObjectIndex object) const
{
    const NodeId leaf = fieldOf(object, RecordField::OuterIndex);
    if (leaf == noNode)
        return tree.node(m_records[object].node).row() == 0 ? -1 : 0;
    constexpr std::int64_t beyondAnyList = 0xFFFF'FFFF;
    const Result<std::int64_t> number = asSigned(tree.node(leaf).value(), -beyondAnyList, beyondAnyList);
    return number ? *number : beyondAnyList;
}

NodeId RecordIndex::nodeAtOuterIndex(const Tree& tree, ObjectIndex object) const
{
    const RecordList& list = listOf(object);
    const std::int64_t number = outerIndexOf(tree, object);
    const Node among = number == -1 ? Node() : tree.node(number >= 0 ? list.node : list.externalOuters);
    return among ? among.child(static_cast<std::uint32_t>(number >= 0 ? number : -number - 2)).id() : noNode;
}

bool RecordIndex::isFieldOf(ObjectIndex object, NodeId leaf) const
{
    const RecordFields& fields = m_records[object].fields;
    for (std::size_t field = 0; field < recordFieldCount; ++field) {
        if (fields[static_cast<RecordField>(field)] == leaf)
            return true;
    }
    return fields.key == leaf || fields.unusedName == leaf;
}

const RecordList* RecordIndex::listAt(NodeId node) const
{
    const auto known = m_listsByNode.find(node);
    return known == m_listsByNode.end() ? nullptr : &m_lists[known->second];
}

bool RecordIndex::hasName(ObjectIndex object) const
{
    return fieldOf(object, RecordField::Name) != noNode || fieldOf(object, RecordField::Path) != noNode;
}

NodeId RecordIndex::placedFlagOf(const Tree& tree, ObjectIndex object) const
{
    const RecordRule* rule = isSaved(object) ? listOf(object).rule : nullptr;
    const Node flag =
        rule == nullptr ? Node() : follow(tree.node(m_records[object].fields.body), rule->placedInLevel);
    if (!flag || !flag.isLeaf())
        return noNode;
    const bool isSet =
        flag.kind() <= Kind::Integer ? flag.text() == "true" || flag.text() == "1" : !isNullGuid(flag);
    return isSet ? flag.id() : noNode;
}

Node RecordIndex::childListOf(const Tree& tree, ObjectIndex object) const
{
    const RecordRule* rule = isSaved(object) ? listOf(object).rule : nullptr;
    if (rule == nullptr || rule->childList.empty())
        return {};
    const Node list = follow(tree.node(m_records[object].fields.body), rule->childList);
    return list && list.kind() == Kind::Array ? list : Node();
}

std::vector<Node> RecordIndex::parallelEntries(const Tree& tree, ObjectIndex object) const
{
    std::vector<Node> entries;
    if (!isSaved(object))
        return entries;
    const RecordList& list = listOf(object);
    for (const NodeId id : list.parallel) {
        if (const Node parallel = tree.node(id); parallel.childCount() == tree.node(list.node).childCount())
            entries.push_back(parallel.child(tree.node(m_records[object].node).row()));
    }
    return entries;
}

} // namespace sw
