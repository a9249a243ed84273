#include "app/gui/window/file_facts.h"

#include "app/gui/workspace/session.h"
#include "model/items/node_text.h"
#include "model/items/outline_model.h"
#include "serialization/tree/tree_writer.h"
#include "serialization/wrapper/known_content.h"

#include <QMap>

namespace sw {

FileFactsLabel::FileFactsLabel()
{
    setObjectName("fileFacts");
    setTextFormat(Qt::PlainText);
    setForegroundRole(QPalette::PlaceholderText);
    setContentsMargins(12, 2, 8, 2);
}

QString FileFactsLabel::formatName(const std::string& format)
{
    const QMap<std::string_view, QString> names{
        {format_id::gvas, "Unreal GVAS"},
        {format_id::actors, tr("Unreal actor records")},
        {format_id::properties, tr("Unreal properties")},
        {format_id::satisfactory, "Satisfactory"},
        {format_id::satisfactoryBlueprint, tr("Satisfactory blueprint")},
        {format_id::layout, tr("Custom layout")},
        {format_id::rama, "Rama Save System"},
        {format_id::spud, "SPUD"},
        {format_id::ems, "Easy Multi Save"},
        {format_id::torque, "TorqueScript"},
        {format_id::unknown, tr("Unknown format")},
    };
    return names.value(format, singleLine(format));
}

std::optional<qint64> FileFactsLabel::unpackedSize()
{
    const SnapshotPtr saved = m_session->document().saved();
    const Stamp stamp = saved->tree().stamp();
    if (stamp == saved->save().tree.stamp())
        return std::ssize(saved->save().payload.view);
    if (!m_unpackedSizes.contains(stamp) && !m_job.isRunning()) {
        m_job.start(
            [saved](Progress&) {
                const Result<Bytes> payload = TreeWriter::bytesOf(saved->root());
                return payload ? std::optional<qint64>(std::ssize(*payload)) : std::nullopt;
            },
            [this, stamp](std::optional<qint64> size) {
                m_unpackedSizes.insert(stamp, size);
                describe(m_session);
            });
    }
    return m_unpackedSizes.value(stamp);
}

void FileFactsLabel::describe(Session* session)
{
    m_session = session;
    if (session == nullptr)
        return clear();
    const Save& save = session->snapshot()->save();
    QStringList facts{formatName(save.info.format)};
    if (const Content content = announcedContent(save.payload.view);
        content != Content::Unknown && save.info.format == format_id::unknown)
        facts = QStringList{singleLine(formatNameOf(content))};
    if (!save.info.engine.empty())
        facts << tr("Engine %1").arg(singleLine(save.info.engine, 24));
    if (const std::size_t count = session->snapshot()->objects().savedCount(); count > 0)
        facts << objectCountText(count);
    const FileStamp& stamp = session->document().stamp();
    const QString size = sizeText(stamp.exists() ? stamp.size : std::ssize(save.file.view));
    const std::optional<qint64> unpacked = save.containers.empty() ? std::nullopt : unpackedSize();
    facts << (unpacked ? tr("%1 (%2 unpacked)").arg(size, sizeText(*unpacked)) : size);
    setText(facts.join(u"  ·  "));
}

} // namespace sw
