#pragma once

#include "model/graph/guid_links.h"
#include "model/graph/path_references.h"

#include <mutex>

namespace sw {

/// Unreal's way: a record for each object, in lists, and references that are paths or GUIDs.
class RecordReader final : public ObjectReader {
public:
    RecordReader(const SaveInfo& info, const Profiles& profiles);
    RecordReader(const RecordReader& other, const NewPlaces& places);

    std::vector<SavedObject> collect(const Tree& tree) override;
    bool dependsOn(const Node& leaf) const override;
    bool holdsName(const Node& leaf, ObjectIndex object) const override;
    bool isRecordList(NodeId list) const override { return m_index.listAt(list) != nullptr; }
    const RecordList* recordList(NodeId list) const override;
    std::optional<ObjectIndex> indexLink(const Node& leaf) const override;
    std::vector<NodeId> placingLeaves(ObjectIndex object) const override;

    bool mayRefer(const Shape& shape) const override { return PathReferences::mayRefer(shape); }
    ObjectIndex targetOf(const Node& reference) const override;
    bool needs(const Node& reference, const ObjectSet& objects) const override;
    bool maintains(const Node& reference) const override;
    /// The entry for `object` in its outer's list of children, if there is one.
    Node childListEntry(const Tree& tree, ObjectIndex object) const;

    const RecordIndex& index() const { return m_index; }
    std::span<const std::shared_ptr<const Profile>> profiles() const { return m_profiles; }
    /// Made on first use, so that a save without GUIDs pays nothing.
    const GuidLinks& guidLinks() const;

private:
    friend class GraphFollower;

    std::vector<std::shared_ptr<const Profile>> m_profiles;
    RecordIndex m_index;
    PathReferences m_byPath{m_index};
    mutable std::mutex m_guidsMutex;
    mutable std::shared_ptr<GuidLinks> m_byGuid; ///< It holds ids only, so copies of the graph share it.
};

/// Both are null for the graph of a script.
const GuidLinks* guidLinksOf(const ObjectGraph& graph);
const RecordIndex* recordIndexOf(const ObjectGraph& graph);

/// A base for the classes that work on what a RecordReader has read.
struct OverRecords {
    explicit OverRecords(const RecordReader& reader)
        : m_reader(reader)
    {
    }

    const RecordReader& m_reader;
    const RecordIndex& m_index = m_reader.index();
    const ObjectGraph& m_graph = m_reader.graph();
};

} // namespace sw
