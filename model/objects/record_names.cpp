#include "model/objects/record_names.h"

#include "model/graph/name_index.h"
#include "model/graph/object_path.h"
#include "model/objects/object_rules.h"
#include "serialization/archive/unicode.h"
#include "serialization/path/path.h"

#include <algorithm>

namespace sw {
namespace {

/// The GUID after this one, so that the same edit always writes the same bytes.
std::string followingGuid(std::string hex)
{
    for (auto digit = hex.rbegin(); digit != hex.rend(); ++digit) {
        const bool carries = *digit == 'F' || *digit == 'f';
        *digit = carries ? '0' : *digit == '9' ? 'A' : static_cast<char>(*digit + 1);
        if (!carries)
            break;
    }
    return hex;
}

bool isSpellableInPath(std::string_view name)
{
    const auto isControl = [](unsigned char letter) { return letter < ' '; };
    return !object_path::isNull(name) && name.find_first_of(".:/\\\"'") == std::string_view::npos
        && std::none_of(name.begin(), name.end(), isControl);
}

} // namespace

ObjectIndex RecordNames::namesakeUnder(ObjectIndex outer, ObjectIndex object, std::string_view name) const
{
    const auto isNamesake = [&](ObjectIndex other) {
        return other != object && m_index.isSaved(other)
            && equalsIgnoringCase(m_graph.object(other).name, name)
            && m_index.listOf(other).scope == m_index.listOf(object).scope;
    };
    // Where children find their outer by its name alone, that name must be the only one in the world.
    const bool isGlobal =
        m_index.listOf(object).evidence.has(RecordField::OuterName) && !m_graph.children(object).empty();
    constexpr std::size_t fewSiblings = 64;
    const std::span<const ObjectIndex> siblings = m_graph.children(outer);
    for (const ObjectIndex other : !isGlobal && siblings.size() <= fewSiblings
             ? std::vector(siblings.begin(), siblings.end())
             : m_graph.names().objectsNamed(name)) {
        if (isNamesake(other) && (isGlobal || m_graph.object(other).outer == outer))
            return other;
    }
    return noObject;
}

Status RecordNames::checkName(const Tree& tree, ObjectIndex object, std::string_view name, bool forCopy) const
{
    const SavedObject& named = m_graph.object(object);
    const Node record = tree.node(named.record);
    if (!m_index.hasName(object))
        return errorAt(record, Core::tr("no name is saved for this object"));
    if (name.empty() || (!named.objectPath.empty() && !isSpellableInPath(name)))
        return errorAt(
            record, Core::tr("an object's name cannot be empty or None, or hold quotes or any of . : / \\"));

    const ObjectIndex atPath = named.objectPath.empty()
        ? noObject
        : m_index.paths().find(object_path::withName(named.objectPath, name), record);
    const bool pathIsTaken = atPath != noObject && atPath != object
        && (m_index.listOf(atPath).scope == m_index.listOf(object).scope
            || object_path::isComplete(named.objectPath));
    if (pathIsTaken || namesakeUnder(named.outer, object, name) != noObject
        || (forCopy && equalsIgnoringCase(name, named.name)))
        return errorAt(record,
                       Core::tr("there is already an object named %1 under the same outer").arg(name));
    return {};
}

std::string RecordNames::unusedNameFor(const Tree& tree, ObjectIndex object,
                                       std::set<std::string>& given) const
{
    const std::string_view name = m_graph.object(object).name;
    const Node leaf = tree.node(m_index.fieldOf(object, RecordField::Name));
    const bool isGuid =
        leaf && leaf.kind() == Kind::Guid && m_index.fieldOf(object, RecordField::Path) == noNode;

    // External outers count: a link to something unsaved must not come to lead to the copy.
    const NameIndex& names = m_graph.names();
    const auto isTaken = [&](std::string_view candidate) {
        return given.contains(lowerCased(candidate)) || !names.objectsNamed(candidate).empty();
    };
    std::string unused(name);
    if (isGuid) {
        while (isTaken(unused))
            unused = followingGuid(unused);
    } else if (leaf && leaf.kind() == Kind::Integer
               && unusedName(name, isTaken, &names).find('_') != std::string::npos) {
        unused = unusedName("0", isTaken, &names);
    } else {
        unused = unusedName(name, isTaken, &names);
    }
    given.insert(lowerCased(unused));
    return unused;
}

} // namespace sw
