#pragma once

#include "model/document/snapshot.h"

#include <QStringList>

namespace sw {

/// The same for all saves of one kind: their class, or their format where they name none.
/// It is safe as part of a QSettings key.
QString saveKindKey(const SaveInfo& info);

/// The paths of the user's favourite properties, kept in the settings for each kind of save.
QStringList pinnedPaths(const SaveInfo& info);
void setPinned(const SaveInfo& info, const QString& path, bool pinned);

/// The path to keep for a node, which finds it in other saves too.
QString pinPathOf(const Snapshot& snapshot, const Node& node);

struct FoundPin {
    QString path;
    NodeId node = noNode; ///< noNode where the save lacks it.
};

/// Where a path finds nothing, its pin is followed from where it was in the `earlier` save.
std::vector<FoundPin> findPins(const Snapshot& snapshot, const QStringList& paths,
                               const Snapshot* earlier = nullptr, std::span<const FoundPin> earlierPins = {});

} // namespace sw
