#pragma once

#include "app/gui/search/hit_model.h"
#include "app/gui/workspace/job.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QLineEdit;
class QPushButton;
namespace sw {

class HitView;
class QueryBar;
class Workspace;

/// Searches the current save as the user types.
class SearchPanel : public QWidget {
    Q_OBJECT

public:
    explicit SearchPanel(Workspace& workspace);

    void beginSearch(bool replacing);
    /// To the next hit, or with -1 to the one before; past the end it starts again.
    void step(int direction);
    /// tableRequested() follows, once the hits are in.
    void requestTable();
    QSize sizeHint() const override { return {400, 400}; }

signals:
    void tableRequested(const std::vector<sw::NodeId>& hits, const QString& description);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeReplaceRow();
    QLayout* makeStatusRow();
    void makeHitView();
    void followSession();

    void searchSoon();
    void searchNow();
    void showResults(Result<SearchResults> results);
    QString textWithoutRows(const SearchResults& results) const;
    std::vector<NodeId> hitNodes() const;
    QString hitsDescription() const;
    void updateStatus();
    void updateFilter();
    void replaceTicked();
    void setValue(NodeId node, const QVariant& typed);

    Workspace& m_workspace;
    QueryBar* m_query;
    QLineEdit* m_replacement = nullptr;
    QWidget* m_replaceRow = nullptr;
    QPushButton* m_replaceButton = nullptr;
    QAction* m_filter = nullptr;
    QAction* m_replacing = nullptr;
    QLabel* m_status = nullptr;
    QLabel* m_empty = nullptr;
    HitView* m_view = nullptr;
    HitModel* m_model;

    KeepersPtr m_keepers;
    Job m_job;
    QTimer m_pause;             ///< Lets the user finish a word.
    bool m_isStale = false;     ///< The hits are not those of the present query and save.
    bool m_isFiltering = false; ///< The session's filter is being changed from here.
    int m_pendingStep = 0;      ///< Taken once the hits are in.
    bool m_wantsTable = false;
    QMetaObject::Connection m_filterWatch;
};

} // namespace sw
