#include "app/gui/recovery/journal_keeper.h"

#include "app/gui/workspace/session.h"
#include "model/base/text.h"

namespace sw {
namespace {

constexpr int journalDelayMilliseconds = 500;

} // namespace

JournalKeeper::JournalKeeper(Session& session)
    : QObject(&session)
    , m_session(session)
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(journalDelayMilliseconds);
    connect(&m_delay, &QTimer::timeout, this, &JournalKeeper::record);
    connect(&session, &Session::stateChanged, this, &JournalKeeper::noteChange);
}

void JournalKeeper::adopt(std::shared_ptr<Journal> journal)
{
    discard();
    m_journal = std::move(journal);
    noteChange();
}

void JournalKeeper::discard()
{
    m_delay.stop();
    m_job.cancel();
    m_recorded.reset();
    if (!m_journal)
        return;
    m_journal->discard();
    Job::release(std::exchange(m_journal, nullptr));
}

void JournalKeeper::noteChange()
{
    const bool isRecorded =
        m_recorded.lock() == m_session.snapshot() && m_recordedBase.lock() == m_session.document().saved();
    if (!m_session.isModified())
        discard();
    else if (!isRecorded && !m_delay.isActive() && !m_job.isRunning())
        m_delay.start();
}

void JournalKeeper::record()
{
    if (!m_journal)
        m_journal = Journal::create();
    const Document& document = m_session.document();
    m_recorded = document.current();
    m_recordedBase = document.saved();
    m_job.start(
        [journal = m_journal, saved = LoadedFile{document.saved(), document.path(), document.stamp()},
         current = document.current(), carriesEdits = m_session.carriesEdits()](Progress& progress) {
            return journal->record(saved, current, carriesEdits, &progress);
        },
        [this](const Status& outcome) {
            if (!outcome && !std::exchange(m_hasWarned, true))
                m_session.showBanner(
                    {"journal", Tone::Warning,
                     tr("Your unsaved edits would not survive a crash: %1").arg(describe(outcome.error()))});
            noteChange();
        });
}

} // namespace sw
