#pragma once

#include "model/diff/diff.h"
#include "model/diff/indexed_list.h"
#include "model/diff/name_translation.h"
#include "model/edit/editor.h"

#include <functional>
#include <map>
#include <set>
#include <unordered_map>

namespace sw {

/// Carries parts of one save over to another, as one batch of edits that keeps index links and references
/// right. Targets are nodes of the editor's base; sources are nodes of `source`.
class Transfer {
public:
    /// The target that stands for a source, or a null node.
    using Counterpart = std::function<Node(const Node& source)>;

    Transfer(Editor& editor, const Snapshot& source, Counterpart counterpart);

    void overwrite(const Node& source, const Node& target);
    void rename(const Node& source, const Node& target) { m_renames.push_back({source, target.id()}); }
    /// Next to the counterparts of its neighbours.
    void add(const Node& source);
    /// An object that the source has in another list goes there, with its outers and children.
    void move(const Node& source, const Node& target);
    /// An object goes with its children. `sourceParent` is the node that lacks it, if there is one.
    void remove(const Node& target, const Node& sourceParent);

    Status run();

private:
    struct Item {
        Node source;
        NodeId target;
    };

    void planRelocations();
    void relocate(const Node& sourceRecord);
    void relocateThoseIn(const Node& added);
    void relocateThoseFrom(std::span<const NodeId> removed);
    Status finishRelocations();
    NodeId copyOf(const Node& source) const;
    Status removeWithParallelEntries(std::vector<NodeId> ids);

    NodeId targetOf(const Node& source) const;
    Status runOverwrite(const Item& item);
    Status runRemovals();
    Status place(const Item& item);
    std::uint32_t rowFor(const Node& source, const Node& parent) const;
    bool isAppended(const Node& source);
    Status placeInParallel(const Node& source, const Node& record, std::optional<std::uint32_t> fromRow);
    bool takeLink(const Node& field, const Snapshot& owner, const Node& sourceRecord);
    void noteLinks(const Node& list);
    Result<NodeId> outerFor(const Node& sourceRecord, const IndexedList& list);
    Result<NodeId> externalLike(const Node& outer, const IndexedList& list);
    Status relink();
    Status writeLink(const Node& record, NodeId outer);

    Editor& m_editor;
    const Snapshot& m_source;
    Counterpart m_counterpart;
    NameTranslation m_names;
    std::vector<Item> m_overwrites, m_renames, m_placements;
    std::vector<NodeId> m_removals;
    std::unordered_map<NodeId, NodeId> m_added; ///< From source to target.
    std::set<NodeId> m_unplaced;                ///< Targets that have yet to move, and so are no anchors.
    std::unordered_map<NodeId, std::uint32_t> m_appendedFrom;
    std::map<NodeId, IndexedList> m_indexedLists;
    std::unordered_map<NodeId, NodeId> m_outers; ///< Of the records of those lists, before any edit.
    std::vector<Node> m_relinked;                ///< The sources whose outer is taken over.
    std::map<NodeId, NodeId> m_relocations;      ///< From source to target, at its old place.
    std::set<NodeId> m_queued;                   ///< The sources that are to be added.
    std::vector<NodeId> m_lastRemovals;          ///< They hold relocating objects.
};

/// Whether a pair can be made equal only as a whole, because its parts cannot be added, removed or moved.
bool isIndivisible(const Diff& diff, const Pairing& pairing);

/// Gives side `to`, which `editor` edits, what the other side has at and below `pairing`.
Status copyChanges(Editor& editor, const Diff& diff, const Pairing& pairing, Side to);
/// The same for these places in Diff::changes(), and for what cannot be copied apart from them.
Status copyChanges(Editor& editor, const Diff& diff, std::span<const std::uint32_t> changes, Side to);

} // namespace sw
