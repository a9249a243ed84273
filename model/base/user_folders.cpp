#include "model/base/user_folders.h"

#include <QCoreApplication>
#include <QDir>
#include <QSettings>

namespace sw {
namespace {

QString chosenHome()
{
    const QString home = qEnvironmentVariable("SAVEWRIGHT_HOME");
    return home.isEmpty() ? home : QDir(home).absolutePath();
}

} // namespace

QString userFolder(QStandardPaths::StandardLocation location)
{
    const bool isCache =
        location == QStandardPaths::CacheLocation || location == QStandardPaths::GenericCacheLocation;
    return chosenHome().isEmpty() ? QStandardPaths::writableLocation(location)
                                  : chosenHome() + (isCache ? "/cache" : "/data");
}

void nameApplication()
{
    QCoreApplication::setOrganizationName("Savewright");
    QCoreApplication::setApplicationName("Savewright");
    if (chosenHome().isEmpty())
        return;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, chosenHome() + "/settings");
}

} // namespace sw
