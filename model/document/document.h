#pragma once

#include "model/document/save_file.h"

#include <QObject>

namespace sw {

/// An open save: its current snapshot, the one on disk, and where that is. It lives on the GUI thread.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(LoadedFile file, QObject* parent = nullptr);

    const SnapshotPtr& current() const { return m_current; }
    /// What the file held when it was last read or written. Edited rows are those that differ from it.
    const SnapshotPtr& saved() const { return m_file.snapshot; }
    const QString& path() const { return m_file.path; }
    const FileStamp& stamp() const { return m_file.stamp; }
    bool isModified() const { return m_current->tree().stamp() != saved()->tree().stamp(); }

    /// An edit, an undo or a redo: `next` stems from the same opening, so node ids keep their meaning.
    void setCurrent(SnapshotPtr next);
    /// For the current state and each that follows, also by undo or by reading the file again.
    void setSchema(std::shared_ptr<const schema::Schema> schema);
    void markSaved(LoadedFile written);
    /// Another opening, after the file or its layout changed. All node ids are void.
    void reset(LoadedFile file);

signals:
    void aboutToChange(const sw::SnapshotPtr& next);
    void changed(const sw::SnapshotPtr& previous);
    void savedChanged();
    void aboutToReset();
    void wasReset();

private:
    LoadedFile m_file;
    SnapshotPtr m_current;
    std::shared_ptr<const schema::Schema> m_schema;
};

} // namespace sw
