#pragma once

#include "app/gui/diff/comparison.h"
#include "app/gui/diff/diff_model.h"

class QLabel;
class QLineEdit;
class QToolBar;

namespace sw {

struct ActionSpec;
class FilterToggles;
class TwinTrees;
class Workspace;

/// The tab of one comparison.
class DiffView : public QWidget {
    Q_OBJECT

public:
    DiffView(Workspace& workspace, BySide<ComparedSave> saves, NoiseRules noise);

    Comparison& comparison() { return m_comparison; }
    void reveal(Side side, NodeId node);

signals:
    void shownChanged(bool shown);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QAction* makeOwnAction(const ActionSpec& spec, const std::function<void()>& triggered);
    QWidget* makeCaption(Side side);
    QToolBar* makeToolBar();
    void addMenuButtons(QToolBar& bar);

    void showDiff();
    void showSaves();
    void showCurrent();
    void step(int direction);
    void copyTo(Side side);
    void showInDocument(Side side);
    void showMenu(const QPoint& globalPosition);
    void editNoise();

    Workspace& m_workspace;
    Comparison m_comparison;
    DiffModel* m_model;
    BannerStack* m_banners;
    TwinTrees* m_trees = nullptr;
    QLineEdit* m_path;
    QLabel* m_position;
    BySide<QLabel*> m_titles;
    BySide<QAction*> m_copyTo, m_save;
    FilterToggles* m_filters = nullptr;
    QAction* m_noise = nullptr;
    QAction* m_export = nullptr;
    /// The change to go to in the next diff: the first, or the one after what was just copied.
    std::optional<std::size_t> m_resumeAt = 0;
};

} // namespace sw
