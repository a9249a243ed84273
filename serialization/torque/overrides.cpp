#include "serialization/torque/overrides.h"

#include "serialization/archive/unicode.h"
#include "serialization/torque/script_nodes.h"

namespace sw::torque {
namespace {

struct LastAssignment {
    std::uint32_t row = 0;
    std::uint32_t repeat = 0; ///< Among the assignments that spell the name in the same way.
};

bool isAssignment(const Node& node)
{
    return node.role() == Role::ScriptValue && !node.shape().pinned;
}

/// The name as the engine stores it, where `A[3]` is `a3`.
std::string storedName(const Shape& shape)
{
    return lowerCased(shape.name) + (hasIndex(shape) ? std::to_string(shape.arrayIndex) : "");
}

class OverrideFinder {
public:
    explicit OverrideFinder(const Node& root)
        : m_root(root)
    {
    }

    std::unordered_map<NodeId, Error> find()
    {
        collectAssignments();
        for (m_row = 0; m_row < m_root.childCount(); ++m_row) {
            const Node statement = m_root.child(m_row);
            if (isAssignment(statement))
                noteIfOverridden(statement, storedName(statement.shape()));
            else if (m_assignsMembers && isObject(statement))
                visitObject(statement);
        }
        return std::move(m_notes);
    }

private:
    void collectAssignments()
    {
        for (std::uint32_t row = 0; row < m_root.childCount(); ++row) {
            const Node statement = m_root.child(row);
            if (!isAssignment(statement))
                continue;
            m_last[storedName(statement.shape())] = {row, m_spellings[statement.name()]++};
            m_assignsMembers = m_assignsMembers || !receiverOf(statement.name()).empty();
        }
    }

    void visitObject(const Node& object)
    {
        const std::string byName = lowerCased(object.name()) + '.';
        const std::string byVariable = lowerCased(object.child(node_name::variable).text()) + '.';
        for (const Node& member : object.children()) {
            if (isObject(member)) {
                visitObject(member);
            } else if (isAssignment(member)) {
                noteIfOverridden(member, byVariable + storedName(member.shape()));
                noteIfOverridden(member, byName + storedName(member.shape()));
            }
        }
    }

    void noteIfOverridden(const Node& value, const std::string& key)
    {
        const auto found = m_last.find(key);
        if (found == m_last.end() || found->second.row <= m_row)
            return;
        const Shape& later = m_root.child(found->second.row).shape();
        std::string path = later.name;
        if (hasIndex(later) || m_spellings[later.name] > 1)
            path += '[' + std::to_string(hasIndex(later) ? later.arrayIndex : found->second.repeat) + ']';
        m_notes[value.id()] = {.message = Core::tr("this later assignment overrides the value"),
                               .path = path};
    }

    Node m_root;
    std::uint32_t m_row = 0;
    bool m_assignsMembers = false;
    std::unordered_map<std::string, LastAssignment> m_last;
    std::unordered_map<std::string_view, std::uint32_t> m_spellings;
    std::unordered_map<NodeId, Error> m_notes;
};

void setNote(Tree& tree, const Node& value, std::optional<Error> note)
{
    if (value.shape().note.has_value() == note.has_value()
        && (!note || value.shape().note->path == note->path))
        return;
    Shape shape = value.shape();
    shape.note = std::move(note);
    tree.reframe(value.id(), value.head(), value.tail(), std::move(shape));
}

} // namespace

std::unordered_map<NodeId, Error> overrideNotes(const Node& root)
{
    return OverrideFinder(root).find();
}

void updateOverrideNotes(Tree& tree, NodeId edited)
{
    const Node root = tree.root();
    const std::unordered_map<NodeId, Error> notes = overrideNotes(root);
    for (const auto& [id, note] : notes)
        setNote(tree, tree.node(id), note);
    // Within an object, only the notes of its own fields can have gone stale.
    const Node scope = tree.node(edited);
    walk(scope, [&](const Node& node) {
        if (node.shape().note && isAssignment(node) && !notes.contains(node.id()))
            setNote(tree, node, std::nullopt);
        return node == scope || (scope == root && isObject(node));
    });
}

} // namespace sw::torque
