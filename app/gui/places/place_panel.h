#pragma once

#include "app/gui/workspace/workspace.h"
#include "model/items/place_model.h"

class QLabel;

namespace sw {

class EmptyState;

/// A dock's list of places in the current save; picking one reveals it. It is worked out again in a job
/// after each edit, but only while it shows.
class PlacePanel : public QWidget {
    Q_OBJECT

public:
    PlacePanel(Workspace& workspace, const QString& name, const QString& title, const QString& textHeading);

protected:
    struct Findings {
        std::vector<PlaceModel::Place> places{};
        QString summary{};
        QString whenEmpty{};
    };
    using Search = std::function<Findings(const Snapshot&, Progress&)>;

    /// It runs on another thread.
    virtual Search searchIn(Session& session) = 0;
    void refresh();
    void showEvent(QShowEvent* event) override;
    Workspace& workspace() const { return m_workspace; }

private:
    void present(SnapshotPtr snapshot, Findings findings);

    Workspace& m_workspace;
    PlaceModel m_model;
    QLabel* m_summary;
    EmptyState* m_empty = nullptr;
    Job m_job;
};

} // namespace sw
