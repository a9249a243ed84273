#include "model/document/output_file.h"

#include "model/base/file_error.h"
#include "model/base/folder.h"
#include "model/document/file_lock.h"
#include "model/document/staged_file.h"
#include "model/document/version_store.h"

#include <QTextStream>

#include <algorithm>

namespace sw {
namespace {

constexpr qint64 examinedHeadSize = qint64{64} << 10;

/// Nothing if the file cannot be read.
std::optional<QByteArray> headOfFile(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? std::optional(file.read(examinedHeadSize)) : std::nullopt;
}

bool isPlainText(const QByteArray& head)
{
    const QString text = QTextStream(head).readAll();
    return std::none_of(text.begin(), text.end(), [](QChar each) { return each < u' ' && !each.isSpace(); });
}

/// Any binary file may be one, in a format of the game's own.
bool mayBeSave(const QString& path, const QByteArray& head)
{
    if (isNamedLikeSave(path) || isNamedLikeSave(resolvedPath(path)) || !isPlainText(head))
        return true;
    const Result<Save> save = openSave(Slice(toBytes(asBytes(head.toStdString()))));
    return !save || save->info.format != format_id::unknown;
}

/// An unpacked payload looks just like a save, so we note the size and time of each output that does.
QString outputNoteOf(const QString& path)
{
    return dataFolder(QStringLiteral("outputs/")) + storageKey(path);
}

QByteArray stampTextOf(const QString& path)
{
    const FileStamp stamp = FileStamp::of(path);
    return QByteArray::number(stamp.size) + ' ' + QByteArray::number(stamp.modified.toMSecsSinceEpoch());
}

Status checkReplaceable(const QString& path, ByteView bytes, const QByteArray& newHead)
{
    if (FileStamp::of(path).size <= 0)
        return {};
    const std::optional<QByteArray> head = headOfFile(path);
    if (!head)
        return fileError(path, Core::tr("this file cannot be read, and may be a save; choose another name"));
    if (!mayBeSave(path, *head))
        return {};
    const bool isOwnOutput =
        headOfFile(outputNoteOf(path)) == stampTextOf(path) && isPlainText(*head) == isPlainText(newHead);
    if (isOwnOutput || fileHolds(path, bytes))
        return {};
    return fileError(
        path, Core::tr("this looks like a save, and only a save may replace one; choose another name"));
}

} // namespace

Status writeFile(const QString& path, ByteView bytes)
{
    if (isStream(path))
        return writeStream(path, bytes);
    FileLock lock(path);
    SW_TRY(lock.acquire());
    const QByteArray head = QByteArray::fromStdString(std::string(asText(bytes).substr(0, examinedHeadSize)));
    SW_TRY(checkReplaceable(path, bytes, head));
    SW_TRY(writeOwnFile(path, bytes));
    // Without the note, the next run only asks for another name.
    if (const QString note = outputNoteOf(path); mayBeSave(path, head) && QFileInfo(note).dir().mkpath("."))
        std::ignore = writeOwnFile(note, asBytes(stampTextOf(path).toStdString()));
    return {};
}

} // namespace sw
