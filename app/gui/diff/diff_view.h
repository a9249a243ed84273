#pragma once

#include "app/gui/diff/comparison_scope.h"
#include "app/gui/diff/diff_model.h"

class QLabel;
class QLineEdit;
class QSplitter;
class QToolBar;

namespace sw {

struct ActionSpec;
class DiffExport;
class FilterToggles;
class ScopeBar;
class SummaryList;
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
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QAction* makeOwnAction(const ActionSpec& spec, const std::function<void()>& triggered);
    QWidget* makeCaption(Side side);
    QToolBar* makeToolBar();
    void addMenuButtons(QToolBar& bar);
    QLayout* makeFooter();
    void addShortcuts();

    void showSummary();
    void fitSummary();
    void showRows(bool byUser);
    void showSaves();
    void showCurrent();
    /// Those at and below the selected rows, as far as they are on show.
    ChangeSelection selectedChanges() const;
    bool canCopyTo(Side side) const;
    void step(int direction);
    void copyTo(Side side);
    void compareBytes();
    void showInDocument(Side side);
    void showMenu(const QPoint& globalPosition);
    void editNoise();

    Workspace& m_workspace;
    Comparison m_comparison;
    ComparisonScope m_scope;
    DiffModel* m_model;
    BannerStack* m_banners;
    ScopeBar* m_scopeBar;
    SummaryList* m_summary;
    QSplitter* m_splitter;
    TwinTrees* m_trees = nullptr;
    QLineEdit* m_path;
    QLabel* m_position;
    BySide<QLabel*> m_titles;
    BySide<QAction*> m_copyTo, m_save;
    FilterToggles* m_filters = nullptr;
    QAction* m_noise = nullptr;
    QAction* m_copyChanges = nullptr;
    QAction* m_compareBytes = nullptr;
    DiffExport* m_exportShown = nullptr;
    DiffExport* m_exportSelected = nullptr;
    QStringList m_ruleWarnings;
    bool m_splitterWasMoved = false;
    /// The change to go to in the next diff: the first, or the one after what was just copied.
    std::optional<std::size_t> m_resumeAt = 0;
};

} // namespace sw
