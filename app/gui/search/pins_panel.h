#pragma once

#include "app/gui/workspace/job.h"
#include "model/document/snapshot.h"

#include <QTreeView>

namespace sw {

class PinModel;
class Session;
class Workspace;

/// The favourite properties of this kind of save, with their values, editable in place.
class PinsPanel : public QTreeView {
    Q_OBJECT

public:
    explicit PinsPanel(Workspace& workspace);

    /// Pins the node, or unpins it if it is pinned. Its path is spelled in a job.
    void togglePin(Session& session, NodeId node);
    bool isPinned(NodeId node) const;
    QSize sizeHint() const override { return {340, 200}; }

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void refresh();
    void unpin(int row);

    Workspace& m_workspace;
    PinModel* m_model;
    Job m_findJob;
    Job m_spellJob;
};

} // namespace sw
