#pragma once

#include "app/gui/editor/subject.h"
#include "app/gui/views/tree_view.h"
#include "app/gui/workspace/session.h"
#include "model/items/outline_model.h"

namespace sw {

/// The object tree. It follows the session's snapshot and filter by itself.
class OutlineView : public TreeView {
    Q_OBJECT

public:
    explicit OutlineView(Session& session, QWidget* parent = nullptr);

    const OutlineModel& items() const { return m_model; }
    void setGrouping(Grouping grouping);
    /// Of the filter box. While there are any, they take the place of the session's filter.
    void setWords(const QString& words);
    /// Selects the first row that is more than the way to another.
    void pickFirstMatch();
    /// Builds the rows for the session's present state, in a job.
    void rebuild();

    /// What the selected rows stand for. A class stands for its objects.
    Subject selectedSubject() const;
    /// Of the section that holds a node outside any object.
    Subject subjectHolding(const Node& node) const;
    /// Selects the rows for `subject`, now or once they are there.
    void follow(const Subject& subject);

signals:
    void rebuilt();

private:
    void adopt(std::shared_ptr<const Outline> outline);
    void expandSensibly();
    Subject subjectOf(const Outline::Item& item) const;
    QItemSelection selectionFor(const Subject& subject) const;

    Session& m_session;
    OutlineModel m_model;
    Grouping m_grouping = Grouping::ByOuter;
    QString m_words;
    RowSort m_sort;
    Job m_job;
    Subject m_followed;
    bool m_isFresh = true; ///< The next rows are of another grouping, filter or opening.
};

} // namespace sw
