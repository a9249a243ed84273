#pragma once

#include "app/gui/workspace/job.h"

#include <QStackedWidget>

namespace sw {

class EmptyState;
class Session;
class SourceView;
class Workspace;

bool showsScript(const Session* session);

/// The source of the current tab. It and the trees follow each other's selection.
class SourcePanel : public QStackedWidget {
    Q_OBJECT

public:
    explicit SourcePanel(Workspace& workspace);

    QSize sizeHint() const override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void markCurrentNode();
    void showMessage(const QString& text);

    Workspace& m_workspace;
    SourceView* m_view;
    EmptyState* m_message;
    Job m_job;
};

} // namespace sw
