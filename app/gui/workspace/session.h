#pragma once

#include "app/gui/workspace/banner.h"
#include "app/gui/workspace/job.h"
#include "model/document/document.h"
#include "model/edit/editor.h"

#include <QUndoStack>

#include <deque>

namespace sw {

/// One open save in one tab: its document, its history, and what is selected in it.
/// Every snapshot that it shows has its objects built, so `snapshot()->objects()` takes no time.
class Session : public QObject {
    Q_OBJECT

public:
    using Done = std::function<void(bool succeeded)>;
    using NodeIds = std::vector<NodeId>;

    /// The nodes that the trees are narrowed to, with their ancestors and all below them.
    struct Filter {
        NodeIds nodes;
        QString description;
    };

    Session(LoadedFile file, LoadSettings settings, QObject* parent = nullptr);
    ~Session() override;

    /// For reading and for its signals. Change it through the session.
    Document& document() { return m_document; }
    const SnapshotPtr& snapshot() const { return m_document.current(); }
    const QString& path() const { return m_document.path(); }
    /// The file's name.
    QString title() const;
    const LoadSettings& settings() const { return m_settings; }
    QUndoStack& undoStack() { return m_undoStack; }
    /// Unlike Document::isModified(), it also knows of edits that came through reopen().
    bool isModified() const { return m_carriesEdits || m_document.isModified(); }

    /// Whether the opening itself differs from the file on disk.
    bool carriesEdits() const { return m_carriesEdits; }

    /// Makes one undo step, called `text`, and shows any error or warnings in a banner.
    /// `change` runs on ANOTHER THREAD, so it captures by value and touches no widget. A quick edit is
    /// made before this returns; a slow one later, in the order asked for. Then `done` runs, on this thread.
    /// `source` is the snapshot that its node ids were taken from: keep it from before any dialog. If the
    /// save was read again since, those ids mean other nodes, and the edit is refused.
    void edit(const SnapshotPtr& source, const QString& text, std::function<Status(Editor&)> change,
              Done done = {});
    /// The same, and then reveals the node that `change` returns.
    void editAndReveal(const SnapshotPtr& source, const QString& text,
                       std::function<Result<NodeId>(Editor&)> change, Done done = {});
    /// One undo step to a state that was made elsewhere, such as a preview. It must stem from this opening.
    void commit(const QString& text, const SnapshotPtr& next, Done done = {});

    /// Keeps the edits, the undo steps and the node ids. snapshotChanged() follows, with the same tree.
    void setSchema(const std::shared_ptr<const schema::Schema>& schema);
    /// Reads the save's present bytes again with other settings. Edits stay; their undo steps do not.
    void reopen(const LoadSettings& settings, Done done = {});
    /// Reads the file on disk again, and drops the edits without asking.
    void reload(Done done = {});
    /// Takes another opening that is at hand, and drops the edits. Build its objects first, in a job.
    void reset(LoadedFile file, LoadSettings settings, bool carriesEdits = false);
    void markSaved(LoadedFile written);

    bool isEditing() const { return !m_pending.empty(); }
    /// Whether an edit or a reading is under way.
    bool isBusy() const { return isEditing() || m_readJob.isRunning(); }
    /// Now, or once it is no longer busy.
    void whenIdle(const std::function<void()>& then);

    /// The row that the user is on, in either tree. It is always in the current tree.
    NodeId currentNode() const { return m_current; }
    /// The rows that commands such as Copy and Remove apply to: those selected in the tree last used.
    const NodeIds& selectedNodes() const { return m_selectedNodes; }
    /// The records of the objects that are selected in the object tree.
    const NodeIds& selectedObjects() const { return m_selectedObjects; }
    /// Selects these records in the object tree, and shows what they have in common.
    void selectObjects(NodeIds records);
    /// Makes any node current, and shows it in the trees. Back returns from there. Focus stays where it is.
    void reveal(NodeId node);
    /// Reveals as much of an error's path as is there. False if it has none.
    bool revealPlace(const Error& error);
    /// For the trees, to say what the user picked in them.
    void noteSelection(NodeId current, NodeIds nodes, NodeIds objects);

    /// Null when the trees show everything.
    const std::shared_ptr<const Filter>& filter() const { return m_filter; }
    /// `description` is shown above the trees, with a button that clears the filter.
    void setFilter(NodeIds nodes, const QString& description);
    void clearFilter();

    void showBanner(const Banner& banner) { emit bannerPosted(banner); }
    void hideBanner(const QString& id) { emit bannerWithdrawn(id); }
    void showError(const Error& error);

signals:
    /// After an edit, an undo, a redo or a reset.
    void snapshotChanged();
    /// All node ids are void. It comes before snapshotChanged().
    void wasReset();
    /// The path, isModified() or isBusy() may have changed.
    void stateChanged();
    void currentNodeChanged(sw::NodeId node);
    void selectedObjectsChanged();
    void filterChanged();

    // The window listens to these.
    void aboutToJump();
    void jumped(bool followsEdit);
    void bannerPosted(const sw::Banner& banner);
    void bannerWithdrawn(const QString& id);
    void jobStarted(sw::Job* job, const QString& text);

private:
    struct Edited {
        SnapshotPtr snapshot;
        std::vector<Error> warnings{};
        NodeId toReveal = noNode;
    };
    struct PendingEdit {
        QString text;
        std::function<Result<Edited>(const SnapshotPtr&, const Progress&, bool forced)> make;
        Done done;
        bool isForced = false;
    };

    void enqueue(const SnapshotPtr& source, PendingEdit edit);
    void startNextEdit();
    void finishEdit(const SnapshotPtr& base, Result<Edited> outcome);
    void offerToForce(PendingEdit edit, const Error& refusal);
    void dropPendingEdits();
    void read(std::function<Result<LoadedFile>(const LoadSettings&)> load, const LoadSettings& settings,
              bool carriesEdits, Done done);
    void replaceOpening(LoadedFile file, LoadSettings settings, bool carriesEdits);
    void showWarnings(const std::vector<Error>& warnings);
    void dropRemovedFromSelection(const Snapshot& previous);
    void jumpTo(NodeId node, bool followsEdit);
    void settle();

    Document m_document;
    LoadSettings m_settings;
    QUndoStack m_undoStack;
    bool m_carriesEdits = false;

    Job m_editJob;
    Job m_readJob;
    std::deque<PendingEdit> m_pending;
    std::vector<std::function<void()>> m_whenIdle;

    NodeId m_current;
    NodeIds m_selectedNodes;
    NodeIds m_selectedObjects;
    std::shared_ptr<const Filter> m_filter;
};

/// Reads a file and builds its objects, as a Session wants it. It blocks: call it in a job.
Result<LoadedFile> loadWithObjects(const QString& path, LoadSettings settings, Progress& progress);

} // namespace sw
