#include "model/graph/object_path.h"
#include "model/objects/record_scheme.h"
#include "serialization/archive/unicode.h"

#include <algorithm>
#include <unordered_set>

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

bool RecordScheme::hasName(ObjectIndex object) const
{
    return fieldOf(object, RecordField::Name) != noNode || fieldOf(object, RecordField::Path) != noNode;
}

ObjectIndex RecordScheme::namesakeUnder(ObjectIndex outer, ObjectIndex object, std::string_view name) const
{
    const auto isNamesake = [&](ObjectIndex other) {
        return other != object && isSaved(other) && equalsIgnoringCase(graph().object(other).name, name)
            && listOf(other).scope == listOf(object).scope;
    };
    for (const ObjectIndex other : graph().children(outer)) {
        if (isNamesake(other))
            return other;
    }
    // Where children find their outer by its name alone, that name must be the only one in the world.
    if (listOf(object).evidence.has(RecordField::OuterName) && !graph().children(object).empty()) {
        for (ObjectIndex other = 0; isSaved(other); ++other) {
            if (isNamesake(other))
                return other;
        }
    }
    return noObject;
}

Status RecordScheme::checkName(const Tree& tree, ObjectIndex object, std::string_view name,
                               bool forCopy) const
{
    const SavedObject& named = graph().object(object);
    const Node record = tree.node(named.record);
    if (!hasName(object))
        return errorAt(record, Core::tr("no name is saved for this object"));
    if (name.empty() || (!named.objectPath.empty() && !isSpellableInPath(name)))
        return errorAt(
            record, Core::tr("an object's name cannot be empty or None, or hold quotes or any of . : / \\"));

    const ObjectIndex atPath = named.objectPath.empty()
        ? noObject
        : m_paths.find(object_path::withName(named.objectPath, name), record);
    const bool pathIsTaken = atPath != noObject && atPath != object
        && (listOf(atPath).scope == listOf(object).scope || object_path::isComplete(named.objectPath));
    if (pathIsTaken || namesakeUnder(named.outer, object, name) != noObject
        || (forCopy && equalsIgnoringCase(name, named.name)))
        return errorAt(record,
                       Core::tr("there is already an object named %1 under the same outer").arg(name));
    return {};
}

std::string RecordScheme::unusedNameFor(const Tree& tree, ObjectIndex object,
                                        std::vector<std::string>& given) const
{
    const std::string_view name = graph().object(object).name;
    const Node leaf = tree.node(fieldOf(object, RecordField::Name));
    const bool isGuid = leaf && leaf.kind() == Kind::Guid && fieldOf(object, RecordField::Path) == noNode;
    const std::string_view stem = name.substr(0, isGuid ? 0 : name.find_last_not_of("0123456789") + 1);

    // External outers count: a link to something unsaved must not come to lead to the copy.
    std::unordered_set<std::string> taken(given.begin(), given.end());
    for (const SavedObject& other : graph().objects()) {
        if (equalsIgnoringCase(other.name.substr(0, stem.size()), stem))
            taken.insert(lowerCased(other.name));
    }
    const auto isTaken = [&taken](std::string_view candidate) {
        return taken.contains(lowerCased(candidate));
    };
    std::string unused(name);
    if (isGuid) {
        while (isTaken(unused))
            unused = followingGuid(unused);
    } else if (leaf && leaf.kind() == Kind::Integer
               && unusedName(name, isTaken).find('_') != std::string::npos) {
        unused = unusedName("0", isTaken);
    } else {
        unused = unusedName(name, isTaken);
    }
    given.push_back(lowerCased(unused));
    return unused;
}

Status RecordScheme::rename(Editor& editor, ObjectIndex object, std::string_view name,
                            bool updateReferences) const
{
    SW_TRY(refuseUnlessSaved(editor.tree(), object));
    SW_TRY(checkName(editor.tree(), object, name, false));
    warnIfPlaced(editor, {&object, 1});
    std::vector<Rewrite> rewrites = rewritesForPath(
        editor, object, object_path::withName(graph().object(object).objectPath, name), updateReferences);
    rewriteName(editor.tree(), object, name, rewrites);
    for (const ObjectIndex child : graph().children(object)) {
        if (m_ties[child].outerBy == OuterBy::Name)
            rewrites.push_back({fieldOf(child, RecordField::OuterName), std::string(name)});
    }
    return apply(editor, rewrites);
}

} // namespace sw
