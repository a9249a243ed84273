#include "tests/support/files.h"

#include <QDir>
#include <QFile>

namespace sw::test {
namespace {

bool missedCorpus = false;

/// With its drive under Wine, since commands run in a folder on another one.
QString pathBelow(const QString& folder, const QString& relativePath)
{
    return QFileInfo(QDir(folder).filePath(relativePath)).absoluteFilePath();
}

} // namespace

QString sharedFile(const QString& relativePath)
{
    return pathBelow(qEnvironmentVariable("SAVEWRIGHT_SHARED_DIR", projectFile("../shared")), relativePath);
}

QString projectFile(const QString& relativePath)
{
    return pathBelow(qEnvironmentVariable("SAVEWRIGHT_SOURCE_DIR", "."), relativePath);
}

bool hasCorpus()
{
    const bool present = QDir(sharedFile("corpus")).exists();
    missedCorpus = missedCorpus || !present;
    return present;
}

bool corpusWasMissed()
{
    return missedCorpus;
}

QString corpusFile(const QString& relativePath)
{
    return sharedFile("corpus/" + relativePath);
}

QStringList corpusFiles(const QStringList& folders)
{
    QStringList paths;
    for (const QString& folder : folders) {
        for (const QFileInfo& file : QDir(corpusFile(folder)).entryInfoList(QDir::Files, QDir::Name))
            paths << file.absoluteFilePath();
    }
    return paths;
}

Slice contentsOf(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("cannot read %s", qPrintable(path));
    const QByteArray contents = file.readAll();
    return Slice(toBytes(asBytes({contents.constData(), static_cast<std::size_t>(contents.size())})));
}

void putFile(const QString& path, ByteView bytes)
{
    QFile file(path);
    const auto size = static_cast<qint64>(bytes.size());
    if (!file.open(QIODevice::WriteOnly) || file.write(asText(bytes).data(), size) != size)
        qFatal("cannot write %s", qPrintable(path));
}

} // namespace sw::test
