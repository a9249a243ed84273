#pragma once

#include "app/gui/editor/details_delegate.h"
#include "app/gui/editor/subject.h"
#include "app/gui/views/tree_view.h"
#include "app/gui/workspace/session.h"
#include "model/items/property_model.h"
#include "model/items/word_filter.h"

#include <QHash>

namespace sw {

/// The property tree. One click or Enter edits a value, and what was expanded on one object is expanded
/// on the next.
class DetailsView : public TreeView {
    Q_OBJECT

public:
    explicit DetailsView(Session& session, QWidget* parent = nullptr);
    ~DetailsView() override;

    const PropertyModel& items() const { return m_model; }
    const Subject& subject() const { return m_subject; }
    void setSubject(const Subject& subject);
    /// Of the session's filter. It applies while the subject is a single node.
    void setFilter(const std::shared_ptr<const Narrowing>& filter);
    /// Of the filter box and its toggle. It lasts across subjects.
    void setOwnFilter(const PropertyFilter& filter);
    const PropertyFilter& ownFilter() const { return m_ownFilter; }
    /// Selects the first row that is more than the way to another.
    void pickFirstMatch();
    void followSnapshot();
    /// Selects the node's row, or none for the subject itself. False if it has no row.
    bool follow(NodeId node);

    /// The subject where no row is selected.
    NodeId currentNode() const;
    std::vector<NodeId> selectedNodes() const;
    void editCurrent();
    void commitEditor();
    bool isEditing() const { return openEditor() != nullptr; }

signals:
    /// Its row is the current one.
    void buttonClicked(sw::RowButton button);
    void resetRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    bool edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) override;

private:
    void narrow(bool afresh);
    void present(std::shared_ptr<const Narrowing> narrowing, bool afresh);
    void dropFinder();
    /// Looks for the absent properties of what is open, and applies the own filter.
    void refine();
    void showRefined(AbsentLists absent, std::shared_ptr<const Narrowing> narrowing);

    // details_view_expansion.cpp: what is open.
    void restoreExpansion(const QModelIndex& parent, bool opensHits);
    void restoreExpansion(const QModelIndex& parent, bool opensHits, int& budget);
    bool opensByDefault(const QModelIndex& index) const;
    void noteExpansion(const QModelIndex& index, bool expanded);
    QString expansionKey(const QModelIndex& index) const;
    void noteOpen(NodeId branch);

    // details_view_input.cpp
    /// Not told by state(), which the view resets after the click that opened the editor.
    QWidget* openEditor() const;
    void pressButton(RowButton button, const QModelIndex& index);

    Session& m_session;
    PropertyModel m_model;
    Subject m_subject;
    std::shared_ptr<const Narrowing> m_filter;
    std::shared_ptr<const Narrowing> m_base; ///< What shows before the own filter applies.
    PropertyFilter m_ownFilter;
    bool m_opensHits = false; ///< The next refined rows are of other words or another subject.
    QHash<QString, bool> m_expansion;
    std::vector<NodeId> m_openBranches; ///< Those whose absent properties show.
    bool m_hasNewBranches = false;
    std::shared_ptr<AbsentFinder> m_finder;
    Job m_narrowJob;
    Job m_refineJob;
};

} // namespace sw
