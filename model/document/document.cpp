#include "model/document/document.h"

namespace sw {

Document::Document(LoadedFile file, QObject* parent)
    : QObject(parent)
    , m_file(std::move(file))
    , m_current(m_file.snapshot)
    , m_schema(m_current->schema())
{
}

void Document::setCurrent(SnapshotPtr next)
{
    if (next->schema() != m_schema)
        next = next->withSchema(m_schema);
    emit aboutToChange(next);
    const SnapshotPtr previous = std::exchange(m_current, std::move(next));
    emit changed(previous);
}

void Document::setSchema(std::shared_ptr<const schema::Schema> schema)
{
    m_schema = std::move(schema);
    m_file.snapshot = m_file.snapshot->withSchema(m_schema);
    setCurrent(m_current);
}

void Document::markSaved(LoadedFile written)
{
    m_file = std::move(written);
    emit savedChanged();
}

void Document::reset(LoadedFile file)
{
    emit aboutToReset();
    m_file = std::move(file);
    if (m_file.snapshot && m_file.snapshot->schema() != m_schema)
        m_file.snapshot = m_file.snapshot->withSchema(m_schema);
    m_current = m_file.snapshot;
    emit wasReset();
}

} // namespace sw
