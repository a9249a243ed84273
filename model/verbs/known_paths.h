#pragma once

#include "model/edit/editor.h"

/// Paths that lead to or through what is absent, or that name an enum's entry as a designer does.
namespace sw {

/// With each display name in a selector replaced by the entry's stored name.
Path withStoredEntries(Editor& editor, Path path);

/// Whether a struct on the path lacks the property that comes next.
bool isLackingAlong(Editor& editor, const Path& path);
/// For reading: the editor's state with those properties added, where their defaults are known.
/// With `orBlanks`, also where only their types are.
SnapshotPtr withDefaultsAlong(Editor& editor, const Path& path, bool orBlanks = false);
/// For reading: the same with all that is absent below the path's matches and has a known default.
SnapshotPtr withDefaultsBelow(const SnapshotPtr& snapshot, const Path& path);
/// For reading: with this node at its default, which must be known.
SnapshotPtr withDefaultAt(const SnapshotPtr& snapshot, NodeId id);

/// For an edit at or below the path: adds those properties, changing no value. A struct is added empty.
Status addWayAlong(Editor& editor, const Path& path);

/// Where the project knows the property that a path did not find, or a near one, says that instead.
Error withAdviceOnAbsence(Editor& editor, const Path& path, Error noMatch);

} // namespace sw
