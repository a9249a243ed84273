#pragma once

#include "app/gui/workspace/workspace.h"

#include <QCoreApplication>

class QUndoGroup;

namespace sw {

/// Undo and Redo as the user asks for them: each says what it did, and goes to where that shows.
class UndoSteps : public QObject {
    Q_DECLARE_TR_FUNCTIONS(UndoSteps)

public:
    UndoSteps(Workspace& workspace, QUndoGroup& stacks);

    void undo();
    void redo();

private:
    void take(void (QUndoGroup::*step)(), const QString& report);

    Workspace& m_workspace;
    QUndoGroup& m_stacks;
    Job m_job;
};

} // namespace sw
