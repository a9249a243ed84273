#include "serialization/schema/presence.h"

#include "serialization/archive/unicode.h"
#include "serialization/tree/tree.h"

#include <algorithm>

namespace sw::schema {
namespace {

bool namesNothing(std::string_view text)
{
    return text.empty() || equalsIgnoringCase(text, "None");
}

std::optional<Stray> strayEntry(const Schema& schema, const Type& enumeration, const std::string& text)
{
    if (const EnumEntry* entry = schema.findEntry(enumeration, text)) {
        if (equalsIgnoringCase(entry->shortName(), withoutEnumName(text)))
            return std::nullopt;
        return Stray{Stray::Names::EnumEntry, Core::tr("%1 is now %2").arg(text).arg(entry->name),
                     entry->name};
    }
    // The engine writes these two itself, for a number that is no entry.
    if (!enumeration.complete || enumeration.origin.isLearned() || text.ends_with("_MAX")
        || namesNothing(text))
        return std::nullopt;
    return Stray{Stray::Names::EnumEntry,
                 Core::tr("%1 has no entry %2").arg(enumeration.name).arg(quotedExcerpt(text))};
}

std::optional<Stray> strayTag(const Schema& schema, const Node& leaf, const std::string& tag)
{
    const std::string& holder = leaf.parent().shape().type.parameter(0).name;
    if (leaf.name() == "TagName" && !holder.empty() && holder != "GameplayTag")
        return std::nullopt;
    if (const std::string present = schema.redirectedTag(tag); present != tag && !present.empty())
        return Stray{Stray::Names::Tag, Core::tr("%1 is now %2").arg(tag).arg(present), present};
    // The engine's own plugins declare tags under these.
    constexpr std::array<std::string_view, 9> enginesOwn{"EnhancedInput",     "Input",       "InputMode",
                                                         "InputUserSettings", "Mover",       "MovieScene",
                                                         "Platform",          "SmartObject", "UI"};
    const std::string_view top = std::string_view(tag).substr(0, tag.find('.'));
    const std::vector<GameplayTag>& known = schema.facts().tags;
    const bool listsTags = std::any_of(known.begin(), known.end(),
                                       [](const GameplayTag& each) { return !each.origin.isLearned(); });
    const bool isSureOfATag = listsTags && (!holder.empty() || schema.findTag(top) != nullptr)
        && std::find(enginesOwn.begin(), enginesOwn.end(), top) == enginesOwn.end();
    if (!isSureOfATag || schema.findTag(tag) != nullptr)
        return std::nullopt;
    return Stray{Stray::Names::Tag, Core::tr("the project has no gameplay tag %1").arg(quotedExcerpt(tag))};
}

std::optional<Stray> strayRow(const Schema& schema, const Node& leaf, const std::string& row)
{
    const Node path = leaf.parent().child("DataTable");
    const Asset* table = path ? schema.findAsset(path.primaryLeaf().text()) : nullptr;
    if (table == nullptr || table->rows.empty()
        || std::any_of(table->rows.begin(), table->rows.end(),
                       [&row](const std::string& name) { return equalsIgnoringCase(name, row); }))
        return std::nullopt;
    return Stray{Stray::Names::Row,
                 Core::tr("%1 has no row %2").arg(shortNameOf(table->path)).arg(quotedExcerpt(row))};
}

/// Records name their class in a plain string too.
bool holdsAPath(const Node& leaf)
{
    const std::string_view label = leaf.shape().label();
    return leaf.role() == Role::Reference || leaf.role() == Role::SoftReference
        || (leaf.shape().primary && leaf.parent().role() == Role::Reference) || label.ends_with("Class")
        || label.ends_with("ClassName") || label.ends_with("ClassPath");
}

/// `Object` for all that a tag stores as a path, and `Enum` for a byte, which the engine takes for either.
std::string_view sortOf(const TypeName& type)
{
    const std::string& name = type.name;
    if (name == "Class" || name == "WeakObject" || name == "Interface")
        return "Object";
    if (name == "SoftClass" || name == "AssetClass" || name == "AssetObject")
        return "SoftObject";
    if (name.starts_with("Multicast"))
        return "MulticastDelegate";
    return name == "Byte" ? "Enum" : std::string_view(name);
}

} // namespace

bool holdsATag(const Node& leaf)
{
    const Node parent = leaf.parent();
    return leaf.role() == Role::Name
        && (leaf.name() == "TagName"
            || (leaf.name().empty() && parent.parent()
                && parent.parent().shape().type.parameter(0).name == "GameplayTagContainer"));
}

std::optional<Stray> strayIn(const Schema& schema, const Node& leaf, const Binding& binding)
{
    if (leaf.kind() != Kind::String || !leaf.parent())
        return std::nullopt;
    if (binding.type != nullptr && binding.type->kind == TypeKind::Enum)
        return strayEntry(schema, *binding.type, leaf.text());
    const bool isRow = leaf.name() == "RowName";
    if (!isRow && !holdsATag(leaf) && !holdsAPath(leaf))
        return std::nullopt;
    const std::string text = leaf.text();
    if (namesNothing(text))
        return std::nullopt;
    if (isRow)
        return strayRow(schema, leaf, text);
    if (holdsATag(leaf))
        return strayTag(schema, leaf, text);
    if (!text.starts_with('/') || schema.presenceOf(text) != Presence::Missing)
        return std::nullopt;
    return Stray{Stray::Names::Asset, Core::tr("the project has no %1").arg(text.substr(0, text.find(':')))};
}

bool isStoredAs(const Schema& schema, const TypeName& stored, const TypeName& declared)
{
    const Type* expected = schema.findType(declared);
    // C++ that names a type which no header declares may mean a delegate or an alias.
    if (stored.name.empty() || declared.name.empty() || (declared.name == "Struct" && expected == nullptr))
        return true;
    if (sortOf(stored) != sortOf(declared))
        return false;
    if (isContainerType(declared.name)) {
        return isStoredAs(schema, stored.parameter(0), declared.parameter(0))
            && isStoredAs(schema, stored.parameter(1), declared.parameter(1));
    }
    const std::string& name = stored.parameter(0).name;
    if (expected == nullptr || name.empty() || name == "Enum" || equalsIgnoringCase(name, expected->name))
        return true;
    std::string guid = stored.parameter(1).name;
    std::erase(guid, '-');
    return schema.findType(stored) == expected || (!guid.empty() && equalsIgnoringCase(guid, expected->guid));
}

} // namespace sw::schema
