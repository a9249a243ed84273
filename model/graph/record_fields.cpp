#include "model/graph/record_fields.h"

#include "model/graph/object_path.h"
#include "serialization/archive/unicode.h"
#include "serialization/path/identity.h"

#include <algorithm>
#include <utility>

namespace sw {
namespace {

using Guess = FieldFinder::Guess;
using Words = std::initializer_list<std::string_view>;

constexpr std::uint8_t weakRank = 1;
constexpr std::uint8_t likelyRank = 2;
constexpr std::uint8_t sureRank = 3;
constexpr std::uint8_t statedRank = 4;

bool isOneOf(std::string_view word, Words words)
{
    return std::find(words.begin(), words.end(), word) != words.end();
}

bool endsWithOneOf(std::string_view word, Words endings)
{
    return std::any_of(endings.begin(), endings.end(),
                       [word](std::string_view end) { return word.ends_with(end); });
}

Guess guessForText(const Shape& shape, std::string_view word)
{
    const Naming naming = objectNamingOf(word);
    const bool isPointer = shape.role == Role::Reference || shape.role == Role::SoftReference;
    if (isOneOf(word, {"outer", "outerpath", "outerpathname", "outerobject"}))
        return {shape.role == Role::Name ? RecordField::OuterName : RecordField::OuterPath, sureRank};
    if (word == "outername")
        return {RecordField::OuterName, sureRank};
    if (naming == Naming::Path)
        return {RecordField::Path, likelyRank};
    if (isOneOf(word, {"class", "classname", "classpath", "actorclass", "objectclass", "componentclass"}))
        return {RecordField::Class, sureRank};
    if (endsWithOneOf(word, {"class", "classname", "classpath", "classref"}))
        return {RecordField::Class, isPointer ? likelyRank : weakRank};
    if (isPointer || shape.role == Role::Enum || endsWithOneOf(word, {"levelname", "mapname"}))
        return {};
    if (naming == Naming::ObjectName || naming == Naming::Name)
        return {RecordField::Name, naming == Naming::Name ? sureRank : statedRank};
    if (endsWithOneOf(word, {"name"}))
        return {RecordField::Name, likelyRank};
    return endsWithOneOf(word, {"id", "guid"}) ? Guess{RecordField::Name, weakRank} : Guess();
}

Guess guessByName(const Shape& shape)
{
    const std::string word = plainWordOf(shape);
    if (shape.role == Role::Properties)
        return {RecordField::Properties, sureRank};
    if (shape.role == Role::Transform)
        return {RecordField::Transform,
                isOneOf(word, {"transform", "actortransform", "worldtransform"}) ? statedRank : sureRank};
    if (shape.role == Role::Vector && endsWithOneOf(word, {"location", "position", "translation"}))
        return {RecordField::Transform,
                isOneOf(word, {"location", "position", "actorlocation", "worldlocation"}) ? likelyRank
                                                                                          : weakRank};
    if (shape.kind == Kind::String || shape.role == Role::Reference)
        return guessForText(shape, word);
    if (shape.kind == Kind::ByteArray && endsWithOneOf(word, {"data", "bytes"}))
        return {RecordField::Properties, weakRank};
    if (shape.kind == Kind::Bool && isOneOf(word, {"bactor", "bisactor", "isactor"}))
        return {RecordField::IsActor, sureRank};
    if (shape.kind == Kind::Integer && isOneOf(word, {"outerid", "outerindex"}))
        return {RecordField::OuterIndex, sureRank};
    const bool isId =
        objectNamingOf(word) == Naming::Id || endsWithOneOf(word, {"instanceid", "uniqueid", "persistentid"});
    return isId && (shape.kind == Kind::Integer || shape.kind == Kind::Guid)
        ? Guess{RecordField::Name, weakRank}
        : Guess();
}

bool holdsPathInLevel(const Node& leaf)
{
    if (!leaf || leaf.kind() != Kind::String)
        return false;
    const std::optional<std::string_view> text = leaf.peekText();
    return text ? object_path::isInLevel(*text) : object_path::isInLevel(leaf.text());
}

Node tellingLeafOf(const Node& key)
{
    Node leaf = key.primaryLeaf();
    if (!leaf && key.childCount() == 1)
        leaf = key.child(0).primaryLeaf();
    return leaf;
}

NodeId nodeForField(RecordField field, const Node& found)
{
    if (!found || field == RecordField::Properties || field == RecordField::Transform)
        return found.id();
    return found.primaryLeaf().id();
}

} // namespace

void RecordEvidence::note(RecordField field, std::uint8_t rank)
{
    const auto at = static_cast<std::size_t>(field);
    if (rank > m_ranks[at]) {
        m_ranks[at] = rank;
        m_witnesses[at] = 0;
    }
    m_witnesses[at] += rank == m_ranks[at] ? 1 : 0;
}

bool RecordEvidence::exchange(const RecordEvidence& before, const RecordEvidence& after)
{
    for (std::size_t at = 0; at < recordFieldCount; ++at) {
        m_witnesses[at] += after.m_ranks[at] == m_ranks[at] ? after.m_witnesses[at] : 0;
        m_witnesses[at] -= before.m_ranks[at] == m_ranks[at] ? before.m_witnesses[at] : 0;
        if (after.m_ranks[at] > m_ranks[at] || (m_ranks[at] > 0 && m_witnesses[at] == 0))
            return false;
    }
    return true;
}

bool RecordEvidence::isSure(RecordField field) const
{
    return rankOf(field) >= sureRank;
}

bool RecordEvidence::hasOuter() const
{
    return has(RecordField::OuterPath) || has(RecordField::OuterIndex) || has(RecordField::OuterName);
}

bool RecordEvidence::showsListOfRecords() const
{
    const bool named = has(RecordField::Name);
    const bool classed = has(RecordField::Class);
    if (isSure(RecordField::Properties) || has(RecordField::Path))
        return true;
    if (isSure(RecordField::Transform) || hasOuter())
        return named || classed;
    if (has(RecordField::Transform))
        return classed || rankOf(RecordField::Name) == statedRank;
    return named && classed && has(RecordField::Properties);
}

bool RecordEvidence::showsSingleRecord() const
{
    return isSure(RecordField::Properties) && (isSure(RecordField::Name) || has(RecordField::Class));
}

bool RecordEvidence::showsObjectNames() const
{
    if (has(RecordField::Path))
        return true;
    return isSure(RecordField::Name) && has(RecordField::Properties)
        && (isSure(RecordField::Transform) || isSure(RecordField::Class) || hasOuter());
}

FieldFinder::Guess FieldFinder::guessFor(const Shape& shape) const
{
    const Guess guess = guessByName(shape);
    if (m_rule == nullptr)
        return guess;
    for (std::size_t field = 0; field < recordFieldCount; ++field) {
        const FieldRoute& route = m_rule->fields[field];
        if (route.size() == 1 && (route[0] == shape.name || equalsIgnoringCase(route[0], shape.label())))
            return {static_cast<RecordField>(field), statedRank};
    }
    return m_rule->fields[static_cast<std::size_t>(guess.field)].empty() ? guess : Guess();
}

void FieldFinder::followRoutes(const Node& record, const Node& body, RecordFields& fields,
                               RecordEvidence& evidence) const
{
    for (std::size_t index = 0; index < recordFieldCount; ++index) {
        const FieldRoute& route = m_rule->fields[index];
        if (route.empty())
            continue;
        const auto field = static_cast<RecordField>(index);
        evidence.note(field, statedRank);
        const bool inKey = record != body && route[0] == "key";
        if (inKey || route.size() > 1)
            fields[field] = nodeForField(field, follow(inKey ? record : body, route));
    }
}

RecordFields FieldFinder::fieldsOf(const Node& record, RecordEvidence& evidence)
{
    RecordFields fields;
    const bool isEntry = record.role() == Role::MapEntry;
    const Node body = isEntry ? record.child(1) : record;
    if (!body || body.kind() != Kind::Struct)
        return fields;
    fields.body = body.id();

    std::array<std::uint8_t, recordFieldCount> ranks{};
    for (const Node& child : body.children()) {
        const Guess guess =
            m_guesses.get(child.shape(), [this](const Shape& shape) { return guessFor(shape); });
        std::uint8_t& best = ranks[static_cast<std::size_t>(guess.field)];
        if (guess.rank <= best)
            continue;
        if (guess.field == RecordField::Path && guess.rank < statedRank
            && !holdsPathInLevel(child.primaryLeaf()))
            continue;
        best = guess.rank;
        fields[guess.field] = nodeForField(guess.field, child);
        evidence.note(guess.field, guess.rank);
    }
    if (m_rule != nullptr)
        followRoutes(record, body, fields, evidence);
    if (m_rule != nullptr && fields.has(RecordField::Name)
        && isNullGuid(record.tree().node(fields[RecordField::Name])))
        fields.unusedName = std::exchange(fields[RecordField::Name], noNode);

    if (const Node key = isEntry ? tellingLeafOf(record.child(0)) : Node())
        takeKey(key, ranks[static_cast<std::size_t>(RecordField::Name)], fields, evidence);
    return fields;
}

/// A map's key is its value's path or name, unless the value has a better one.
void FieldFinder::takeKey(const Node& key, std::uint8_t nameRank, RecordFields& fields,
                          RecordEvidence& evidence) const
{
    fields.key = key.id();
    // A pointer as a key mostly leads to some other object, that the value only tells something about.
    const bool isPointer = key.role() == Role::Reference || key.shape().primary;
    if (!fields.has(RecordField::Path) && holdsPathInLevel(key)
        && (!isPointer || fields.has(RecordField::Properties))) {
        fields[RecordField::Path] = key.id();
        evidence.note(RecordField::Path, likelyRank);
        return;
    }
    if (isPointer
        || (m_rule != nullptr && !m_rule->fields[static_cast<std::size_t>(RecordField::Name)].empty()))
        return;
    if (nameRank <= weakRank || object_path::isNull(key.tree().node(fields[RecordField::Name]).text())) {
        fields.unusedName = std::exchange(fields[RecordField::Name], key.id());
        evidence.note(RecordField::Name, weakRank);
    }
}

std::string plainWordOf(const Shape& shape)
{
    std::string word = lowerCased(shape.label());
    std::erase_if(word, [](char letter) { return letter == ' ' || letter == '_'; });
    return word;
}

bool namesOneInstance(const Shape& shape)
{
    return isOneOf(plainWordOf(shape),
                   {"instanceid", "uniqueid", "persistentid", "instanceguid", "uniqueguid", "persistentguid",
                    "saveguid"});
}

bool holdsNickname(const Shape& shape)
{
    return shape.kind == Kind::String
        && isOneOf(plainWordOf(shape), {"nickname", "displayname", "customname", "playername"});
}

bool isNullGuid(const Node& leaf)
{
    return leaf.kind() == Kind::Guid && std::ranges::all_of(leaf.body(), [](Byte byte) { return byte == 0; });
}

bool mayNameObject(const Node& leaf)
{
    const Node holder = (leaf.shape().primary ? leaf.parent() : leaf).parent();
    if (!holder || holder.kind() != Kind::Struct || holder.role() == Role::MapEntry || holder.name() == "key")
        return holder && holder.kind() == Kind::Struct;
    RecordEvidence evidence;
    FieldFinder().fieldsOf(holder, evidence);
    return evidence.showsListOfRecords() || evidence.showsSingleRecord();
}

Node follow(Node node, const FieldRoute& route)
{
    for (const std::string& name : route)
        node = name == ".." ? node.parent() : node.child(name);
    return node;
}

} // namespace sw
