#include "model/verbs/clip.h"

#include "model/graph/object_graph.h"
#include "model/json/value_literal.h"

#include <algorithm>
#include <set>

namespace sw {
namespace {

Clip::Item clipItemOf(const Node& node, const ObjectGraph& graph, PathSpeller& speller)
{
    Clip::Item item{.value = valueOf(node), .list = speller.pathOf(node.parent())};
    const ObjectIndex index = graph.objectOfRecord(node.id());
    if (index == noObject)
        return item;
    item.isObject = true;
    item.name = graph.object(index).name;
    item.objectPath = graph.object(index).objectPath;
    for (ObjectIndex at = graph.object(index).outer; at != noObject; at = graph.object(at).outer)
        item.outers.emplace_back(graph.object(at).name);
    std::reverse(item.outers.begin(), item.outers.end());
    for (const NodeId leaf : graph.placingLeaves(index)) {
        std::string route;
        for (Node at = node.tree().node(leaf); at != node; at = at.parent())
            route.insert(0, route.empty() ? at.name() : at.name() + '/');
        item.placingFields.push_back(std::move(route));
    }
    for (const Node& field : node.children()) {
        if (graph.indexLink(field))
            item.outerField = field.name();
    }
    return item;
}

bool liesInAny(const Node& node, const std::set<NodeId>& holders)
{
    Node above = node.parent();
    while (above && !holders.contains(above.id()))
        above = above.parent();
    return static_cast<bool>(above);
}

Result<Clip::Item> clipItemFromJson(const Json& json)
{
    const auto textOf = [&json](std::string_view key) {
        const Json* member = json.member(key);
        return member == nullptr ? std::string() : member->text;
    };
    const auto textsOf = [&json](std::string_view key) {
        std::vector<std::string> texts;
        if (const Json* list = json.member(key)) {
            for (const Json& entry : list->children)
                texts.push_back(entry.text);
        }
        return texts;
    };
    const Json* literal = json.member("value");
    Result<Value> value = valueFromJson(literal == nullptr ? Json() : *literal);
    SW_TRY(value);
    return Clip::Item{std::move(*value),
                      textOf("object") == "true",
                      textOf("topmost") != "false",
                      textOf("list"),
                      textOf("name"),
                      textOf("objectPath"),
                      textsOf("outers"),
                      textOf("outerField"),
                      textsOf("placingFields")};
}

} // namespace

Clip Clip::of(const Snapshot& snapshot, std::span<const NodeId> ids)
{
    const ObjectGraph& graph = snapshot.objects();
    const std::set<NodeId> chosen(ids.begin(), ids.end());
    std::vector<NodeId> all;
    std::vector<ObjectIndex> objects;
    for (const NodeId id : ids) {
        if (const ObjectIndex index = graph.objectOfRecord(id); index < graph.savedCount())
            objects.push_back(index);
        else
            all.push_back(id);
    }
    for (const ObjectIndex index : graph.withDescendants(objects))
        all.push_back(graph.object(index).record);

    const std::set<NodeId> copied(all.begin(), all.end());
    Clip clip;
    PathSpeller speller;
    for (const NodeId id : all) {
        if (const Node node = snapshot.node(id); node && !liesInAny(node, copied)) {
            clip.items.push_back(clipItemOf(node, graph, speller));
            clip.items.back().isTopmost = chosen.contains(id);
        }
    }
    return clip;
}

std::string Clip::toJson() const
{
    std::string list;
    for (const Item& item : items) {
        list += list.empty() ? "" : ",\n";
        list += JsonLine()
                    .scalar("object", item.isObject)
                    .scalar("topmost", item.isTopmost)
                    .text("list", item.list)
                    .text("name", item.name)
                    .text("objectPath", item.objectPath)
                    .texts("outers", item.outers)
                    .text("outerField", item.outerField)
                    .texts("placingFields", item.placingFields)
                    .raw("value", valueLiteral(item.value))
                    .finish();
    }
    return JsonLine().number("savewright", version).raw("items", '[' + list + ']').finish();
}

Result<Clip> Clip::fromJson(std::string_view text)
{
    const Result<Json> json = Json::parse(text);
    SW_TRY(json);
    const Json* written = json->member("savewright");
    const Json* list = json->member("items");
    if (written == nullptr || list == nullptr || !asUnsigned(written->text, version))
        return Core::tr("this was copied by a newer Savewright");
    Clip clip;
    for (const Json& entry : list->children) {
        Result<Item> item = clipItemFromJson(entry);
        SW_TRY(item);
        clip.items.push_back(std::move(*item));
    }
    return clip;
}

} // namespace sw
