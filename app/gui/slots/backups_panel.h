#pragma once

#include "app/gui/workspace/job.h"
#include "model/document/version_store.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QTreeWidget;

namespace sw {

class Workspace;

/// The backups of one file, which follows the current tab or is chosen.
class BackupsPanel : public QWidget {
    Q_OBJECT

public:
    explicit BackupsPanel(Workspace& workspace);

    void showBackupsOf(const QString& path);
    QSize sizeHint() const override { return {380, 220}; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeButtons();
    void refresh();
    void fillFiles();
    void fillList();
    /// Oldest first.
    std::vector<Version> selected() const;

    Workspace& m_workspace;
    QComboBox* m_files;
    QTreeWidget* m_list;
    QLabel* m_usage;
    Job m_job;
    QString m_origin;
    std::vector<Version> m_backups; ///< Of all files.
};

} // namespace sw
