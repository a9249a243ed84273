#include "model/layout/source_finder.h"

#include "model/base/text.h"
#include "model/base/text_file.h"

#include <QDir>
#include <QMultiHash>
#include <QSet>

#include <memory>

namespace sw {
namespace {

bool isSourceName(const QString& name)
{
    const auto has = [&name](const char* suffix) {
        return name.endsWith(QLatin1String(suffix), Qt::CaseInsensitive);
    };
    return has(".h") || has(".hpp") || has(".inl") || has(".cpp");
}

/// The nearest folder above with a .uproject, or failing that with a .uplugin.
QString projectAround(const QString& file)
{
    QString plugin;
    for (QDir folder = QFileInfo(file).dir(); !folder.isRoot();) {
        if (!folder.entryList({"*.uproject"}, QDir::Files).isEmpty())
            return folder.path();
        if (plugin.isEmpty() && !folder.entryList({"*.uplugin"}, QDir::Files).isEmpty())
            plugin = folder.path();
        if (!folder.cdUp())
            break;
    }
    return plugin;
}

class SourceFinder {
public:
    explicit SourceFinder(QString project)
        : m_project(std::move(project))
    {
    }

    std::optional<cpp::SourceFile> find(QString name, const QString& includer)
    {
        name = QDir::cleanPath(name.replace('\\', '/'));
        if (!isSourceName(name))
            return std::nullopt;
        const QString from = includer.isEmpty() ? includer : QFileInfo(includer).absoluteFilePath();
        const bool hasPlace = !from.isEmpty() || QDir::isAbsolutePath(name);
        QFileInfo file(hasPlace ? QFileInfo(from).dir().filePath(name) : QString());
        if (!file.isFile())
            file.setFile(search(name, from));
        const Result<std::string> text =
            file.isFile() ? readTextFile(file.filePath()) : Result<std::string>(Error());
        return text ? std::optional(cpp::SourceFile{toStdString(file.canonicalFilePath()), *text})
                    : std::nullopt;
    }

private:
    /// Of the files whose path ends in `name`, the nearest. Case is ignored, as on Windows.
    QString search(QString name, const QString& includer)
    {
        if (!std::exchange(m_isListed, true)) {
            const QString around = includer.isEmpty() ? includer : projectAround(includer);
            for (const QString& project : QSet{around, m_project}) {
                for (const char* part : {"/Source", "/Plugins"})
                    list(project.isEmpty() ? project : project + part);
            }
        }
        while (name.startsWith("../"))
            name.remove(0, 3);
        const auto nearness = [&includer](const QString& path) {
            return std::mismatch(path.begin(), path.end(), includer.begin(), includer.end()).first
                - path.begin();
        };
        QString best;
        for (const QString& path : m_paths.values(QFileInfo(name).fileName().toLower())) {
            if (path.endsWith('/' + name, Qt::CaseInsensitive)
                && (best.isEmpty() || std::pair(nearness(path), path) > std::pair(nearness(best), best)))
                best = path;
        }
        return best;
    }

    void list(const QString& folder)
    {
        if (folder.isEmpty())
            return;
        for (const QFileInfo& entry :
             QDir(folder).entryInfoList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot, QDir::NoSort)) {
            const QString name = entry.fileName();
            if (isSourceName(name))
                m_paths.insert(name.toLower(), entry.absoluteFilePath());
            else if (entry.isDir() && !entry.isSymLink() && name != u"Content" && name != u"Intermediate"
                     && name != u"Binaries")
                list(entry.filePath());
        }
    }

    QString m_project;
    bool m_isListed = false;
    QMultiHash<QString, QString> m_paths; ///< By file name in lower case.
};

} // namespace

cpp::FindSource sourceFinder(const std::string& projectFolder)
{
    return [finder = std::make_shared<SourceFinder>(toQString(projectFolder))](const std::string& name,
                                                                               const std::string& includer) {
        return finder->find(toQString(name), toQString(includer));
    };
}

} // namespace sw
