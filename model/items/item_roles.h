#pragma once

#include "model/document/snapshot.h"

#include <QVariant>

namespace sw {

/// A node with the snapshot that keeps it readable.
struct NodeRef {
    SnapshotPtr snapshot{};
    NodeId id = noNode;

    /// Null when there is none.
    Node node() const { return snapshot && id != noNode ? snapshot->node(id) : Node(); }
    QVariant toVariant() const;
};

/// What the delegates ask of a model. Models number their own roles from FirstFreeRole.
enum ItemRole : int {
    NodeRole = Qt::UserRole + 100, ///< A NodeRef: the node whose value the cell shows.
    EditedRole,                    ///< True where it differs from the file.
    MixedRole,                     ///< True where the cell stands for several values that differ.
    PartsRole,                     ///< ValueParts, for a cell of numbers that is no node.
    LinkRole,                      ///< The NodeId of the record that the value leads to, if any.
    AbsentRole,                    ///< True for a property that the object does not have.
    HeadingRole,                   ///< True for a row that heads a section.
    NoteRole,                      ///< True where the shape has a note.
    IconNameRole,                  ///< For themedIcon().
    FirstFreeRole,
};

} // namespace sw

Q_DECLARE_METATYPE(sw::NodeRef)

inline QVariant sw::NodeRef::toVariant() const
{
    return QVariant::fromValue(*this);
}
