#include "app/gui/window/undo_steps.h"

#include "model/search/first_change.h"

#include <QUndoGroup>

#include <algorithm>

namespace sw {

UndoSteps::UndoSteps(Workspace& workspace, QUndoGroup& stacks)
    : QObject(&workspace)
    , m_workspace(workspace)
    , m_stacks(stacks)
{
    // Once the user has gone on, a late jump would pull them away.
    for (const auto signal : {&Workspace::snapshotChanged, &Workspace::currentNodeChanged})
        connect(&workspace, signal, &m_job, &Job::cancel);
}

void UndoSteps::undo()
{
    take(&QUndoGroup::undo, tr("Undone: %1").arg(m_stacks.undoText()));
}

void UndoSteps::redo()
{
    take(&QUndoGroup::redo, tr("Redone: %1").arg(m_stacks.redoText()));
}

void UndoSteps::take(void (QUndoGroup::*step)(), const QString& report)
{
    Session* session = m_workspace.current();
    const SnapshotPtr before = session != nullptr ? session->snapshot() : nullptr;
    (m_stacks.*step)();
    m_workspace.showStatus(report);
    if (session == nullptr)
        return;
    m_job.start(
        [before, after = session->snapshot(), near = session->currentNode(),
         selected = session->selectedObjects()](Progress&) {
            const auto hasChanged = [&](NodeId id) {
                return before->node(id) && before->node(id).editStamp() != after->node(id).editStamp();
            };
            // What was done to several selected objects shows as it is, and they stay selected.
            const bool isShown =
                selected.size() > 1 && std::any_of(selected.begin(), selected.end(), hasChanged);
            return isShown ? noNode : firstChange(*before, *after, near);
        },
        [session](NodeId changed) {
            if (changed != session->currentNode())
                session->reveal(changed);
        });
    m_job.finishIfQuick();
}

} // namespace sw
