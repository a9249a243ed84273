#pragma once

#include "model/document/snapshot.h"

#include <QString>

class QWidget;

namespace sw {

struct ObjectQuestion {
    QString title;
    QString noneText;         ///< Of the button that picks no object.
    NodeId current = noNode;  ///< Selected at first.
    NodeId excluded = noNode; ///< Not listed, nor is what lies under it.
};

/// A searchable list of the save's objects. Yields a record, noNode for none, or nothing if cancelled.
std::optional<NodeId> pickObject(QWidget* parent, const SnapshotPtr& snapshot,
                                 const ObjectQuestion& question);

} // namespace sw
