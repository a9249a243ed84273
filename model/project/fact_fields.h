#pragma once

#include "serialization/schema/facts.h"

/// The fields of each fact, listed once for the schema file and the cache, in both directions. `field` takes
/// a key, the field and, where that is not empty, its value in a new fact. The keys are those of the file.
namespace sw {

template <typename T, typename Fact>
concept FactOf = std::same_as<std::remove_const_t<T>, Fact>;

void eachField(FactOf<schema::Member> auto& member, auto& field)
{
    field("name", member.name);
    field("type", member.type);
    field("arraySize", member.arraySize, 1U);
    field("default", member.defaultValue);
    field("displayName", member.displayName);
    field("category", member.category);
    field("tooltip", member.tooltip);
    field("minimum", member.minimum);
    field("maximum", member.maximum);
    field("sliderMinimum", member.sliderMinimum);
    field("sliderMaximum", member.sliderMaximum);
    field("transient", member.transient, false);
    field("deprecated", member.deprecated, false);
    field("saveGame", member.saveGame);
    field("guid", member.guid);
    field("allowedClass", member.allowedClass);
    field("allowedKeyClass", member.allowedKeyClass);
    field.origin(member.origin);
}

void eachField(FactOf<schema::EnumEntry> auto& entry, auto& field)
{
    field("name", entry.name);
    field("value", entry.value);
    field("displayName", entry.displayName);
    field("tooltip", entry.tooltip);
    field("hidden", entry.hidden, false);
    field.origin(entry.origin);
}

void eachField(FactOf<schema::Type> auto& type, auto& field)
{
    field("kind", type.kind);
    field("name", type.name);
    field("package", type.package);
    field("base", type.base);
    field("complete", type.complete, false);
    field("native", type.native, false);
    field("unreadConstructor", type.unreadConstructor, false);
    field("guid", type.guid);
    field("displayName", type.displayName);
    field("tooltip", type.tooltip);
    field.origin(type.origin);
    field("members", type.members);
    field("entries", type.entries);
    field("overrides", type.overrides);
}

void eachField(FactOf<schema::Constructor> auto& constructor, auto& field)
{
    field("type", constructor.type);
    field("understood", constructor.understood, true);
    field("overrides", constructor.overrides);
}

void eachField(FactOf<schema::GameplayTag> auto& tag, auto& field)
{
    field("name", tag.name);
    field("comment", tag.comment);
    field.origin(tag.origin);
}

void eachField(FactOf<schema::Redirect> auto& redirect, auto& field)
{
    field("kind", redirect.kind);
    field("owner", redirect.owner);
    field("from", redirect.from);
    field("to", redirect.to);
    field("substring", redirect.substring, false);
    field.origin(redirect.origin);
}

void eachField(FactOf<schema::Asset> auto& asset, auto& field)
{
    field("path", asset.path);
    field("class", asset.className);
    field("primaryId", asset.primaryId);
    field("rowStruct", asset.rowStruct);
    field.origin(asset.origin);
    field("rows", asset.rows);
    field("tags", asset.tags);
}

void eachField(FactOf<schema::Facts> auto& facts, auto& field)
{
    field("roots", facts.roots);
    field("types", facts.types);
    field("constructors", facts.constructors);
    field("tags", facts.tags);
    field("tagTables", facts.tagTables);
    field("redirects", facts.redirects);
    field("assets", facts.assets);
}

} // namespace sw
