#include "model/history/journal.h"

#include "model/base/file_error.h"
#include "model/diff/to_scenario.h"
#include "model/document/staged_file.h"
#include "model/document/version_store.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace sw {
namespace {

constexpr int journalVersion = 1;
constexpr auto journalEntryName = "/journal.txt";

QString journalsFolder()
{
    return dataFolder(QStringLiteral("recovery"));
}

QString uniqueName()
{
    return QUuid::createUuid().toString(QUuid::Id128);
}

QString timeToText(const QDateTime& time)
{
    return time.toUTC().toString(Qt::ISODateWithMs);
}

QDateTime timeFromText(const QJsonValue& text)
{
    return QDateTime::fromString(text.toString(), Qt::ISODateWithMs);
}

/// One line of JSON, then the scenario as it is.
std::string spellEntry(const Journal::Entry& entry, const QString& copyName)
{
    const QJsonObject head{
        {"version", journalVersion},          {"path", entry.path},
        {"size", entry.stamp.size},           {"modified", timeToText(entry.stamp.modified)},
        {"time", timeToText(entry.time)},     {"copy", copyName},
        {"copyHasEdits", entry.copyHasEdits},
    };
    return QJsonDocument(head).toJson(QJsonDocument::Compact).toStdString() + '\n' + entry.edits;
}

} // namespace

std::shared_ptr<Journal> Journal::create()
{
    return std::make_shared<Journal>(journalsFolder() + '/' + uniqueName());
}

std::vector<Journal::Abandoned> Journal::takeAbandoned()
{
    std::vector<Abandoned> found;
    for (const QFileInfo& folder :
         QDir(journalsFolder()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        const auto journal = std::make_shared<Journal>(folder.filePath());
        if (!journal->m_lock.tryLock(0))
            continue;
        if (QFile::exists(folder.filePath() + journalEntryName))
            found.push_back({journal, journal->read()});
        else
            journal->discard();
    }
    return found;
}

Journal::Journal(QString folder)
    : m_folder(std::move(folder))
    , m_lock(m_folder + ".lock")
{
    m_lock.setStaleLockTime(0); // Stale only once its process is gone, however long that has run.
}

Journal::~Journal()
{
    if (m_discarded)
        QDir(m_folder).removeRecursively();
}

Status Journal::record(const LoadedFile& saved, const SnapshotPtr& current, bool savedHasEdits,
                       Progress* progress)
{
    const std::lock_guard writing(m_writing);
    if (!QDir().mkpath(journalsFolder()) || !(m_lock.isLocked() || m_lock.tryLock(0))
        || !QDir().mkpath(m_folder))
        return Core::tr("cannot create the folder %1").arg(shownPath(m_folder));
    QFile::setPermissions(m_folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);

    auto edits = editsAsScenario(saved.snapshot, current, progress);
    SW_TRY(edits);
    // What no scenario can say is kept as a whole save.
    const bool whole = !edits->unreached.empty();
    const Snapshot& copied = whole ? *current : *saved.snapshot;
    const auto copyName = keepCopyOf(copied, progress);
    SW_TRY(copyName);
    if (m_discarded)
        return {};

    const Entry entry{saved.path, saved.stamp, QDateTime::currentDateTimeUtc(),
                      whole ? std::string() : std::move(edits->text), whole || savedHasEdits};
    SW_TRY(writeOwnFile(m_folder + journalEntryName, asBytes(spellEntry(entry, *copyName))));
    if (const QString previous = std::exchange(m_copyName, *copyName);
        !previous.isEmpty() && previous != m_copyName)
        QFile::remove(m_folder + '/' + previous);
    m_copiedTree = copied.tree().stamp();
    m_copiedOpening = copied.save().file.owner;
    return {};
}

/// Under a new name each time, so that the entry on disk always has its own copy.
Result<QString> Journal::keepCopyOf(const Snapshot& snapshot, Progress* progress)
{
    if (m_copiedTree == snapshot.tree().stamp() && m_copiedOpening.lock() == snapshot.save().file.owner)
        return m_copyName;
    const auto bytes = writeSave(snapshot.save(), snapshot.tree(), {.progress = progress});
    SW_TRY(bytes);
    const QString name = uniqueName() + ".sav";
    SW_TRY(writeOwnFile(m_folder + '/' + name, bytes->view));
    return name;
}

Result<Journal::Entry> Journal::read()
{
    const QString path = m_folder + journalEntryName;
    const auto bytes = readFile(path);
    SW_TRY(bytes);
    const std::string_view text = asText(bytes->view);
    const std::size_t lineEnd = text.find('\n');
    const QJsonObject head =
        QJsonDocument::fromJson(QByteArray::fromStdString(std::string(text.substr(0, lineEnd)))).object();
    if (head["version"].toInt() > journalVersion)
        return fileError(path, Core::tr("a newer version of Savewright wrote this file"));
    m_copyName = QFileInfo(head["copy"].toString()).fileName();
    if (lineEnd == std::string_view::npos || m_copyName.isEmpty() || head["path"].toString().isEmpty())
        return fileError(path, Core::tr("the record of unsaved edits is damaged"));
    return Entry{head["path"].toString(),
                 {head["size"].toInteger(), timeFromText(head["modified"])},
                 timeFromText(head["time"]),
                 std::string(text.substr(lineEnd + 1)),
                 head["copyHasEdits"].toBool()};
}

Result<LoadedFile> Journal::loadCopy(const Entry& entry, const LoadSettings& settings)
{
    const std::lock_guard writing(m_writing);
    const auto copy = loadFile(m_folder + '/' + m_copyName, settings);
    SW_TRY(copy);
    return LoadedFile{copy->snapshot, entry.path, entry.stamp};
}

void Journal::discard()
{
    m_discarded = true;
    QFile::remove(m_folder + journalEntryName);
}

} // namespace sw
