#pragma once

#include "app/gui/workspace/workspace.h"
#include "model/diff/folder_diff.h"

class QLabel;
class QTreeWidget;

namespace sw {

/// A tab that lists the saves of two folders, each with its summary. A row opens its comparison.
class FolderDiffView : public QWidget {
    Q_OBJECT

public:
    static void open(Workspace& workspace, const BySide<QString>& folders);

private:
    FolderDiffView(Workspace& workspace, BySide<QString> folders);

    void refresh();
    /// One pair at a time, so that rows fill in and only two saves are held.
    void compareNext();
    void showCounts();
    void openPair(int row);

    Workspace& m_workspace;
    BySide<QString> m_folders;
    NoiseRules m_noise;
    std::vector<FilePair> m_pairs;
    std::vector<FileState> m_states; ///< Of the pairs that are done.
    BannerStack* m_banners;
    QLabel* m_counts;
    QTreeWidget* m_list;
    Job m_job;
};

} // namespace sw
