#pragma once

#include "app/gui/workspace/session.h"
#include "model/diff/selection.h"

#include <QPointer>

namespace sw {

/// One of the two saves in a comparison.
struct ComparedSave {
    SnapshotPtr snapshot;
    QString title;
    /// With one, this side follows the session's edits, and changes can be copied to it.
    QPointer<Session> session{};

    static ComparedSave of(Session& session) { return {session.snapshot(), session.title(), &session}; }
};

/// Two saves and their diff, which is kept up to date while it is looked at.
class Comparison : public QObject {
    Q_OBJECT

public:
    Comparison(BySide<ComparedSave> saves, NoiseRules noise, QObject* parent = nullptr);
    ~Comparison() override;

    const ComparedSave& save(Side side) const { return m_saves[side]; }
    /// With their folders, where two files have one name.
    BySide<QString> titles() const;
    const NoiseRules& noise() const { return m_noise; }
    /// Null until the first one is ready.
    const DiffPtr& diff() const { return m_diff; }
    Job& job() { return m_job; }
    /// The copies made here. Each is an undo step of its session too.
    QUndoStack& undoStack() { return m_undoStack; }

    void setNoise(NoiseRules noise);
    void setSnapshot(Side side, SnapshotPtr snapshot);
    void swapSides();
    /// An inactive comparison puts off its work.
    void setActive(bool active);

    bool canCopyTo(Side side) const;
    /// `changes` are diff()'s.
    void copy(const ChangeSelection& changes, Side to);

signals:
    void started();
    void diffChanged();
    /// A title, or whether a side is modified or editable.
    void savesChanged();
    void copyRefused(const QString& reason);

private:
    void follow(Session& session);
    void refresh();

    BySide<ComparedSave> m_saves;
    NoiseRules m_noise;
    DiffPtr m_diff;
    bool m_active = false;
    bool m_stale = true;
    Job m_job;
    QUndoStack m_undoStack;
};

} // namespace sw
