#include "model/objects/record_duplication.h"

#include "model/graph/object_path.h"
#include "model/objects/guid_renewal.h"
#include "model/objects/record_names.h"
#include "model/objects/record_renumbering.h"
#include "model/objects/record_rewrites.h"
#include "model/objects/reference_edits.h"
#include "serialization/archive/unicode.h"
#include "serialization/path/path.h"

#include <algorithm>
#include <map>

namespace sw {
namespace {

/// What must differ in the copies is worked out on the originals, which the graph knows, and then written
/// to the same places in the copies.
class Duplication : OverRecords {
public:
    Duplication(const RecordReader& reader, Editor& editor, ObjectIndex root)
        : OverRecords(reader)
        , m_editor(editor)
        , m_root(root)
        , m_members(m_graph.withDescendants({&root, 1}))
        , m_isMember(setOf(m_graph, m_members))
    {
    }

    Result<NodeId> run(std::optional<std::string_view> name)
    {
        SW_TRY(findOriginals());
        SW_TRY(chooseNames(name));
        SW_TRY(planSpawning(name.has_value()));
        planRewrites();
        const Node listed = m_reader.childListEntry(m_editor.tree(), m_root);

        for (const Node& original : m_originals) {
            const Result<NodeId> copy = m_editor.duplicate(original.id());
            SW_TRY(copy);
            m_copies[original.id()] = *copy;
        }
        SW_TRY(gatherCopies());
        SW_TRY(m_rewrites.apply(m_editor, [this](NodeId leaf) { return copyOf(leaf); }));
        SW_TRY(renumber());
        std::vector<CopiedNode> copies;
        copies.reserve(m_originals.size());
        for (const Node& original : m_originals)
            copies.push_back({original.id(), m_copies[original.id()]});
        SW_TRY(renewGuids(m_editor, m_graph, copies));
        if (listed)
            SW_TRY(m_references.listAsChild(m_editor, m_graph.object(m_root).outer, valueOf(listed),
                                            newPathOf(m_root)));
        return copyOf(m_graph.object(m_root).record);
    }

private:
    /// The nodes to copy: records, less those inside other records, and their entries in parallel lists.
    Status findOriginals()
    {
        for (const ObjectIndex member : m_members) {
            const FoundRecord& record = m_index.records()[member];
            if (record.holder != noObject && m_isMember[record.holder])
                continue;
            if (m_index.listOf(member).node == noNode)
                return errorAt(m_editor.node(record.node),
                               Core::tr("the save has room for only one such object"));
            m_originals.push_back(m_editor.node(record.node));
            for (const Node& entry : m_index.parallelEntries(m_editor.tree(), member))
                m_originals.push_back(entry);
            if (m_index.listOf(member).isIndexed() || !m_index.listOf(member).parallel.empty()) {
                m_appended.push_back(m_index.listOf(member).node);
                m_appended.insert(m_appended.end(), m_index.listOf(member).parallel.begin(),
                                  m_index.listOf(member).parallel.end());
            }
        }
        return {};
    }

    Status chooseNames(std::optional<std::string_view> wanted)
    {
        const Tree& tree = m_editor.tree();
        std::set<std::string> given;
        if (wanted) {
            SW_TRY(RecordNames(m_reader).checkName(tree, m_root, *wanted, true));
            m_names[m_root] = *wanted;
            given.insert(lowerCased(*wanted));
        }
        for (const ObjectIndex member : m_members) {
            if (!m_names.contains(member) && m_index.hasName(member) && needsOwnName(member))
                m_names[member] = RecordNames(m_reader).unusedNameFor(tree, member, given);
        }
        return {};
    }

    /// Most descendants keep their names, since their outer's sets them apart.
    bool needsOwnName(ObjectIndex member) const
    {
        const SavedObject& object = m_graph.object(member);
        const FoundRecord& record = m_index.records()[member];
        if (member == m_root
            || (record.fields.key != noNode && record.fields.key == record.fields[RecordField::Name]
                && record.holder == noObject))
            return true;
        return m_index.ties()[member].outerBy == OuterBy::Name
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

    /// The level makes only the original, so the game has to spawn the copy.
    Status planSpawning(bool isNamedByUser)
    {
        const Node placed = m_editor.node(m_index.placedFlagOf(m_editor.tree(), m_root));
        if (!placed)
            return {};
        if (placed.kind() == Kind::String)
            return errorAt(m_editor.node(m_graph.object(m_root).record),
                           Core::tr("only the level can make this actor, so the game would ignore a copy"));
        const std::string cleared =
            placed.kind() == Kind::Bool ? "false" : std::string(placed.text().size(), '0');
        if (placed.id() != m_index.fieldOf(m_root, RecordField::Name))
            m_rewrites.add(placed.id(), cleared);
        else if (!isNamedByUser)
            m_names[m_root] = cleared;
        return {};
    }

    void planRewrites()
    {
        const Tree& tree = m_editor.tree();
        for (const auto& [renamed, name] : m_names) {
            m_rewrites.addName(tree, renamed, name);
            m_rewrites.addOuterName(renamed, name);
            if (m_graph.object(renamed).objectPath.empty())
                continue;
            const std::string path = newPathOf(renamed);
            for (const ObjectIndex member : m_members)
                m_rewrites.addFields(tree, member, renamed, path);
            for (const Node& original : m_originals)
                m_rewrites.addReferences(original, renamed, path);
        }
        for (const Node& original : m_originals)
            m_references.warnOfHiddenReferencesIn(m_editor, original, m_isMember);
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
            const FoundRecord& record = m_index.records()[member];
            const Ties& ties = m_index.ties()[member];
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

    Editor& m_editor;
    ObjectIndex m_root;
    std::vector<ObjectIndex> m_members;
    ObjectSet m_isMember;
    Renumbering m_renumbering{m_index};
    ReferenceEdits m_references{m_reader};
    std::vector<Node> m_originals;
    std::vector<NodeId> m_appended; ///< The lists whose copies go to the end.
    std::map<ObjectIndex, std::string> m_names;
    Rewrites m_rewrites{m_reader};
    std::unordered_map<NodeId, NodeId> m_copies;
};

} // namespace

Result<NodeId> duplicateRecord(const RecordReader& reader, Editor& editor, ObjectIndex object,
                               std::optional<std::string_view> name)
{
    return Duplication(reader, editor, object).run(name);
}

} // namespace sw
