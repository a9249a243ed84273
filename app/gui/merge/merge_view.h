#pragma once

#include "app/gui/merge/conflict_model.h"
#include "app/gui/workspace/banner.h"
#include "app/gui/workspace/job.h"

class QLabel;
class QToolBar;
class QTreeView;

namespace sw {

class Workspace;

/// The tab in which the conflicts of a merge are settled, and its result is written.
class MergeView : public QWidget {
    Q_OBJECT

public:
    /// `oursPath` is where the result is offered to go.
    MergeView(Workspace& workspace, MergePtr merge, const QString& oursPath, const QString& theirsPath);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    QToolBar* makeToolBar();
    void settleCurrent(Choice choice);
    void showState();
    void editNoise();
    void review();
    void save();
    void write(const SnapshotPtr& snapshot);
    /// Merges as chosen, in a job, and tells of what went wrong.
    void withResult(const std::function<void(const Merged&)>& then);

    Workspace& m_workspace;
    QString m_oursPath;
    QString m_theirsPath;
    ConflictModel* m_model;
    QTreeView* m_table;
    BannerStack* m_banners;
    QLabel* m_summary;
    QLabel* m_reason;
    QList<QAction*> m_settleActions;
    QAction* m_keepBoth = nullptr;
    QAction* m_save = nullptr;
    bool m_hasUnsavedChoices = false;
    Job m_mergeJob;
    Job m_writeJob{nullptr, Job::OnCancel::Deliver};
};

} // namespace sw
