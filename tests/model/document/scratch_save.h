#pragma once

#include "model/document/save_file.h"
#include "tests/support/files.h"

#include <QFile>
#include <QTemporaryDir>

namespace sw::test {

inline QByteArray bytesIn(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

inline ByteView viewOf(const QByteArray& bytes)
{
    return asBytes({bytes.constData(), static_cast<std::size_t>(bytes.size())});
}

inline QByteArray sampleBytes(const QString& name)
{
    return bytesIn(projectFile("resources/samples/" + name));
}

/// Rewrites a file in place, as games do, with a time that differs from the last however coarse the clock.
inline void writeAsGame(const QString& path, const QByteArray& bytes)
{
    static QDateTime clock = QDateTime::currentDateTimeUtc().addDays(-1);
    clock = clock.addSecs(60);
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) || file.write(bytes) != bytes.size()
        || !file.setFileTime(clock, QFileDevice::FileModificationTime))
        qFatal("cannot write %s", qPrintable(path));
}

/// A copy of the sample actors.sav in a folder of its own, and that save with one number changed.
struct ScratchSave {
    explicit ScratchSave(const QString& name = "Slot.sav")
        : path(folder.filePath(name))
    {
        writeAsGame(path, before);
        loaded = *loadFile(path);
        Tree tree = loaded.snapshot->tree();
        const NodeId gold = tree.root().child("SavedActors").child(0U).child("ActorData").child("Gold").id();
        if (!tree.setValue(gold, std::int64_t{9999}))
            qFatal("cannot edit the sample");
        edited = loaded.snapshot->with(tree);
    }

    QStringList entries() const
    {
        return QDir(folder.path())
            .entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot);
    }

    QTemporaryDir folder;
    QString path;
    QByteArray before = sampleBytes("actors.sav");
    QByteArray after =
        QByteArray(before).replace(QByteArray::fromHex("e2040000"), QByteArray::fromHex("0f270000"));
    LoadedFile loaded;
    SnapshotPtr edited;
};

} // namespace sw::test
