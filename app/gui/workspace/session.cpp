#include "app/gui/workspace/session.h"

#include "model/base/plural.h"
#include "model/base/text.h"
#include "model/objects/check.h"

#include <QApplication>
#include <QFileInfo>
#include <QWidget>

namespace sw {
namespace {

const char* const editBannerId = "edit";

/// Undo and redo are the same swap.
class SwapCommand : public QUndoCommand {
public:
    SwapCommand(Document& document, SnapshotPtr next, const QString& text)
        : QUndoCommand(text)
        , m_document(document)
        , m_other(std::move(next))
    {
    }
    void redo() override { m_document.setCurrent(std::exchange(m_other, m_document.current())); }
    void undo() override { redo(); }

private:
    Document& m_document;
    SnapshotPtr m_other;
};

Result<LoadedFile> withObjects(Result<LoadedFile> file)
{
    if (file)
        file->snapshot->objects();
    return file;
}

} // namespace

Result<LoadedFile> loadWithObjects(const QString& path, LoadSettings settings, Progress& progress)
{
    settings.options.progress = &progress;
    return withObjects(loadFile(path, settings));
}

Session::Session(LoadedFile file, LoadSettings settings, QObject* parent)
    : QObject(parent)
    , m_document(std::move(file))
    , m_settings(std::move(settings))
    , m_current(snapshot()->root().id())
    , m_selectedNodes{m_current}
{
    connect(&m_document, &Document::changed, this, [this](const SnapshotPtr& previous) {
        hideBanner(editBannerId);
        dropRemovedFromSelection(*previous);
        emit snapshotChanged();
        emit stateChanged();
    });
    connect(&m_editJob, &Job::cancelled, this, &Session::dropPendingEdits);
    connect(&m_readJob, &Job::cancelled, this, &Session::settle);
    for (Job* job : {&m_editJob, &m_readJob}) {
        connect(job, &Job::failed, this, [this](const QString& reason) {
            showBanner({editBannerId, Tone::Error, reason});
            dropPendingEdits();
        });
    }
}

Session::~Session()
{
    m_undoStack.clear();
    SnapshotPtr last = snapshot();
    m_document.blockSignals(true);
    m_document.reset({});
    Job::release(std::move(last));
}

QString Session::title() const
{
    return QFileInfo(path()).fileName();
}

void Session::edit(const SnapshotPtr& source, const QString& text, std::function<Status(Editor&)> change,
                   Done done)
{
    editAndReveal(
        source, text,
        [change = std::move(change)](Editor& editor) -> Result<NodeId> {
            SW_TRY(change(editor));
            return noNode;
        },
        std::move(done));
}

void Session::editAndReveal(const SnapshotPtr& source, const QString& text,
                            std::function<Result<NodeId>(Editor&)> change, Done done)
{
    const auto make = [change = std::move(change)](const SnapshotPtr& base, const Progress& progress,
                                                   bool forced) -> Result<Edited> {
        Editor editor(base, &progress);
        editor.setForced(forced);
        const Result<NodeId> node = change(editor);
        SW_TRY(node);
        warnOfBrokenObjects(editor);
        return Edited{editor.finish(), editor.warnings(), *node};
    };
    enqueue(source, {text, make, std::move(done)});
}

void Session::commit(const QString& text, const SnapshotPtr& next, Done done)
{
    enqueue(
        next,
        {text, [next](const SnapshotPtr&, const Progress&, bool) { return Edited{next}; }, std::move(done)});
}

void Session::enqueue(const SnapshotPtr& source, PendingEdit edit)
{
    if (!source || &source->save() != &snapshot()->save()) {
        showError({Core::tr("the save was read again meanwhile, so these edits no longer fit")});
        return edit.done ? edit.done(false) : void();
    }
    m_readJob.cancel(); // Its result would lack this edit.
    m_pending.push_back(std::move(edit));
    if (m_editJob.isRunning())
        return;
    startNextEdit();
    m_editJob.finishIfQuick();
    if (m_editJob.isRunning())
        emit stateChanged();
}

void Session::startNextEdit()
{
    const SnapshotPtr base = snapshot();
    m_editJob.start(
        [base, make = m_pending.front().make, forced = m_pending.front().isForced](Progress& progress) {
            Result<Edited> outcome = make(base, progress, forced);
            if (outcome)
                outcome->snapshot->objects();
            return outcome;
        },
        [this, base](Result<Edited> outcome) { finishEdit(base, std::move(outcome)); });
    emit jobStarted(&m_editJob, m_pending.front().text);
}

void Session::finishEdit(const SnapshotPtr& base, Result<Edited> outcome)
{
    if (base != snapshot()) {
        startNextEdit(); // An undo came between.
        return;
    }
    const PendingEdit edit = std::move(m_pending.front());
    m_pending.pop_front();
    if (outcome) {
        if (outcome->snapshot->tree().stamp() != base->tree().stamp())
            m_undoStack.push(new SwapCommand(m_document, outcome->snapshot, edit.text));
        showWarnings(outcome->warnings);
        jumpTo(outcome->toReveal, true);
    } else if (outcome.error().code() == ErrorCode::BreaksRule && !edit.isForced) {
        offerToForce({edit.text, edit.make, {}, true}, outcome.error());
    } else {
        showError(outcome.error());
    }
    if (edit.done)
        edit.done(outcome.ok());
    settle();
}

void Session::offerToForce(PendingEdit edit, const Error& refusal)
{
    const auto force = [this, edit = std::move(edit), source = snapshot()] { enqueue(source, edit); };
    showBanner({editBannerId,
                Tone::Error,
                tr("%1\nThe game would reject or misread this. Write it anyway?").arg(describe(refusal)),
                {{tr("Write Anyway"), force}}});
}

void Session::dropPendingEdits()
{
    for (const PendingEdit& edit : std::exchange(m_pending, {})) {
        if (edit.done)
            edit.done(false);
    }
    settle();
}

void Session::settle()
{
    if (!m_pending.empty() && !m_editJob.isRunning())
        startNextEdit();
    emit stateChanged();
    if (isBusy())
        return;
    for (const std::function<void()>& then : std::exchange(m_whenIdle, {}))
        whenIdle(then);
}

void Session::whenIdle(const std::function<void()>& then)
{
    if (isBusy())
        m_whenIdle.push_back(then);
    else
        then();
}

void Session::setSchema(const std::shared_ptr<const schema::Schema>& schema)
{
    m_settings.options.schema = schema;
    if (schema != snapshot()->schema())
        m_document.setSchema(schema);
}

void Session::reopen(const LoadSettings& settings, Done done)
{
    if (!m_pending.empty()) {
        whenIdle([this, settings, done] { reopen(settings, done); });
        return;
    }
    const auto load = [file = LoadedFile{snapshot(), path(), m_document.stamp()}](
                          const LoadSettings& chosen) -> Result<LoadedFile> {
        const Result<Slice> bytes =
            writeSave(file.snapshot->save(), file.snapshot->tree(), {.progress = chosen.options.progress});
        SW_TRY(bytes);
        Result<Save> save = openSave(*bytes, chosen.options);
        SW_TRY(save);
        return LoadedFile{Snapshot::of(std::move(*save), chosen.profiles), file.path, file.stamp};
    };
    read(load, settings, isModified(), std::move(done));
}

void Session::reload(Done done)
{
    m_editJob.cancel();
    read([file = path()](const LoadSettings& chosen) { return loadFile(file, chosen); }, m_settings, false,
         std::move(done));
}

void Session::read(std::function<Result<LoadedFile>(const LoadSettings&)> load, const LoadSettings& settings,
                   bool carriesEdits, Done done)
{
    m_readJob.start(
        [load = std::move(load), chosen = settings](Progress& progress) mutable {
            chosen.options.progress = &progress;
            return withObjects(load(chosen));
        },
        [this, settings, carriesEdits, done = std::move(done)](Result<LoadedFile> file) {
            const bool succeeded = file.ok();
            if (succeeded)
                replaceOpening(std::move(*file), settings, carriesEdits);
            else
                showError(file.error());
            if (done)
                done(succeeded);
            settle();
        });
    emit jobStarted(&m_readJob, tr("Reading %1").arg(title()));
    emit stateChanged();
}

void Session::reset(LoadedFile file, LoadSettings settings, bool carriesEdits)
{
    m_editJob.cancel();
    m_readJob.cancel();
    replaceOpening(std::move(file), std::move(settings), carriesEdits);
}

void Session::replaceOpening(LoadedFile file, LoadSettings settings, bool carriesEdits)
{
    if (QWidget* menu = QApplication::activePopupWidget())
        menu->close(); // It was opened on a row that is about to go.
    SnapshotPtr previous = snapshot();
    m_settings = std::move(settings);
    m_carriesEdits = carriesEdits;
    m_undoStack.clear();
    m_filter.reset();
    m_current = file.snapshot->root().id();
    m_selectedNodes = {m_current};
    m_selectedObjects.clear();
    m_document.reset(std::move(file));
    hideBanner(editBannerId);
    emit wasReset();
    emit snapshotChanged();
    emit filterChanged();
    emit selectedObjectsChanged();
    emit currentNodeChanged(m_current);
    emit stateChanged();
    Job::release(std::move(previous));
}

void Session::markSaved(LoadedFile written)
{
    // If the save was read again while it was being written, the written nodes mean nothing here.
    m_carriesEdits = &written.snapshot->save() != &snapshot()->save();
    if (m_carriesEdits)
        written.snapshot = m_document.saved();
    m_document.markSaved(std::move(written));
    emit stateChanged();
}

void Session::showError(const Error& error)
{
    showBanner({editBannerId, Tone::Error, describe(error)});
}

void Session::showWarnings(const std::vector<Error>& warnings)
{
    if (warnings.empty()) {
        hideBanner(editBannerId);
        return;
    }
    constexpr std::size_t shown = 3;
    QStringList lines;
    for (std::size_t i = 0; i < std::min(shown, warnings.size()); ++i)
        lines << describe(warnings[i]);
    if (warnings.size() > shown)
        lines << Plural::tr("%Ln more warnings", nullptr, warnings.size() - shown);
    showBanner({editBannerId, Tone::Warning, lines.join(u'\n')});
}

} // namespace sw
