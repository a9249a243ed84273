#pragma once

#include "model/document/snapshot.h"

#include <QString>

#include <span>

namespace sw {

/// Positions in a SourceText.
struct SourceRange {
    int begin = 0, end = 0;
};

/// A stretch of source with a colour of its own.
struct SourceRun {
    enum class Kind : std::uint8_t { Comment, Keyword, Literal };

    SourceRange range;
    Kind kind;
};

/// A script as saving would write it, and where each node lies in it. Making one reads the whole script.
class SourceText {
public:
    static Result<SourceText> of(SnapshotPtr snapshot, Progress* progress = nullptr);

    const SnapshotPtr& snapshot() const { return m_snapshot; }
    /// Lines end in `\n`, and other control characters are made visible.
    const QString& text() const { return m_text; }
    /// Those that overlap `range`.
    std::span<const SourceRun> runsIn(SourceRange range) const;
    /// Of the syntax error, from 1; 0 without one.
    int damagedLine() const { return m_damagedLine; }

    /// Without its indent and the comments after it. Empty for the root and for a node that is gone.
    SourceRange rangeOf(NodeId id) const;
    /// The innermost node there.
    NodeId nodeAt(int position) const;

private:
    SourceText(SnapshotPtr snapshot, QString text, Tree index);

    SnapshotPtr m_snapshot;
    QString m_text;
    Tree m_index; ///< The text read again: its nodes have the same rows as the snapshot's.
    std::vector<SourceRun> m_runs;
    int m_damagedLine = 0;
};

} // namespace sw
