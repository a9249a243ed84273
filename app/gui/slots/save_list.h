#pragma once

#include "app/gui/workspace/job.h"
#include "model/history/save_folders.h"

#include <QTreeWidget>

namespace sw {

/// The saves in the usual folders and in those that the user added, by game. It looks again each time
/// that it is shown.
class SaveList : public QTreeWidget {
    Q_OBJECT

public:
    explicit SaveList(QWidget* parent = nullptr);

    /// Low while it is empty, so that the samples below it show on a small screen.
    QSize sizeHint() const override;

    void refresh();
    /// Empty unless the current row is a save.
    QString currentSave() const;
    /// Of the current row, or of the save in it.
    QString currentFolder() const;

    void addFolder(const QString& folder);
    bool isAdded(const QString& folder) const;
    void removeFolder(const QString& folder);

signals:
    void saveActivated(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void fill(const std::vector<SaveFolder>& folders);

    Job m_job;
};

} // namespace sw
