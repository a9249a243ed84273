#include "model/project/project_memory.h"

#include "model/base/text.h"
#include "model/project/project_files.h"

#include <QFileInfo>
#include <QSettings>

namespace sw {
namespace {

constexpr auto chosenProjectsKey = "projects/chosen";

/// The more specific comes first.
QStringList memoryKeysOf(const QString& savePath, const SaveInfo& info)
{
    const QString saveClass = toQString(info.saveClass);
    const QString folder = QFileInfo(savePath).absolutePath();
    return saveClass.isEmpty() ? QStringList{folder}
                               : QStringList{folder + u'|' + saveClass, folder, saveClass};
}

} // namespace

QStringList projectPathsFor(const QString& savePath, const SaveInfo& info)
{
    const QVariantMap chosen = QSettings().value(chosenProjectsKey).toMap();
    const QStringList keys = memoryKeysOf(savePath, info);
    // A choice made for other saves gives way to the project that this one lies in.
    if (const QString own = projectOfSave(savePath); !own.isEmpty() && !chosen.contains(keys.front()))
        return {own};
    for (const QString& key : keys) {
        if (chosen.contains(key))
            return chosen[key].toStringList();
    }
    return {};
}

void rememberProject(const QString& savePath, const SaveInfo& info, const QStringList& paths)
{
    QSettings settings;
    QVariantMap chosen = settings.value(chosenProjectsKey).toMap();
    for (const QString& key : memoryKeysOf(savePath, info))
        chosen[key] = paths;
    settings.setValue(chosenProjectsKey, chosen);
}

} // namespace sw
