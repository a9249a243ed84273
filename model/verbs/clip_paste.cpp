#include "model/verbs/clip.h"

#include "model/edit/value_match.h"
#include "model/graph/object_graph.h"
#include "model/graph/object_path.h"
#include "model/objects/placement.h"
#include "model/verbs/verbs.h"
#include "serialization/archive/unicode.h"

#include <algorithm>
#include <map>

namespace sw {
namespace {

struct PastePlace {
    NodeId parent;
    std::uint32_t row;
};

/// `route` is names joined by `/`.
Value* fieldAt(Value& record, std::string_view route)
{
    const std::size_t slash = route.find('/');
    Value* field = record.child(route.substr(0, slash));
    return field == nullptr || slash == std::string_view::npos ? field
                                                               : fieldAt(*field, route.substr(slash + 1));
}

/// As in Unreal's Details panel, a rotator goes into a quaternion.
bool turnsQuaternion(const Node& target, const Value& value)
{
    return target.role() == Role::Quaternion && value.type.parameter(0).name.starts_with("Rotator");
}

class Paster {
public:
    Paster(Editor& editor, const Node& target)
        : m_editor(editor)
        , m_target(target)
    {
    }

    Result<NodeId> pasteAll(const Clip& clip)
    {
        NodeId first = noNode;
        for (const Clip::Item& item : clip.items) {
            const Result<NodeId> made = item.isObject ? pasteObject(item) : pastePlain(item);
            SW_TRY(made);
            first = first == noNode ? *made : first;
        }
        return first;
    }

    bool isLikeTarget(const Clip::Item& item) const
    {
        const Shape& shape = m_target.shape();
        const Value& value = item.value;
        if (turnsQuaternion(m_target, value))
            return true;
        if (item.isObject || !typesAgree(shape.type, value.type))
            return !item.isObject && shape.isLeaf() && value.children.empty() && value.scalar.index() != 0;
        if (!value.name.empty() && value.name == shape.name)
            return true;
        const bool addsElement = value.name.empty() && shape.name.empty();
        return !addsElement && !value.type.name.empty() && (!shape.resizable || shape.isSequence());
    }

private:
    /// The nearest node at or above the target that `takes` the item, and the row after the target's.
    template <typename Predicate>
    std::optional<PastePlace> nearest(Predicate takes) const
    {
        std::uint32_t row = Editor::atEnd;
        for (Node at = m_target; at; row = at.row() + 1, at = at.parent()) {
            if (at.shape().resizable && takes(at))
                return PastePlace{at.id(), row};
        }
        return std::nullopt;
    }

    /// Where the item was in the save that it came from.
    std::optional<PastePlace> samePlace(const Clip::Item& item) const
    {
        const Result<Path> path = Path::parse(item.list);
        const Result<Node> list = path ? selectOne(m_editor.root(), *path) : path.error();
        return list ? std::optional(PastePlace{list->id(), Editor::atEnd}) : std::nullopt;
    }

    Result<NodeId> pastePlain(const Clip::Item& item)
    {
        const Value& value = item.value;
        if (m_last && m_lastWasNamed == !value.name.empty())
            return add({m_last.parent().id(), m_last.row() + 1}, value);
        const auto graph = m_editor.objects();
        const ObjectIndex object = graph->objectOfRecord(m_target.id());
        if (!value.name.empty() && object != noObject && graph->object(object).properties != noNode)
            return add({graph->object(object).properties, Editor::atEnd}, value);
        std::optional<PastePlace> place = nearest([&value](const Node& node) {
            if (!value.name.empty())
                return node.kind() == Kind::Struct;
            const bool isEntry = value.child("key") != nullptr && value.child("value") != nullptr;
            return node.shape().isSequence() && (node.kind() == Kind::Map) == isEntry;
        });
        place = place ? place : samePlace(item);
        if (!place)
            return errorAt(m_target, Core::tr("an element can only be pasted into an array, set or map"));
        return add(*place, value);
    }

    Result<NodeId> add(const PastePlace& place, const Value& value)
    {
        const Result<NodeId> made = verbs::paste(m_editor, place.parent, place.row, value);
        m_last = made ? m_editor.node(*made) : Node();
        m_lastWasNamed = !value.name.empty();
        return made;
    }

    Result<NodeId> pasteObject(const Clip::Item& item)
    {
        const auto graph = m_editor.objects();
        std::optional<PastePlace> place = nearest([&](const Node& node) {
            return m_editor.traits().nestsObjects ? node.role() == Role::ScriptObject || !node.parent()
                                                  : graph->isRecordList(node.id());
        });
        place = place ? place : samePlace(item);
        if (!place)
            return errorAt(m_target, Core::tr("select the list of objects to paste into"));

        Value value = item.value;
        followOuter(*graph, item, value);
        if (Value* link = item.outerField.empty() ? nullptr : value.child(item.outerField))
            link->scalar = outerNumber(*graph, item, place->parent);
        // At the end, every outer comes before it.
        const Result<NodeId> made = verbs::paste(m_editor, place->parent, Editor::atEnd, value);
        SW_TRY(made);
        SW_TRY(noteNewName(item, *made));
        return made;
    }

    /// `text` as it reads now, if it is a path to or under an object that had to take another name.
    std::optional<std::string> repathed(std::string_view text) const
    {
        // Children come after their outers, so the last that fits is the innermost.
        for (auto change = m_newPaths.rbegin(); change != m_newPaths.rend(); ++change) {
            if (const std::size_t length = object_path::spelledLength(text, change->first))
                return object_path::respelled(text, length, change->second);
        }
        return std::nullopt;
    }

    /// Keeps an object under the outer that was pasted before it, whatever name that has now.
    void followOuter(const ObjectGraph& graph, const Clip::Item& item, Value& record) const
    {
        const auto pasted = m_pasted.find(item.outers);
        const ObjectIndex outer = pasted == m_pasted.end() ? noObject : graph.objectOfRecord(pasted->second);
        if (outer == noObject)
            return;
        for (const std::string& route : item.placingFields) {
            Value* field = fieldAt(record, route);
            if (field == nullptr)
                continue;
            const std::string text = toText(field->scalar);
            if (equalsIgnoringCase(text, item.outers.back()))
                field->scalar = std::string(graph.object(outer).name);
            else if (std::optional<std::string> path = repathed(text))
                field->scalar = std::move(*path);
        }
    }

    /// What an `OuterID` must be in this save to name the item's outer.
    std::int64_t outerNumber(const ObjectGraph& graph, const Clip::Item& item, NodeId list)
    {
        ObjectIndex outer = noObject;
        std::vector<std::string> names;
        for (const std::string& name : item.outers) {
            names.push_back(name);
            const std::span<const ObjectIndex> children = graph.children(outer);
            const auto named = std::find_if(children.begin(), children.end(), [&](ObjectIndex child) {
                return graph.object(child).name == name;
            });
            if (const auto pasted = m_pasted.find(names); pasted != m_pasted.end()) {
                outer = graph.objectOfRecord(pasted->second);
            } else if (named != children.end()) {
                outer = *named;
            } else {
                m_editor.warn(
                    {Core::tr("the outer %1 is not in this save, so the pasted object has none").arg(name)});
                return -1;
            }
        }
        const Node record = outer == noObject ? Node() : m_editor.node(graph.object(outer).record);
        if (!record)
            return -1;
        return record.parent().id() == list ? std::int64_t{record.row()} : -2 - std::int64_t{record.row()};
    }

    /// An object that had to take another name takes its children, and its references to them, along.
    Status noteNewName(const Clip::Item& item, NodeId record)
    {
        const auto graph = m_editor.objects();
        const ObjectIndex index = graph->objectOfRecord(record);
        if (index == noObject)
            return {};
        std::vector<std::string> names = item.outers;
        names.push_back(item.name);
        m_pasted[names] = record;

        const std::string path(graph->object(index).objectPath);
        if (item.isTopmost && !path.empty() && !item.objectPath.empty() && path != item.objectPath)
            m_newPaths.emplace_back(item.objectPath, path);
        return m_newPaths.empty() ? Status() : repathReferences(*graph, index);
    }

    Status repathReferences(const ObjectGraph& graph, ObjectIndex object)
    {
        const std::vector<NodeId> placing = graph.placingLeaves(object);
        std::vector<std::pair<NodeId, std::string>> rewrites;
        walk(m_editor.node(graph.object(object).record), [&](const Node& node) {
            if (node.kind() != Kind::String
                || std::find(placing.begin(), placing.end(), node.id()) != placing.end())
                return !node.shape().isPacked();
            // Ordinary text may read like a name, but hardly like a whole path.
            const std::string text = node.text();
            const bool isPath = graph.mayRefer(node.shape()) || object_path::isComplete(text);
            if (std::optional<std::string> moved = isPath ? repathed(text) : std::nullopt)
                rewrites.emplace_back(node.id(), std::move(*moved));
            return false;
        });
        for (const auto& [leaf, text] : rewrites)
            SW_TRY(m_editor.set(leaf, text));
        return {};
    }

    Editor& m_editor;
    Node m_target;
    Node m_last;
    bool m_lastWasNamed = false;
    std::map<std::vector<std::string>, NodeId> m_pasted; ///< By their names in the save that they came from.
    std::vector<std::pair<std::string, std::string>> m_newPaths;
};

Result<Node> pasteTarget(Editor& editor, NodeId target, const Clip& clip)
{
    if (clip.items.empty())
        return Core::tr("there is nothing to paste");
    editor.noteObjectsUnchecked();
    return editor.existing(target);
}

} // namespace

Result<NodeId> pasteClip(Editor& editor, NodeId target, const Clip& clip)
{
    const Result<Node> node = pasteTarget(editor, target, clip);
    SW_TRY(node);
    Paster paster(editor, *node);
    if (clip.items.size() > 1 || !paster.isLikeTarget(clip.items.front()))
        return paster.pasteAll(clip);
    SW_TRY(pasteClipOver(editor, target, clip));
    return target;
}

Status pasteClipOver(Editor& editor, NodeId target, const Clip& clip)
{
    const Result<Node> node = pasteTarget(editor, target, clip);
    SW_TRY(node);
    const Clip::Item& item = clip.items.front();
    if (clip.items.size() > 1 || item.isObject)
        return errorAt(*node, Core::tr("only a single value can be pasted over another"));
    // The game expects the type that is there, so the value is converted to it or refused.
    if (node->isLeaf() && item.value.children.empty()) {
        const Scalar& scalar = item.value.scalar;
        const bool isText = node->kind() == Kind::String || std::holds_alternative<std::string>(scalar);
        return isText ? verbs::set(editor, target, toText(scalar)) : editor.set(target, scalar);
    }
    if (turnsQuaternion(*node, item.value)) {
        const auto angle = [&item](std::string_view name) {
            const Value* part = item.value.child(name);
            const Result<double> degrees = asDouble(part == nullptr ? Scalar() : part->scalar);
            return degrees ? *degrees : 0;
        };
        return setAngles(editor, target, {angle("Pitch"), angle("Yaw"), angle("Roll")});
    }
    Value value = item.value;
    verbs::keepFloatWidths(*node, value);
    if (!typesAgree(node->shape().type, value.type))
        return errorAt(*node,
                       Core::tr("a %1 cannot be pasted over this %2")
                           .arg(value.type.label())
                           .arg(node->shape().type.label()));
    return editor.assign(target, value);
}

} // namespace sw
