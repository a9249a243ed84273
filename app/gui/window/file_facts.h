#pragma once

#include "app/gui/workspace/job.h"
#include "serialization/tree/node.h"

#include <QCoreApplication>
#include <QHash>
#include <QLabel>
#include <QPointer>

namespace sw {

class Session;

/// For the status bar: the format, the engine, the number of objects and the size on disk.
class FileFactsLabel : public QLabel {
    Q_DECLARE_TR_FUNCTIONS(FileFactsLabel)

public:
    FileFactsLabel();

    /// `session` may be null.
    void describe(Session* session);

private:
    static QString formatName(const std::string& format);
    /// Nothing while it is being measured.
    std::optional<qint64> unpackedSize();

    QPointer<Session> m_session;
    QHash<Stamp, std::optional<qint64>> m_unpackedSizes; ///< Of the states that were saved.
    Job m_job;
};

} // namespace sw
