#pragma once

#include "app/gui/editor/details_view.h"
#include "app/gui/editor/outline_view.h"

class QMenu;
class QToolButton;

namespace sw {

class EmptyState;
class FilterBox;
class PathBar;
class SubjectBar;

/// The tab of one session: the two trees, kept in step with each other and with the session's selection.
class DocumentPage : public QWidget {
    Q_OBJECT

public:
    explicit DocumentPage(std::unique_ptr<Session> session);
    ~DocumentPage() override;
    /// Null for null.
    static DocumentPage* of(const Session* session);

    Session& session() const { return *m_session; }
    OutlineView& outline() const { return *m_outline; }
    DetailsView& details() const { return *m_details; }
    PathBar& pathBar() const { return *m_path; }

    /// Applies what is being typed into a row.
    void commitOpenEditor();
    void focusOtherTree();
    /// Goes to the filter box of the tree in use, and from there to the other's.
    void focusFilter();
    /// After the user has chosen other members for a title.
    void showTitlesAgain();

    bool canGoBack() const { return !m_back.empty(); }
    bool canGoForward() const { return !m_forward.empty(); }
    void goBack() { travel(m_back, m_forward); }
    void goForward() { travel(m_forward, m_back); }

signals:
    /// The context menu of the current row is about to open; it is empty so far.
    void menuAboutToShow(QMenu* menu);
    /// What the commands would act on may have changed.
    void selectionChanged();

private:
    struct Place {
        Subject subject;
        NodeId node;
    };

    QWidget* makeOutlinePane();
    QWidget* makeDetailsPane();
    void connectTrees();
    void connectFilters();
    void connectSession();

    void pickInOutline();
    void pickInDetails();
    void followSession(bool staysIfItCan);
    void followSnapshot();
    void followFilter();
    void showSubject(const Subject& subject);
    void explainEmptyDetails();
    void showMenu(const QPoint& globalPosition);
    void travel(std::vector<Place>& from, std::vector<Place>& to);
    Session::NodeIds recordsOf(const Subject& subject) const;

    Session* m_session;
    BannerStack* m_banners;
    OutlineView* m_outline;
    DetailsView* m_details;
    FilterBox* m_outlineFilter;
    FilterBox* m_detailsFilter;
    QToolButton* m_onlyModified;
    SubjectBar* m_subjectBar;
    PathBar* m_path;
    EmptyState* m_emptyDetails;
    std::vector<Place> m_back;
    std::vector<Place> m_forward;
};

} // namespace sw
