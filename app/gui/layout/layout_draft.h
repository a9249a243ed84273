#pragma once

#include "app/gui/workspace/session.h"

#include <QTimer>

class QTextDocument;

namespace sw {

/// One session's layout as the user is typing it. After each pause it tries the text on the save, and if that
/// opens, the session reads the save through it and the layout is remembered.
class LayoutDraft : public QObject {
    Q_OBJECT

public:
    /// What came of the last try.
    struct Outcome {
        std::optional<Error> failure{}; ///< The layout has an error, and the session keeps the one it had.
        std::optional<Error> misfit{};
        std::optional<Error> caution{};
        std::uint64_t decodedBytes = 0;
        std::uint64_t totalBytes = 0;
        bool hasLayout = false;
        bool awaitsConsent = false; ///< Using it would clear the undo history.
    };

    /// Made on first use. It lives as long as the session.
    static LayoutDraft& of(Session& session);

    Session& session() const { return m_session; }
    QTextDocument* document() const { return m_document; }
    const QString& filePath() const { return m_filePath; }
    const Outcome& outcome() const { return m_outcome; }

    Status load(const QString& path);
    Status saveAs(const QString& path);
    /// Uses the text although that clears the undo history. The edits themselves stay.
    void apply() { tryText(true); }

signals:
    void changed();

private:
    struct Trial;

    explicit LayoutDraft(Session& session);
    static Trial run(const std::string& source, const std::string& fileName, LoadedFile file,
                     LoadSettings settings, Progress& progress);
    void tryText(bool mayClearHistory);
    void adopt(Trial trial, const SnapshotPtr& base, bool mayClearHistory);
    void remember();

    Session& m_session;
    QTextDocument* m_document;
    QString m_filePath;
    QString m_triedText;
    Outcome m_outcome;
    QTimer m_pause;
    Job m_job;
};

} // namespace sw
