#include "model/knowledge/like_values.h"

#include "model/graph/object_graph.h"
#include "serialization/archive/unicode.h"
#include "serialization/value/type_agreement.h"

namespace sw {
namespace {

std::string_view structNameIn(const TypeName& type)
{
    return type.name == "Struct" ? std::string_view(type.parameter(0).name) : std::string_view();
}

void noteExample(Like& like, const Node& node)
{
    const Node& before = like.example;
    if (before && &before.shape() != &node.shape())
        like.isMixed = like.isMixed || !typesAgree(before.shape().type, node.shape().type);
    const bool showsMore = before && before.childCount() == 0
        && (node.childCount() > 0 || (before.kind() == Kind::Opaque && node.kind() != Kind::Opaque));
    if (!before || showsMore)
        like.example = node;
}

} // namespace

const Like* Like::member(std::string_view name, std::uint32_t arrayIndex) const
{
    const auto found = byName.find({lowerCased(name), arrayIndex});
    return found == byName.end() ? nullptr : found->second;
}

bool canBeModel(const Shape& shape)
{
    return !shape.pinned && !shape.derived && !shape.broken && !shape.name.empty()
        && !shape.name.starts_with('@') && shape.role != Role::ScriptObject;
}

LikeValues::LikeValues(const Tree& tree, GraphSource graphs, const Progress* progress)
    : m_tree(tree)
    , m_graphs(std::move(graphs))
    , m_progress(progress)
{
    const std::shared_ptr<const ObjectGraph> graph = m_graphs({});
    for (const SavedObject& object : graph->objects()) {
        if (object.properties != noNode && !object.className.empty())
            m_objects.emplace(object.properties, &m_classes[std::string(object.className)]);
    }
    visit(m_tree.root(), m_root);
}

Like& LikeValues::memberOf(Like& owner, const Shape& shape)
{
    Like*& known = owner.byShape[&shape];
    if (known == nullptr) {
        Like*& named = owner.byName[{lowerCased(shape.name), shape.arrayIndex}];
        if (named == nullptr)
            named = owner.members.emplace_back(&m_places.emplace_back());
        known = named;
    }
    return *known;
}

Like& LikeValues::sortOf(const Node& node, Like& place)
{
    if (const auto object = m_objects.find(node.id()); object != m_objects.end())
        return *object->second;
    const auto [known, isNew] = m_structsByShape.try_emplace(&node.shape());
    if (const std::string_view name = isNew ? structNameIn(node.shape().type) : ""; !name.empty())
        known->second = &m_structs[std::string(name)];
    return known->second != nullptr ? *known->second : place;
}

void LikeValues::visit(const Node& node, Like& place)
{
    noteExample(place, node);
    if (node.isLeaf() || node.shape().isPacked() || isCancelled(m_progress)) {
        if (node.shape().element != nullptr && node.childCount() > 0 && place.element == nullptr)
            place.element = &m_places.emplace_back(Like{node.child(0U)});
        return;
    }
    if (node.shape().isSequence()) {
        if (node.childCount() > 0 && place.element == nullptr)
            place.element = &m_places.emplace_back();
        for (const Node& element : node.children())
            visit(element, *place.element);
        return;
    }
    Like& sort = sortOf(node, place);
    noteExample(sort, node);
    const bool isObject = node.role() == Role::Properties && node.parent();
    for (const Node& child : node.children()) {
        if (isObject)
            noteExample(memberOf(m_anyObject, child.shape()), child);
        visit(child, memberOf(sort, child.shape()));
    }
}

const Like* LikeValues::ofStruct(const TypeName& type) const
{
    const auto found = m_structs.find(structNameIn(type));
    return found == m_structs.end() ? nullptr : &found->second;
}

const Like* LikeValues::of(const Node& node) const
{
    const auto object = m_objects.find(node.id());
    if (object != m_objects.end())
        return object->second;
    const bool mayBeNewObject =
        (node.role() == Role::Properties || node.role() == Role::ScriptObject) && !m_tree.contains(node.id());
    if (mayBeNewObject) {
        const std::shared_ptr<const ObjectGraph> graph = m_graphs(node);
        if (const ObjectIndex holder = graph->objectHolding(node);
            holder != noObject && graph->object(holder).properties == node.id()) {
            const auto known = m_classes.find(graph->object(holder).className);
            return known == m_classes.end() ? nullptr : &known->second;
        }
    }
    if (node.kind() == Kind::Struct && !structNameIn(node.shape().type).empty())
        return ofStruct(node.shape().type);
    const Node parent = node.parent();
    if (!parent)
        return &m_root;
    const Like* above = of(parent);
    return above == nullptr           ? nullptr
        : parent.shape().isSequence() ? above->element
                                      : above->member(node.name(), node.shape().arrayIndex);
}

} // namespace sw
