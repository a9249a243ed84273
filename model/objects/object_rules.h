#pragma once

#include "model/edit/editor.h"
#include "model/graph/object_reader.h"
#include "model/objects/check.h"

namespace sw {

class RecordReader;
class TorqueReader;

/// How one family of formats keeps its objects sound: its edits and its checks.
///
/// The edits are called by object_edits.h with an editor whose tree the graph still fits, and after the
/// checks that hold for every format: the objects exist, and nothing moves under itself.
class ObjectRules {
public:
    virtual ~ObjectRules() = default;

    /// With noObject, clears them.
    virtual Status retarget(Editor& editor, std::span<const NodeId> references, ObjectIndex target) const = 0;

    /// `objects` includes their descendants, in file order.
    virtual Status remove(Editor& editor, std::span<const ObjectIndex> objects) const = 0;
    virtual Result<NodeId> duplicate(Editor& editor, ObjectIndex object,
                                     std::optional<std::string_view> name) const = 0;
    virtual Status rename(Editor& editor, ObjectIndex object, std::string_view name,
                          bool updateReferences) const = 0;
    virtual Result<NodeId> move(Editor& editor, ObjectIndex object, ObjectIndex outer) const = 0;
    virtual Status reorder(Editor& editor, ObjectIndex object, std::uint32_t row) const = 0;
    virtual Result<NodeId> insert(Editor& editor, NodeId list, std::uint32_t row,
                                  const Value& record) const = 0;

    /// Adds the problems that only these rules can see.
    virtual void check(const Tree& tree, ProblemList& problems) const = 0;
};

/// They must not outlive the reader's graph.
std::unique_ptr<ObjectRules> rulesFor(const ObjectReader& reader);
std::unique_ptr<ObjectRules> makeRecordRules(const RecordReader& reader);
std::unique_ptr<ObjectRules> makeTorqueRules(const TorqueReader& reader);

/// After the record rules' insert(): gives the record an outer that exists and a name of its own.
Status settleInsertedRecord(Editor& editor, NodeId record);
/// Removes the records and nothing else.
Status removeRecords(Editor& editor, const ObjectGraph& graph, std::span<const ObjectIndex> objects);

/// `Gate_3` for `Gate_1`, `Vega_1` for `Vega`: the next name that `isTaken` does not refuse.
/// Given `names`, it passes over those that its objects have.
std::string unusedName(std::string_view name, const std::function<bool(std::string_view)>& isTaken,
                       const NameIndex* names = nullptr);

} // namespace sw
