#include "serialization/torque/rules.h"

#include "serialization/archive/unicode.h"
#include "serialization/torque/literals.h"
#include "serialization/torque/script_nodes.h"

#include <algorithm>

namespace sw::torque {
namespace {

bool isDatablock(const Node& node)
{
    return isObject(node) && node.shape().type.name == node_type::datablock;
}

Status checkDatablock(const Node& datablock)
{
    if (isObject(datablock.parent()))
        return Core::tr("a datablock cannot be declared inside an object");
    const std::string_view spelling = attributeOf(datablock.shape().attributes, attribute::spelling);
    if (datablock.name().empty() && (spelling.empty() || spelling.starts_with('[')))
        return Core::tr("a datablock needs a name");
    if (datablock.child(node_name::argument))
        return Core::tr("a datablock takes no arguments");
    if (datablock.child(node_name::variable))
        return Core::tr("a datablock cannot be assigned to a variable");
    return {};
}

/// Fields that hold words for people, or names that are not those of objects.
bool holdsOtherWords(std::string_view fieldName)
{
    const std::string name = lowerCased(fieldName);
    const auto endsWith = [&name](std::string_view word) { return name.ends_with(word); };
    constexpr std::array<std::string_view, 22> endings{
        "text",  "title",     "label",       "caption",     "tooltip",      "message",
        "desc",  "hint",      "description", "displayname", "internalname", "pickupname",
        "class", "classname", "category",    "artist",      "author",       "comment",
        "note",  "mapto",     "accelerator", "hovertext"};
    return name == "name" || std::any_of(endings.begin(), endings.end(), endsWith);
}

} // namespace

Status checkPlace(const Node& statement)
{
    const Node parent = statement.parent();
    if (isDatablock(statement))
        return checkDatablock(statement);
    if (!parent || !isObject(parent) || statement.shape().broken)
        return {};
    if (isObject(statement))
        return isDatablock(parent) ? Core::tr("a datablock cannot hold objects") : Status();
    if (statement.row() > 0 && isObject(parent.child(statement.row() - 1)))
        return Core::tr("a field cannot follow an object; the engine wants all fields first");
    return {};
}

Status checkBareNumber(const Node& value)
{
    if (value.role() != Role::ScriptValue
        || attributeOf(value.shape().attributes, attribute::quoting) != "none")
        return {};
    const std::string text = value.text();
    if (formOf(text) == LiteralForm::Number && !keepsItsDigits(text))
        return Core::tr("the engine loses digits of %1 unless it stands in quotes").arg(text);
    return {};
}

ClassNames::ClassNames()
    : m_names{"simobject",   "simset",     "simgroup",   "simdatablock",  "scriptobject", "scriptgroup",
              "arrayobject", "fileobject", "item",       "player",        "camera",       "trigger",
              "marker",      "path",       "projectile", "explosion",     "vehicle",      "staticshape",
              "tsstatic",    "material",   "sun",        "precipitation", "missionarea"}
{
}

void ClassNames::add(std::string_view className)
{
    m_names.insert(lowerCased(className));
}

Status ClassNames::checkNameOf(const Node& object) const
{
    if (!isObject(object) || isDatablock(object) || object.name().empty())
        return {};
    if (m_names.contains(lowerCased(object.name()))
        || equalsIgnoringCase(object.name(), object.child(node_name::className).text()))
        return Core::tr("%1 is the name of a class, and Torque 3D will not create an object that has it")
            .arg(object.name());
    return {};
}

bool mayLinkTo(const Node& value, const Node& object)
{
    if (equalsIgnoringCase(value.name(), "dataBlock"))
        return isDatablock(object) || lowerCased(object.child(node_name::className).text()).ends_with("data");
    return !holdsOtherWords(value.name());
}

} // namespace sw::torque
