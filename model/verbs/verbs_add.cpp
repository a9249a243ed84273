#include "model/verbs/verbs.h"

#include "model/edit/value_match.h"
#include "model/graph/object_graph.h"
#include "model/objects/absent.h"
#include "serialization/path/matching.h"

#include <algorithm>
#include <map>

namespace sw::verbs {
namespace {

/// Finds a property in a record like the one that lacks it, to take its type from.
class ExampleFinder {
public:
    /// With `searchAll`, any struct of the same name and type will do where the peers lack it.
    ExampleFinder(Editor& editor, std::string_view name, bool searchAll)
        : m_editor(editor)
        , m_name{PathSegment::Kind::Name, std::string(name)}
        , m_searchAll(searchAll)
    {
    }

    Node exampleFor(const Node& parent)
    {
        if (const std::vector<Node> siblings = matchingChildren(parent, m_name); !siblings.empty())
            return siblings.front();
        const auto graph = m_editor.objectsKnowing(parent.id());
        Place place;
        if (const ObjectIndex holder = graph->objectHolding(parent); holder != noObject)
            place.first = graph->object(holder).className;
        for (Node at = parent; at; at = at.parent())
            place.second.push_back(&at.shape());
        const auto [known, isNew] = m_examples.try_emplace(std::move(place));
        if (isNew)
            known->second = search(parent, *graph);
        return known->second;
    }

private:
    /// A class, and the shapes from a struct up to the root. A search takes a pass over the save, so all
    /// structs of one place share it.
    using Place = std::pair<std::string, std::vector<const Shape*>>;

    Node search(const Node& parent, const ObjectGraph& graph) const
    {
        for (const Node& absent : absentProperties(parent, graph)) {
            if (goesBy(absent, m_name.name))
                return absent;
        }
        Node example;
        bool agreed = true;
        walk(m_editor.root(), [&](const Node& node) {
            if (!m_searchAll || node.isLeaf() || node.shape().isPacked())
                return false;
            if (node.name() != parent.name() || node.shape().type != parent.shape().type)
                return true;
            for (const Node& found : matchingChildren(node, m_name)) {
                agreed = agreed && (!example || typesAgree(example.shape().type, found.shape().type));
                example = found;
            }
            return true;
        });
        return agreed ? example : Node();
    }

    Editor& m_editor;
    PathSegment m_name;
    bool m_searchAll;
    std::map<Place, Node> m_examples;
};

/// In script, calls repeat, and so do fields such as a road's `Node`.
bool mayRepeat(const Node& present)
{
    const std::vector<Node> namesakes =
        matchingChildren(present.parent(), {PathSegment::Kind::Name, present.name()});
    const auto isRepeat = [&present](const Node& other) {
        return other != present && other.shape().arrayIndex == present.shape().arrayIndex;
    };
    return present.role() == Role::ScriptCall || std::any_of(namesakes.begin(), namesakes.end(), isRepeat);
}

Result<NodeId> addProperty(Editor& editor, NodeId parent, const PathSegment& named,
                           std::optional<std::string_view> typed, const std::optional<TypeName>& type,
                           ExampleFinder& examples)
{
    const std::string& name = named.name;
    const std::uint32_t arrayIndex = named.index.value_or(0);
    const Result<Node> list = editor.existing(parent);
    SW_TRY(list);
    if (list->shape().isSequence())
        return errorAt(*list, Core::tr("this is a list, whose elements have no names; use append"));
    if (!list->shape().resizable)
        return errorAt(*list, Core::tr("nothing can be added here"));
    if (name.empty() || name.starts_with('@'))
        return errorAt(*list, Core::tr("a property cannot be named %1").arg(quotedExcerpt(name)));
    const bool isFree = editor.traits().hasFreeMembers;
    const Node present = editor.property(*list, name, arrayIndex);
    if (present && !(isFree && mayRepeat(present)))
        return errorAt(present, Core::tr("this is there already; use set to change it"));

    Value value{name, arrayIndex, type.value_or(present ? present.shape().type : TypeName())};
    if (editor.traits().spellZeroIndex != nullptr && named.index == 0U && !present)
        editor.traits().spellZeroIndex(value);
    const Node example = isFree ? Node() : examples.exampleFor(*list);
    if (example && (!type || typesAgree(*type, example.shape().type))) {
        value.name = example.name();
        value.type = example.shape().type;
        value.attributes = example.shape().attributes;
    } else if (!type && !isFree) {
        const std::string above = pathOf(*list);
        return Error{
            Core::tr("no similar record has this property, so give its type").as(ErrorCode::NeedsType),
            {},
            (above.empty() ? "" : above + '/') + name};
    }
    editor.noteObjectsUnchecked(*list);
    Result<NodeId> added = noNode;
    SW_TRY(editor.together([&]() -> Status {
        added = editor.traits().nestsObjects && !value.type.parameters.empty()
            ? insertObject(editor, parent, Editor::atEnd, value)
            : editor.insert(parent, Editor::atEnd, value);
        SW_TRY(added);
        if (!typed)
            return editor.giveKnownEntries(editor.node(*added));
        if (editor.node(*added).role() != Role::ScriptCall)
            return set(editor, *added, *typed);
        SW_TRY(append(editor, *added, typed));
        return {};
    }));
    return added;
}

} // namespace

Result<NodeId> add(Editor& editor, NodeId parent, std::string_view name,
                   std::optional<std::string_view> typed, const std::optional<TypeName>& type,
                   std::uint32_t arrayIndex)
{
    const PathSegment named{PathSegment::Kind::Name, std::string(name),
                            arrayIndex == 0 ? std::nullopt : std::optional(arrayIndex)};
    return addNamed(editor, parent, named, typed, type);
}

Result<NodeId> addNamed(Editor& editor, NodeId parent, const PathSegment& named,
                        std::optional<std::string_view> typed, const std::optional<TypeName>& type)
{
    ExampleFinder examples(editor, named.name, !type);
    return addProperty(editor, parent, named, typed, type, examples);
}

Status addToEach(Editor& editor, std::span<const NodeId> parents, const PathSegment& named,
                 std::optional<std::string_view> typed, const std::optional<TypeName>& type)
{
    return PropertyAdder(editor).addToEach(parents, named, typed, type);
}

struct PropertyAdder::Searches {
    std::map<std::pair<std::string, bool>, ExampleFinder> byName;
};

PropertyAdder::PropertyAdder(Editor& editor)
    : m_editor(editor)
    , m_searches(std::make_unique<Searches>())
{
}

PropertyAdder::~PropertyAdder() = default;

Status PropertyAdder::addToEach(std::span<const NodeId> parents, const PathSegment& named,
                                std::optional<std::string_view> typed, const std::optional<TypeName>& type)
{
    ExampleFinder& examples =
        m_searches->byName.try_emplace({named.name, !type}, m_editor, named.name, !type).first->second;
    for (const NodeId parent : parents)
        SW_TRY(addProperty(m_editor, parent, named, typed, type, examples));
    return {};
}

bool isUntyped(const Result<NodeId>& added)
{
    return !added && added.error().code() == ErrorCode::NeedsType;
}

} // namespace sw::verbs
