#include "model/document/document.h"

namespace sw {

Document::Document(LoadedFile file, QObject* parent)
    : QObject(parent)
    , m_file(std::move(file))
    , m_current(m_file.snapshot)
{
}

void Document::setCurrent(SnapshotPtr next)
{
    emit aboutToChange(next);
    const SnapshotPtr previous = std::exchange(m_current, std::move(next));
    emit changed(previous);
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
    m_current = m_file.snapshot;
    emit wasReset();
}

} // namespace sw
