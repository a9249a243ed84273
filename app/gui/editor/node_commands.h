#pragma once

#include "app/gui/editor/document_page.h"
#include "model/objects/object_edits.h"

namespace sw {

/// The commands on the selected rows of one tab. Each `can...` takes constant time.
class NodeCommands : public QObject {
    Q_OBJECT

public:
    explicit NodeCommands(DocumentPage& page);

    bool canAdd() const;
    bool canDuplicate() const;
    bool canRemove() const;
    bool canRename() const;
    bool canMoveToOuter() const;
    bool canMoveUp() const { return canShift(-1); }
    bool canMoveDown() const { return canShift(1); }
    bool canRevert() const;
    bool canFollow() const;
    bool canPickTarget() const;

    /// An element to a list, or a property to a struct: the current row, or the nearest above that takes one.
    void add();
    void duplicate();
    void remove();
    void rename();
    void moveToOuter();
    void moveUp() { shift(-1); }
    void moveDown() { shift(1); }
    void revert();
    /// To the target of a link, or to the place that a note names.
    void follow();
    void pickTarget();

private:
    static bool isMovable(const Node& node);

    const Snapshot& snapshot() const { return *m_session.snapshot(); }
    Node current() const { return snapshot().node(m_session.currentNode()); }
    /// The first selected row, if any.
    Node selected() const;
    bool isObject(const Node& node) const;
    const FormatTraits& traits() const;
    /// Whether the rows stand for the same property of several objects.
    bool isShared() const;
    QString label() const;
    Node container() const;
    bool canShift(int by) const;
    void shift(int by);
    void addProperty(const Node& list);
    /// Expands the current row, and starts to edit its first field.
    void openCurrent();

    // node_commands_objects.cpp
    void removeNow(const SnapshotPtr& source, Dangling dangling);
    void renameAsking(NodeId id, std::optional<std::size_t> references);

    DocumentPage& m_page;
    Session& m_session;
    Job m_job;
};

} // namespace sw
