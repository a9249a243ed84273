#pragma once

#include "model/search/keepers.h"

#include <QStringList>

namespace sw {

class Session;

/// Those of its present state: `previous`, if that still fits.
KeepersPtr keepersOf(const Session& session, const KeepersPtr& previous);

/// Where a node is, as a person would say it.
struct Whereabouts {
    /// `keepers` may be null.
    Whereabouts(const Snapshot& snapshot, const Node& node, const Keepers* keepers = nullptr);

    /// `Chest_1 › Loot › Items › [2] › Count`
    QString text() const;
    /// The last of these words, and those before it.
    QString name() const { return (owners + steps).last(); }
    QString textBeforeName() const;
    /// Short enough for the head of a row: `Chest_1 › Loot › [2]`.
    QString brief() const;

    QStringList owners; ///< Its object, after that one's outers; or its keeper.
    QStringList steps;  ///< From there down to the node.
};

/// Whereabouts::text().
QString placeText(const Snapshot& snapshot, const Node& node);

} // namespace sw
