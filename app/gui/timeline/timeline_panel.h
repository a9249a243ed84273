#pragma once

#include "app/gui/timeline/timeline_model.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QMenu;
class QPushButton;
class QTreeView;

namespace sw {

class EmptyState;
class FolderWatch;
class HistoryPlot;
class Workspace;

/// The versions that a game wrote to the watched folder, with one property's history and a scenario's
/// verdicts.
class TimelinePanel : public QWidget {
    Q_OBJECT

public:
    explicit TimelinePanel(Workspace& workspace);

    void watch(const QString& folder);
    void showHistoryOf(const QString& path);
    /// An empty `scenarioFile` ends the checking.
    void checkAgainst(const QString& scenarioFile);

    QSize sizeHint() const override { return {900, 240}; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeControls();
    QMenu* makeFolderMenu();
    void setUpList();
    void chooseFolder();
    void chooseScenario();
    void compareSelected();
    void selectFirstBroken();
    void updateButtons();
    void updateState();
    QString statusText() const;
    /// Oldest first.
    QList<int> selectedRows() const;
    void showProblem(const QString& text);

    Workspace& m_workspace;
    FolderWatch* m_watch;
    TimelineModel* m_model;
    QTreeView* m_list;
    HistoryPlot* m_plot = nullptr;
    EmptyState* m_empty = nullptr;
    QPushButton* m_folder;
    QLineEdit* m_path;
    QPushButton* m_scenario;
    QPushButton* m_open;
    QPushButton* m_compare;
    QLabel* m_status;
    QString m_problem;
    bool m_seekingFirstBroken = false;
};

} // namespace sw
