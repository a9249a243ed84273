#include "model/graph/object_path.h"
#include "model/objects/record_renumbering.h"
#include "serialization/archive/unicode.h"

#include <algorithm>
#include <map>

namespace sw {

/// Copies an object and its descendants. What must differ in the copies is worked out on the originals,
/// which the graph knows, and then written to the same places in the copies.
class RecordScheme::Duplication {
public:
    Duplication(const RecordScheme& scheme, Editor& editor, ObjectIndex root)
        : m_scheme(scheme)
        , m_graph(scheme.graph())
        , m_editor(editor)
        , m_root(root)
        , m_members(m_graph.withDescendants({&root, 1}))
        , m_isMember(setOf(m_graph, m_members))
        , m_renumbering(scheme)
    {
    }

    Result<NodeId> run(std::optional<std::string_view> name)
    {
        SW_TRY(findOriginals());
        SW_TRY(chooseNames(name));
        planRewrites();
        const Node listed = m_scheme.childListEntry(m_editor.tree(), m_root);

        for (const Node& original : m_originals) {
            const Result<NodeId> copy = m_editor.duplicate(original.id());
            SW_TRY(copy);
            m_copies[original.id()] = *copy;
        }
        SW_TRY(gatherCopies());
        for (const Rewrite& rewrite : m_rewrites)
            SW_TRY(m_editor.set(copyOf(rewrite.leaf), rewrite.text));
        SW_TRY(renumber());
        if (listed)
            SW_TRY(m_scheme.listAsChild(m_editor, m_graph.object(m_root).outer, valueOf(listed),
                                        newPathOf(m_root)));
        return copyOf(m_graph.object(m_root).record);
    }

private:
    /// The nodes to copy: records, less those inside other records, and their entries in parallel lists.
    Status findOriginals()
    {
        for (const ObjectIndex member : m_members) {
            const FoundRecord& record = m_scheme.m_records[member];
            if (record.holder != noObject && m_isMember[record.holder])
                continue;
            if (m_scheme.listOf(member).node == noNode)
                return errorAt(m_editor.node(record.node),
                               Core::tr("the save has room for only one such object"));
            m_originals.push_back(m_editor.node(record.node));
            for (const Node& entry : m_scheme.parallelEntries(m_editor.tree(), member))
                m_originals.push_back(entry);
            if (m_scheme.listOf(member).isIndexed() || !m_scheme.listOf(member).parallel.empty()) {
                m_appended.push_back(m_scheme.listOf(member).node);
                m_appended.insert(m_appended.end(), m_scheme.listOf(member).parallel.begin(),
                                  m_scheme.listOf(member).parallel.end());
            }
        }
        return {};
    }

    Status chooseNames(std::optional<std::string_view> wanted)
    {
        const Tree& tree = m_editor.tree();
        std::vector<std::string> given;
        if (wanted) {
            SW_TRY(m_scheme.checkName(tree, m_root, *wanted, true));
            m_names[m_root] = *wanted;
            given.push_back(lowerCased(*wanted));
        }
        for (const ObjectIndex member : m_members) {
            if (!m_names.contains(member) && m_scheme.hasName(member) && needsOwnName(member))
                m_names[member] = m_scheme.unusedNameFor(tree, member, given);
        }
        return {};
    }

    /// Most descendants keep their names, since their outer's sets them apart.
    bool needsOwnName(ObjectIndex member) const
    {
        const SavedObject& object = m_graph.object(member);
        const FoundRecord& record = m_scheme.m_records[member];
        if (member == m_root
            || (record.fields.key != noNode && record.fields.key == record.fields[RecordField::Name]
                && record.holder == noObject))
            return true;
        return m_scheme.m_ties[member].outerBy == OuterBy::Name
            && (object.kind == ObjectKind::Actor || object.objectPath.empty()
                || !m_graph.children(member).empty());
    }

    std::string newPathOf(ObjectIndex member) const
    {
        const SavedObject& object = m_graph.object(member);
        std::string path(object.objectPath);
        if (member != m_root
            && object_path::spelledLength(path, m_graph.object(object.outer).objectPath) != 0)
            path = newPathOf(object.outer) + '.' + std::string(object.name);
        const auto renamed = m_names.find(member);
        return renamed == m_names.end() ? path : object_path::withName(path, renamed->second);
    }

    void planRewrites()
    {
        const Tree& tree = m_editor.tree();
        if (const NodeId placed = m_scheme.placedFlagOf(tree, m_root); placed != noNode)
            m_rewrites.push_back({placed, "false"});
        for (const auto& [renamed, name] : m_names) {
            m_scheme.rewriteName(tree, renamed, name, m_rewrites);
            for (const ObjectIndex child : m_graph.children(renamed)) {
                if (m_scheme.m_ties[child].outerBy == OuterBy::Name)
                    m_rewrites.push_back({m_scheme.fieldOf(child, RecordField::OuterName), name});
            }
            if (m_graph.object(renamed).objectPath.empty())
                continue;
            const std::string path = newPathOf(renamed);
            for (const ObjectIndex member : m_members)
                m_scheme.rewriteFields(tree, member, renamed, path, m_rewrites);
            for (const Node& original : m_originals)
                m_scheme.rewriteReferences(original, renamed, path, false, m_rewrites);
        }
        for (const Node& original : m_originals)
            m_scheme.warnOfHiddenReferences(m_editor, original, m_isMember, false);
    }

    /// Copies follow the last original of their list. Where positions matter they go to its end instead,
    /// so that no other record needs a new number.
    Status gatherCopies()
    {
        std::map<NodeId, std::vector<NodeId>> byList;
        for (const Node& original : m_originals)
            byList[original.parent().id()].push_back(m_copies[original.id()]);
        for (const auto& [list, copies] : byList) {
            const bool atEnd = std::find(m_appended.begin(), m_appended.end(), list) != m_appended.end();
            const std::uint32_t last =
                atEnd ? m_editor.node(list).childCount() - 1 : m_editor.node(copies.back()).row();
            for (const NodeId copy : copies)
                SW_TRY(m_editor.move(copy, last));
        }
        return {};
    }

    Status renumber()
    {
        for (const ObjectIndex member : m_members) {
            const FoundRecord& record = m_scheme.m_records[member];
            const Ties& ties = m_scheme.m_ties[member];
            if (ties.outerBy != OuterBy::Index)
                continue;
            m_renumbering.link(copyOf(record.node), copyOf(record.fields.body),
                               copyOf(record.fields[RecordField::OuterIndex]), record.list,
                               member == m_root ? ties.indexed : copyOf(ties.indexed));
        }
        return m_renumbering.apply(m_editor);
    }

    /// The same node for one that was not copied.
    NodeId copyOf(NodeId id) const
    {
        const Node node = m_editor.node(id);
        if (!node)
            return noNode;
        if (const auto copied = m_copies.find(id); copied != m_copies.end())
            return copied->second;
        const Node parent = m_editor.node(copyOf(node.parent().id()));
        return parent ? parent.child(node.row()).id() : id;
    }

    const RecordScheme& m_scheme;
    const ObjectGraph& m_graph;
    Editor& m_editor;
    ObjectIndex m_root;
    std::vector<ObjectIndex> m_members;
    ObjectSet m_isMember;
    Renumbering m_renumbering;
    std::vector<Node> m_originals;
    std::vector<NodeId> m_appended; ///< The lists whose copies go to the end.
    std::map<ObjectIndex, std::string> m_names;
    std::vector<Rewrite> m_rewrites;
    std::unordered_map<NodeId, NodeId> m_copies;
};

Result<NodeId> RecordScheme::duplicate(Editor& editor, ObjectIndex object,
                                       std::optional<std::string_view> name) const
{
    SW_TRY(refuseUnlessSaved(editor.tree(), object));
    return Duplication(*this, editor, object).run(name);
}

} // namespace sw
