#include "app/gui/window/file_facts.h"

#include "app/gui/workspace/session.h"
#include "model/items/node_text.h"
#include "model/items/outline_model.h"

#include <QCoreApplication>
#include <QMap>

namespace sw {
namespace {

struct FileFacts {
    Q_DECLARE_TR_FUNCTIONS(FileFacts)
};

QString formatName(const std::string& format)
{
    const QMap<std::string_view, QString> names{
        {format_id::gvas, "Unreal GVAS"},
        {format_id::actors, FileFacts::tr("Unreal actor records")},
        {format_id::properties, FileFacts::tr("Unreal properties")},
        {format_id::satisfactory, "Satisfactory"},
        {format_id::satisfactoryBlueprint, FileFacts::tr("Satisfactory blueprint")},
        {format_id::layout, FileFacts::tr("Custom layout")},
        {format_id::torque, "TorqueScript"},
        {format_id::unknown, FileFacts::tr("Unknown format")},
    };
    return names.value(format, singleLine(format));
}

} // namespace

QString fileFacts(Session& session)
{
    const Save& save = session.snapshot()->save();
    QStringList facts{formatName(save.info.format)};
    if (!save.info.engine.empty())
        facts << FileFacts::tr("Engine %1").arg(singleLine(save.info.engine, 24));
    if (const std::size_t count = session.snapshot()->objects().savedCount(); count > 0)
        facts << objectCountText(count);
    const FileStamp& stamp = session.document().stamp();
    const QString size = sizeText(stamp.exists() ? stamp.size : std::ssize(save.file.view));
    const QString unpacked = sizeText(std::ssize(save.payload.view));
    facts << (save.containers.empty() ? size : FileFacts::tr("%1 (%2 unpacked)").arg(size, unpacked));
    return facts.join(u"  ·  ");
}

} // namespace sw
