#pragma once

#include "app/gui/diff/comparison.h"

namespace sw {

class DiffView;
class Workspace;

/// How other features open a comparison, and learn of the one on show.
class Comparisons : public QObject {
    Q_OBJECT

public:
    /// The workspace's one, made on first use.
    static Comparisons& of(Workspace& workspace);

    /// In a new tab.
    Comparison& open(ComparedSave before, ComparedSave after);
    /// Opens both as documents, so that changes can be copied to either and saved.
    void openFiles(const QString& before, const QString& after, const std::optional<NoiseRules>& noise = {});
    /// The file as it is on disk now, against the session with its edits.
    void openAgainstDisk(Session& session);

    /// The diff of the tab that is on show, or null.
    DiffPtr current() const;
    /// Goes to a node of current().
    void reveal(Side side, NodeId node);

signals:
    void currentChanged();

private:
    explicit Comparisons(Workspace& workspace);

    Workspace& m_workspace;
    QPointer<DiffView> m_shown;
    Job m_diskJob;
};

} // namespace sw
