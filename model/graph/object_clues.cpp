#include "model/graph/object_clues.h"

#include "model/graph/object_path.h"
#include "serialization/archive/unicode.h"
#include "serialization/path/identity.h"

#include <bit>
#include <cmath>

namespace sw {
namespace {

Token tokenOfWord(std::string_view word)
{
    return mixTokens(hashIgnoringCase(word), hashIgnoringCase(word, word.size() + 1));
}

/// `ownName` counts as no name at all.
Token tokenOfNamesIn(std::string_view path, std::string_view ownName)
{
    Token token = 1;
    for (std::size_t start = 0; start <= path.size();) {
        const std::size_t end = std::min(path.find('.', start), path.size());
        const std::string_view name = path.substr(start, end - start);
        const std::string_view stem = object_path::runTimeStem(name);
        token = mixTokens(token, name == ownName ? 0 : tokenOfText(stem.empty() ? name : stem));
        start = end + 1;
    }
    return token;
}

Token tokenOfWayTo(const Node& node)
{
    Token token = 1;
    for (Node at = node; at.parent(); at = at.parent())
        token = mixTokens(token, tokenOfWord(at.parent().shape().isSequence() ? identityKey(at) : at.name()));
    return token;
}

} // namespace

ObjectClues::ObjectClues(const Tree& tree, const ObjectGraph& graph)
    : m_tree(&tree)
    , m_graph(&graph)
    , m_index(recordIndexOf(graph))
{
    if (m_index == nullptr)
        return;
    for (const RecordList& each : m_index->lists())
        m_lists.push_back(tokenOfWayTo(tree.node(each.node == noNode ? each.scope : each.node)));
}

ObjectIndex ObjectClues::savedOuter(ObjectIndex object) const
{
    const ObjectIndex outer = m_graph->object(object).outer;
    return outer < m_graph->savedCount() ? outer : noObject;
}

bool ObjectClues::hasName(ObjectIndex object) const
{
    return (m_index == nullptr || m_index->hasName(object))
        && !object_path::isNull(m_graph->object(object).name);
}

bool ObjectClues::hasEngineName(ObjectIndex object) const
{
    const SavedObject& named = m_graph->object(object);
    if (m_index == nullptr || !hasName(object)
        || named.name.find_first_not_of("-0123456789") == std::string_view::npos)
        return false;
    const RecordList& records = m_index->listOf(object);
    const RecordEvidence& evidence = records.evidence;
    return records.rule != nullptr || evidence.showsObjectNames()
        || (evidence.isSure(RecordField::Name) && evidence.isSure(RecordField::Transform))
        || isNamedByGuid(named) || !object_path::runTimeStem(named.name).empty();
}

bool ObjectClues::isListed(ObjectIndex object) const
{
    return m_index == nullptr || m_index->listOf(object).node != noNode;
}

bool ObjectClues::isComponent(ObjectIndex object) const
{
    const ObjectKind kind = m_graph->object(object).kind;
    return m_index != nullptr
        && (kind == ObjectKind::Component
            || (kind == ObjectKind::Object && m_graph->object(object).outer != noObject));
}

Token ObjectClues::name(ObjectIndex object) const
{
    return tokenOfWord(m_graph->object(object).name);
}

Token ObjectClues::className(ObjectIndex object) const
{
    return tokenOfWord(shortClassName(m_graph->object(object).className));
}

Token ObjectClues::unsavedOuter(ObjectIndex object) const
{
    const SavedObject& inner = m_graph->object(object);
    if (inner.outer == noObject || inner.kind == ObjectKind::Actor || m_index == nullptr
        || m_index->ties()[object].outerBy == OuterBy::Level)
        return noClue;
    const SavedObject& outer = m_graph->object(inner.outer);
    const std::string_view path = outer.objectPath.empty() ? outer.name : outer.objectPath;
    return tokenOfNamesIn(path.substr(object_path::levelOf(path).size()), {});
}

Token ObjectClues::list(ObjectIndex object) const
{
    return m_index == nullptr ? tokenOfWayTo(record(object).parent())
                              : m_lists[m_index->records()[object].list];
}

std::array<double, 3> ObjectClues::position(ObjectIndex object) const
{
    Node place = m_tree->node(m_graph->object(object).transform);
    if (place && place.role() == Role::Transform)
        place = place.child("Translation");
    std::array<double, 3> position{};
    for (std::uint32_t axis = 0; place && axis < std::min(place.childCount(), 3U); ++axis)
        position[axis] = std::round(toDouble(place.child(axis).value()).value_or(0)) + 0.0;
    return position;
}

Token ObjectClues::location(ObjectIndex object) const
{
    const std::array<double, 3> at = position(object);
    Token token = 1;
    for (const double part : at)
        token = mixTokens(token, std::bit_cast<Token>(part));
    return at == std::array<double, 3>{} ? noClue : token;
}

Token ObjectClues::guids(ObjectIndex object) const
{
    Token token = noClue;
    for (const Node& property : m_tree->node(m_graph->object(object).properties).children()) {
        if (property.kind() == Kind::Guid && property.text().find_first_not_of('0') != std::string::npos)
            token += mixTokens(tokenOfText(property.name()), tokenOfText(property.text()));
    }
    return token;
}

Token ObjectClues::content(ObjectIndex object) const
{
    const std::string_view ownName = m_graph->object(object).name;
    const auto isLeftOut = [&](NodeId leaf) {
        using enum RecordField;
        for (const RecordField field : {Name, Path, Level, OuterPath, OuterIndex, OuterName}) {
            if (m_index != nullptr && m_index->fieldOf(object, field) == leaf)
                return true;
        }
        return false;
    };
    Token token = 1;
    walk(record(object), [&](const Node& node) {
        if (!node.isLeaf() || node.shape().derived || isLeftOut(node.id()))
            return true;
        const Token value = node.kind() == Kind::String ? tokenOfNamesIn(node.text(), ownName)
            : node.kind() >= Kind::ByteArray            ? tokenOfText(asText(node.body()))
                                                        : tokenOfText(node.text());
        token = mixTokens(token, mixTokens(tokenOfText(node.name()), value));
        return false;
    });
    return token;
}

} // namespace sw
