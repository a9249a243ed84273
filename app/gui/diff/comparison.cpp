#include "app/gui/diff/comparison.h"

#include "model/base/text.h"
#include "model/diff/report.h"
#include "model/diff/transfer.h"

namespace sw {
namespace {

/// Undoes a step of a session from here, as long as it is that session's latest.
class SessionStep final : public QUndoCommand {
public:
    SessionStep(Session& session, Stamp before, const QString& text)
        : QUndoCommand(text)
        , m_session(&session)
        , m_before(before)
        , m_after(session.snapshot()->tree().stamp())
    {
    }

    void undo() override
    {
        if (isAt(m_after))
            m_session->undoStack().undo();
        else
            setObsolete(true);
    }

    void redo() override
    {
        if (isAt(m_before))
            m_session->undoStack().redo();
        setObsolete(!isAt(m_after));
    }

private:
    bool isAt(Stamp stamp) const { return m_session && m_session->snapshot()->tree().stamp() == stamp; }

    QPointer<Session> m_session;
    Stamp m_before, m_after;
};

} // namespace

Comparison::Comparison(BySide<ComparedSave> saves, NoiseRules noise, QObject* parent)
    : QObject(parent)
    , m_saves(std::move(saves))
    , m_noise(std::move(noise))
{
    for (const Side side : bothSides) {
        if (m_saves[side].session)
            follow(*m_saves[side].session);
    }
}

Comparison::~Comparison()
{
    Job::release(std::move(m_diff));
    for (const Side side : bothSides)
        Job::release(std::move(m_saves[side].snapshot));
}

void Comparison::follow(Session& session)
{
    const auto update = [this, &session] {
        for (const Side side : bothSides) {
            if (m_saves[side].session != &session)
                continue;
            m_saves[side].title = session.title();
            setSnapshot(side, session.snapshot());
        }
        emit savesChanged();
    };
    connect(&session, &Session::snapshotChanged, this, update);
    connect(&session, &Session::stateChanged, this, update);
    connect(&session, &QObject::destroyed, this, &Comparison::savesChanged);
}

BySide<QString> Comparison::titles() const
{
    const auto& [before, after] = m_saves;
    if (before.title == after.title && before.session && after.session)
        return distinctTitles({before.session->path(), after.session->path()});
    return {before.title, after.title};
}

void Comparison::setNoise(NoiseRules noise)
{
    m_noise = std::move(noise);
    refresh();
}

void Comparison::setSnapshot(Side side, SnapshotPtr snapshot)
{
    if (snapshot == m_saves[side].snapshot)
        return;
    Job::release(std::exchange(m_saves[side].snapshot, std::move(snapshot)));
    refresh();
}

void Comparison::swapSides()
{
    std::swap(m_saves.before, m_saves.after);
    refresh();
    emit savesChanged();
}

void Comparison::setActive(bool active)
{
    m_active = active;
    if (m_stale)
        refresh();
}

void Comparison::refresh()
{
    m_stale = true;
    if (!m_active)
        return;
    m_job.start(
        [before = m_saves.before.snapshot, after = m_saves.after.snapshot,
         noise = m_noise](Progress& progress) {
            return Diff::compare(before, after,
                                 {.noise = noise, .progress = &progress, .usesDefaults = true});
        },
        [this](Result<DiffPtr> diff) {
            if (!diff)
                return;
            // A side may have been edited since this was started, while the comparison was not on show.
            m_stale = (*diff)->snapshot(Side::Before) != m_saves.before.snapshot
                || (*diff)->snapshot(Side::After) != m_saves.after.snapshot;
            Job::release(std::exchange(m_diff, std::move(*diff)));
            emit diffChanged();
        });
    emit started();
    m_job.finishIfQuick();
}

bool Comparison::canCopyTo(Side side) const
{
    return !m_stale && m_saves[side].session;
}

void Comparison::copy(const ChangeSelection& changes, Side to)
{
    if (!canCopyTo(to))
        return;
    const QPointer<Session> session = m_saves[to].session;
    const QString text = tr("Copy change to %1").arg(session->title());
    const Stamp before = session->snapshot()->tree().stamp();
    // The session's own banner is on another tab, so a refusal is told here too.
    const auto refusal = std::make_shared<Status>();
    session->edit(
        m_diff->snapshot(to), text,
        [diff = m_diff, changes, to, refusal](Editor& editor) {
            return *refusal = copyChanges(editor, *diff, changes, to);
        },
        [self = QPointer(this), session, before, text, refusal](bool succeeded) {
            if (self && !*refusal)
                emit self->copyRefused(describe(refusal->error()));
            else if (self && session && succeeded && session->snapshot()->tree().stamp() != before)
                self->m_undoStack.push(new SessionStep(*session, before, text));
        });
}

} // namespace sw
