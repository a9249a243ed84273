#pragma once

#include "model/project/save_schema.h"

#include <deque>
#include <unordered_map>

namespace sw {

/// All that a save shows of one class, struct type, or place within one of those.
struct Like {
    Node example{};       ///< One that holds something, if any does.
    bool isMixed = false; ///< Its values differ in type.
    std::vector<Like*> members{};
    Like* element = nullptr;
    std::map<std::pair<std::string, std::uint32_t>, Like*> byName{};
    std::unordered_map<const Shape*, Like*> byShape{};

    const Like* member(std::string_view name, std::uint32_t arrayIndex = 0) const;
};

/// Whether a property of this shape could be added to another list.
bool canBeModel(const Shape& shape);

/// The values of one save, grouped by what they are like. It takes one pass.
class LikeValues {
public:
    LikeValues(const Tree& tree, GraphSource graphs, const Progress* progress);
    LikeValues(const LikeValues&) = delete;
    LikeValues& operator=(const LikeValues&) = delete;

    /// For a node of this tree or of a later state: its class, else its struct type, else its place.
    /// Each of these is null where the save shows nothing.
    const Like* of(const Node& node) const;
    const Like* ofStruct(const TypeName& type) const;
    /// The properties of all objects, whatever their class.
    const Like& ofAnyObject() const { return m_anyObject; }
    Stamp stamp() const { return m_tree.stamp(); }

private:
    void visit(const Node& node, Like& place);
    Like& memberOf(Like& owner, const Shape& shape);
    Like& sortOf(const Node& node, Like& place);

    Tree m_tree;
    GraphSource m_graphs;
    const Progress* m_progress;
    Like m_root, m_anyObject;
    std::deque<Like> m_places;
    std::map<std::string, Like, std::less<>> m_classes, m_structs;
    std::unordered_map<NodeId, Like*> m_objects;
    std::unordered_map<const Shape*, Like*> m_structsByShape;
};

} // namespace sw
