#include "model/knowledge/choices.h"

#include "model/graph/object_path.h"
#include "model/titles/short_value.h"
#include "serialization/schema/presence.h"
#include "serialization/value/engine_rules.h"
#include "serialization/value/enum_entries.h"

#include <algorithm>
#include <set>

namespace sw {
namespace {

constexpr std::size_t mostSeenChoices = 3000;

std::string tableBeside(const Node& row)
{
    const Node table = row.parent().child("DataTable");
    const std::string path = table ? table.primaryLeaf().text() : std::string();
    return object_path::isNull(path) ? std::string() : path;
}

/// Whether two nodes are the same property of the same type.
bool standAlike(const Node& a, const Node& b)
{
    const Node aboveA = a.parent();
    const Node aboveB = b.parent();
    if (a.name() != b.name() || !aboveA || !aboveB)
        return !aboveA && !aboveB;
    if (aboveA.role() == Role::Properties || aboveA.role() == Role::ScriptObject)
        return aboveA.role() == aboveB.role();
    if (a.name() == "RowName" && !tableBeside(a).empty() && tableBeside(a) == tableBeside(b))
        return true;
    // A tag or a row handle can be anything, so the property that holds it decides.
    const bool isGeneric = a.name() == "TagName" || a.name() == "GameplayTags" || a.name() == "RowName"
        || a.name() == "DataTable" || a.shape().primary;
    const TypeName& type = aboveA.shape().type;
    if (type.name == "Struct" && !type.parameter(0).name.empty() && !isGeneric)
        return type.parameter(0).name == aboveB.shape().type.parameter(0).name;
    return standAlike(aboveA, aboveB);
}

std::string_view topOfTag(std::string_view tag)
{
    return tag.substr(0, tag.find('.'));
}

ValueChoice pathChoice(const std::string& path)
{
    return {path, std::string(schema::shortNameOf(path))};
}

void addReferable(Choices& choices, const schema::Schema& schema, const schema::Binding& binding)
{
    const std::string& declared = binding.declared->name;
    const bool isClass =
        declared.ends_with("Class") || binding.declared->parameter(0).name.starts_with("SoftClass");
    choices.of = isClass ? Choices::Of::Class : Choices::Of::Asset;
    const std::string_view allowed = binding.allowedClass();
    if (isClass) {
        for (const schema::Type* type : schema.subclassesOf(allowed.empty() ? "Object" : allowed)) {
            if (!type->package.empty())
                choices.list.push_back(pathChoice(type->path()));
        }
    } else if (allowed.empty() || schema::shortNameOf(allowed) == "Object") {
        for (const schema::Asset& asset : schema.facts().assets)
            choices.list.push_back(pathChoice(asset.path));
    } else {
        for (const schema::Asset* asset : schema.assetsOf(allowed))
            choices.list.push_back(pathChoice(asset->path));
    }
    std::ranges::sort(choices.list, {}, &ValueChoice::value);
}

/// Those of the handle's table, or of every table while it has none.
void addRows(Choices& choices, const schema::Schema& schema, const std::string& ownTable)
{
    choices.of = Choices::Of::Row;
    const schema::Asset* own = schema.findAsset(ownTable);
    for (const schema::Asset& table : schema.facts().assets) {
        if (!ownTable.empty() && &table != own)
            continue;
        for (const std::string& row : table.rows)
            choices.list.push_back({row, row, {}, ownTable.empty() ? table.path : ownTable});
    }
    choices.areCertain = !ownTable.empty() && !choices.list.empty();
}

/// One property may take rows of several tables. Those of the handle's own come first.
void addSeenRows(Choices& choices, const Node& leaf, const Progress* progress)
{
    std::set<std::pair<std::string, std::string>> seen;
    walk(leaf.tree().root(), [&](const Node& node) {
        if (node.kind() == Kind::String && standAlike(leaf, node) && !object_path::isNull(node.text()))
            seen.emplace(tableBeside(node), node.text());
        return !node.shape().isPacked() && seen.size() < mostSeenChoices && !isCancelled(progress);
    });
    for (const ValueChoice& listed : choices.list)
        seen.erase({listed.table, listed.value});
    choices.of = Choices::Of::Row;
    for (const auto& [table, row] : seen)
        choices.list.push_back({row, row, {}, table});
    std::stable_partition(choices.list.begin(), choices.list.end(),
                          [own = tableBeside(leaf)](const ValueChoice& row) { return row.table == own; });
}

} // namespace

Choices projectChoices(const schema::Binder& binder, const Node& leaf)
{
    const schema::Schema& schema = binder.schema();
    const schema::Binding binding = binder.bind(leaf.shape().primary ? leaf.parent() : leaf);
    Choices choices;
    if (leaf.kind() != Kind::String && !tagList(leaf))
        return choices;
    if (const schema::Type* type = binding.type; type != nullptr && type->kind == schema::TypeKind::Enum) {
        choices = {Choices::Of::Enum, type->complete && !type->origin.isLearned()};
        for (const schema::EnumEntry& entry : type->entries) {
            if (!entry.hidden && !entry.name.ends_with("_MAX"))
                choices.list.push_back({entry.name, std::string(entry.label()), entry.tooltip});
        }
    } else if (tagList(leaf) || schema::holdsATag(leaf)) {
        choices.of = Choices::Of::Tag;
        for (const schema::GameplayTag& tag : schema.facts().tags) {
            if (!tag.origin.isLearned())
                choices.list.push_back({tag.name, tag.name, tag.comment});
        }
        choices.areCertain = !choices.list.empty();
    } else if (leaf.name() == "RowName" && leaf.parent().child("DataTable")) {
        addRows(choices, schema, tableBeside(leaf));
    } else if (holdsObjectPath(leaf) && binding.declared != nullptr && !binding.member->origin.isLearned()) {
        addReferable(choices, schema, binding);
    }
    return choices;
}

void addSeenChoices(Choices& choices, const Node& leaf, const schema::Schema* schema,
                    const Progress* progress)
{
    if (leaf.role() == Role::Enum) {
        choices.of = Choices::Of::Enum;
        std::vector<std::string> entries =
            isSavedByName(leaf) ? EnumEntries(leaf.tree()).entriesFor(leaf) : leaf.shape().choices;
        for (std::string& entry : entries) {
            if (std::ranges::find(choices.list, entry, &ValueChoice::value) == choices.list.end())
                choices.list.push_back({entry, std::string(withoutEnumType(entry))});
        }
        return;
    }
    const Node tags = tagList(leaf);
    if (leaf.kind() != Kind::String && !tags)
        return;
    if (leaf.name() == "RowName")
        return addSeenRows(choices, leaf, progress);
    const bool isTag = tags || schema::holdsATag(leaf);
    const bool isPath = holdsObjectPath(leaf);
    std::set<std::string> seen, otherTags;
    walk(leaf.tree().root(), [&](const Node& node) {
        if (node.kind() != Kind::String || node.role() != (tags ? Role::Name : leaf.role()))
            return !node.shape().isPacked() && seen.size() < mostSeenChoices && !isCancelled(progress);
        if (tags ? standAlike(tags, node.parent()) : standAlike(leaf, node))
            seen.insert(node.text());
        else if (isTag && schema::holdsATag(node))
            otherTags.insert(node.text());
        return false;
    });
    std::erase_if(seen, [](const std::string& text) { return text.empty() || text == "None"; });

    // Tags under one top are of one type, wherever they stand.
    if (isTag && schema != nullptr) {
        for (const schema::GameplayTag& tag : schema->facts().tags)
            otherTags.insert(tag.name);
    }
    std::set<std::string, std::less<>> tops;
    for (const std::string& tag : seen)
        tops.emplace(topOfTag(tag));
    for (const std::string& tag : otherTags) {
        if (tops.contains(topOfTag(tag)))
            seen.insert(tag);
    }

    if (choices.of == Choices::Of::Text && isPath)
        choices.of = !seen.empty() && seen.begin()->ends_with("_C") ? Choices::Of::Class : Choices::Of::Asset;
    else if (choices.of == Choices::Of::Text)
        choices.of = isTag ? Choices::Of::Tag : Choices::Of::Text;
    for (const ValueChoice& listed : choices.list)
        seen.erase(listed.value);
    for (const std::string& text : seen)
        choices.list.push_back(isPath ? pathChoice(text) : ValueChoice{text, text});
}

} // namespace sw
