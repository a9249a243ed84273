#pragma once

#include "model/edit/editor.h"
#include "model/graph/record_reader.h"

namespace sw {

/// Points references at the objects of an Unreal save, and warns of those that cannot be reached.
class ReferenceEdits : OverRecords {
public:
    using OverRecords::OverRecords;

    /// With noObject, clears them.
    Status retarget(Editor& editor, std::span<const NodeId> references, ObjectIndex target) const;
    /// Adds `entry`, leading to `path`, to the outer's list of its children if it has one.
    Status listAsChild(Editor& editor, ObjectIndex outer, const Value& entry, std::string_view path) const;
    /// Warns of the undecoded bytes that hold the path of one of `objects`.
    void warnOfHiddenReferences(Editor& editor, std::span<const ObjectIndex> objects,
                                bool skipTheirRecords) const;
    /// The same for those below `root` alone.
    void warnOfHiddenReferencesIn(Editor& editor, const Node& root, const ObjectSet& objects) const;

private:
    void warnOfPathsIn(Editor& editor, std::span<const Node> undecoded, const ObjectSet& objects,
                       bool skipTheirRecords) const;
    Result<std::string> completePathOf(const Tree& tree, ObjectIndex object, const Node& place) const;
    Status clearReferences(Editor& editor, std::span<const NodeId> references) const;
};

} // namespace sw
