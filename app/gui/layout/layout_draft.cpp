#include "app/gui/layout/layout_draft.h"

#include "app/gui/layout/layout_edit.h"
#include "model/base/text.h"
#include "model/base/text_file.h"
#include "model/layout/layout_file.h"
#include "model/layout/layout_memory.h"
#include "serialization/archive/unicode.h"

#include <QDir>

namespace sw {
namespace {

constexpr int draftPauseMilliseconds = 350;

bool isSameLayout(const layout::LayoutPtr& layout, const std::string& source, const std::string& fileName)
{
    return layout ? layout->source() == source && layout->fileName() == fileName : trimmed(source).empty();
}

} // namespace

struct LayoutDraft::Trial {
    Outcome outcome{};
    std::optional<LoadedFile> file{}; ///< Set when it differs from what the session shows.
    LoadSettings settings{};
};

LayoutDraft& LayoutDraft::of(Session& session)
{
    auto* draft = session.findChild<LayoutDraft*>(QString(), Qt::FindDirectChildrenOnly);
    return draft != nullptr ? *draft : *new LayoutDraft(session);
}

LayoutDraft::LayoutDraft(Session& session)
    : QObject(&session)
    , m_session(session)
    , m_document(LayoutEdit::makeDocument(this))
{
    if (const layout::LayoutPtr& layout = session.settings().options.layout) {
        m_document->setPlainText(toQString(layout->source()));
        m_document->setModified(layout->fileName().empty());
        m_filePath = toQString(layout->fileName());
    }
    m_pause.setSingleShot(true);
    m_pause.setInterval(draftPauseMilliseconds);
    connect(&m_pause, &QTimer::timeout, this, [this] {
        if (m_document->toPlainText() != m_triedText)
            tryText(false);
    });
    connect(m_document, &QTextDocument::contentsChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(m_document, &QTextDocument::modificationChanged, this, &LayoutDraft::changed);
    connect(
        &session, &Session::wasReset, this, [this] { tryText(false); }, Qt::QueuedConnection);
    tryText(false);
}

Status LayoutDraft::load(const QString& path)
{
    const Result<std::string> source = readTextFile(path);
    SW_TRY(source);
    // Through a cursor, so that Undo brings back what was there.
    QTextCursor whole(m_document);
    whole.select(QTextCursor::Document);
    whole.insertText(toQString(*source));
    m_filePath = QDir::toNativeSeparators(path);
    m_document->setModified(false);
    tryText(false);
    return {};
}

Status LayoutDraft::saveAs(const QString& path)
{
    SW_TRY(writeFile(path, asBytes(toStdString(m_document->toPlainText()))));
    m_filePath = QDir::toNativeSeparators(path);
    m_document->setModified(false);
    remember();
    tryText(false);
    return {};
}

LayoutDraft::Trial LayoutDraft::run(const std::string& source, const std::string& fileName, LoadedFile file,
                                    LoadSettings settings, Progress& progress)
{
    Trial trial;
    const auto reopen = [&]() -> Status {
        const Result<layout::LayoutPtr> layout =
            trimmed(source).empty() ? layout::LayoutPtr() : parseLayout(source, fileName);
        SW_TRY(layout);
        settings.options.layout = *layout;
        const Result<Slice> bytes =
            writeSave(file.snapshot->save(), file.snapshot->tree(), {.progress = &progress});
        SW_TRY(bytes);
        OpenOptions options = settings.options;
        options.progress = &progress;
        Result<Save> save = openSave(*bytes, options);
        SW_TRY(save);
        file.snapshot = Snapshot::of(std::move(*save), settings.profiles);
        file.snapshot->objects();
        trial.file = file;
        return {};
    };
    if (const Status opened = isSameLayout(settings.options.layout, source, fileName) ? Status() : reopen();
        !opened) {
        trial.outcome.failure = opened.error();
        return trial;
    }
    const Save& save = file.snapshot->save();
    trial.outcome.hasLayout = settings.options.layout != nullptr;
    trial.outcome.misfit = save.info.undecoded;
    if (!save.info.cautions.empty())
        trial.outcome.caution = save.info.cautions.back();
    trial.outcome.totalBytes = save.payload.view.size();
    trial.outcome.decodedBytes = trial.outcome.totalBytes - opaqueBytes(save.tree);
    trial.settings = std::move(settings);
    return trial;
}

void LayoutDraft::tryText(bool mayClearHistory)
{
    m_triedText = m_document->toPlainText();
    const LoadedFile file{m_session.snapshot(), m_session.path(), m_session.document().stamp()};
    m_job.start([source = toStdString(m_triedText), fileName = toStdString(m_filePath), file,
                 settings = m_session.settings()](
                    Progress& progress) { return run(source, fileName, file, settings, progress); },
                [this, base = file.snapshot, mayClearHistory](Trial trial) {
                    adopt(std::move(trial), base, mayClearHistory);
                });
}

void LayoutDraft::adopt(Trial trial, const SnapshotPtr& base, bool mayClearHistory)
{
    if (m_session.isBusy() || m_session.snapshot() != base) {
        m_session.whenIdle([this, mayClearHistory] { tryText(mayClearHistory); });
        return;
    }
    m_outcome = trial.outcome;
    m_outcome.awaitsConsent = trial.file && !mayClearHistory && m_session.undoStack().count() > 0;
    if (trial.file && !m_outcome.awaitsConsent) {
        m_session.reset(std::move(*trial.file), std::move(trial.settings), m_session.isModified());
        remember();
    }
    emit changed();
}

void LayoutDraft::remember()
{
    const layout::LayoutPtr& layout = m_session.settings().options.layout;
    const Status stored =
        layout ? LayoutMemory().remember(m_session.path(), *layout) : LayoutMemory().forget(m_session.path());
    if (!stored)
        m_session.showBanner({"layoutMemory", Tone::Warning,
                              tr("The layout could not be remembered: %1").arg(describe(stored.error()))});
}

} // namespace sw
