#include "model/layout/layout_memory.h"

#include "model/base/text.h"
#include "model/base/text_file.h"
#include "model/base/user_folders.h"
#include "model/document/staged_file.h"
#include "model/layout/layout_file.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace sw {
namespace {

constexpr int layoutIndexVersion = 1;
constexpr qsizetype mostRememberedLayouts = 100;

QString firstBytesOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromLatin1(file.read(4).toHex()) : QString();
}

bool isGvasStart(const QString& firstBytes)
{
    return firstBytes == u"47564153";
}

QString nameWithoutDigits(const QFileInfo& file)
{
    return file.fileName().toLower().removeIf([](QChar letter) { return letter.isDigit(); });
}

/// 0 for saves that are not alike.
int likeness(const QJsonObject& entry, const QFileInfo& save, const QString& firstBytes)
{
    const QFileInfo known(entry[u"save"].toString());
    const QString knownBytes = entry[u"firstBytes"].toString();
    if (known.absoluteFilePath() == save.absoluteFilePath())
        return 4;
    if (known.suffix().compare(save.suffix(), Qt::CaseInsensitive) != 0
        || isGvasStart(knownBytes) != isGvasStart(firstBytes))
        return 0;
    const bool sameName = nameWithoutDigits(known) == nameWithoutDigits(save);
    if (known.absolutePath() == save.absolutePath())
        return sameName ? 3 : 1;
    return sameName && knownBytes == firstBytes ? 2 : 0;
}

/// -1 when none is alike. Of equals, the latest.
qsizetype closestEntry(const QJsonArray& entries, const QString& savePath)
{
    const QString firstBytes = entries.isEmpty() ? QString() : firstBytesOf(savePath);
    qsizetype closest = -1;
    int best = 0;
    for (qsizetype index = 0; index < entries.size(); ++index) {
        if (const int found = likeness(entries[index].toObject(), QFileInfo(savePath), firstBytes);
            found > best) {
            best = found;
            closest = index;
        }
    }
    return closest;
}

Result<QJsonArray> readLayoutIndex(const QString& path)
{
    QFile file(path);
    const QJsonObject index =
        QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray()).object();
    if (index[u"version"].toInt() > layoutIndexVersion)
        return Error{Core::tr("a newer version of Savewright wrote this, so it is left as it is"),
                     toStdString(path)};
    return index[u"layouts"].toArray();
}

Status writeLayoutIndex(const QString& path, const QJsonArray& entries)
{
    QDir().mkpath(QFileInfo(path).absolutePath());
    const QByteArray json =
        QJsonDocument(QJsonObject{{"version", layoutIndexVersion}, {"layouts", entries}}).toJson();
    return writeOwnFile(path, asBytes({json.constData(), static_cast<std::size_t>(json.size())}));
}

bool hasBrokenRoot(const layout::Layout& layout)
{
    return !layout.roots().empty() && !layout.roots()[0].field;
}

} // namespace

LayoutMemory::LayoutMemory()
    : LayoutMemory(userFolder(QStandardPaths::AppDataLocation) + "/layouts.json")
{
}

layout::LayoutPtr LayoutMemory::recall(const QString& savePath) const
{
    const Result<QJsonArray> entries = readLayoutIndex(m_indexPath);
    const qsizetype index = entries ? closestEntry(*entries, savePath) : -1;
    if (index < 0)
        return nullptr;
    const QJsonObject entry = entries->at(index).toObject();
    const QString file = entry[u"file"].toString();
    const Result<layout::LayoutPtr> stored =
        parseLayout(toStdString(entry[u"source"].toString()), toStdString(file));
    if (!stored)
        return nullptr;
    const Result<layout::LayoutPtr> latest = entry[u"followsFile"].toBool() ? loadLayout(file) : stored;
    return latest && (!hasBrokenRoot(**latest) || hasBrokenRoot(**stored)) ? *latest : *stored;
}

Status LayoutMemory::remember(const QString& savePath, const layout::Layout& layout) const
{
    Result<QJsonArray> entries = readLayoutIndex(m_indexPath);
    SW_TRY(entries);
    const QString save = QFileInfo(savePath).absoluteFilePath();
    for (qsizetype index = entries->size() - 1; index >= 0; --index) {
        if (index + 1 >= mostRememberedLayouts || entries->at(index)[u"save"] == save)
            entries->removeAt(index);
    }
    const QString file = toQString(layout.fileName());
    const Result<std::string> onDisk = file.isEmpty() ? std::string() : readTextFile(file);
    entries->prepend(QJsonObject{{"save", save},
                                 {"firstBytes", firstBytesOf(save)},
                                 {"file", file},
                                 {"followsFile", onDisk && *onDisk == layout.source()},
                                 {"source", toQString(layout.source())}});
    return writeLayoutIndex(m_indexPath, *entries);
}

Status LayoutMemory::forget(const QString& savePath) const
{
    Result<QJsonArray> entries = readLayoutIndex(m_indexPath);
    SW_TRY(entries);
    const qsizetype index = closestEntry(*entries, savePath);
    if (index < 0)
        return {};
    entries->removeAt(index);
    return writeLayoutIndex(m_indexPath, *entries);
}

Status LayoutMemory::forgetAll() const
{
    SW_TRY(readLayoutIndex(m_indexPath));
    return writeLayoutIndex(m_indexPath, {});
}

} // namespace sw
