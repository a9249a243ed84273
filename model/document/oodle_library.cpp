#include "model/document/oodle_library.h"

#include "model/base/text.h"
#include "serialization/container/oodle.h"

#include <QDir>
#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLibrary>
#include <QSettings>

#include <algorithm>

namespace sw {
namespace {

void addFoldersIn(QStringList& folders, const QString& parent, const QString& pattern)
{
    for (const QFileInfo& entry :
         QDir(parent).entryInfoList({pattern}, QDir::Dirs, QDir::Name | QDir::Reversed))
        folders << entry.filePath();
}

void addValuesOf(QStringList& folders, const QSettings& settings, const QString& keyPart)
{
    for (const QString& key : settings.allKeys()) {
        if (key.contains(keyPart))
            folders << settings.value(key).toString();
    }
}

/// As Epic's launcher and the engine itself record them.
QStringList installedEngines()
{
    QStringList engines;
#if defined(Q_OS_WIN)
    const QString records = qEnvironmentVariable("ProgramData") + "/Epic";
    addValuesOf(engines,
                QSettings(R"(HKEY_LOCAL_MACHINE\SOFTWARE\EpicGames\Unreal Engine)", QSettings::NativeFormat),
                "InstalledDirectory");
    addValuesOf(
        engines,
        QSettings(R"(HKEY_CURRENT_USER\SOFTWARE\Epic Games\Unreal Engine\Builds)", QSettings::NativeFormat),
        {});
    addFoldersIn(engines, qEnvironmentVariable("ProgramFiles") + "/Epic Games", "UE_*");
#elif defined(Q_OS_MACOS)
    const QString records = QDir::homePath() + "/Library/Application Support/Epic";
#else
    const QString records = QDir::homePath() + "/.config/Epic";
    addFoldersIn(engines, QDir::homePath(), "UnrealEngine*");
#endif
    addValuesOf(engines, QSettings(records + "/UnrealEngine/Install.ini", QSettings::IniFormat),
                "Installations/");
    if (QFile file(records + "/UnrealEngineLauncher/LauncherInstalled.dat"); file.open(QIODevice::ReadOnly)) {
        const QJsonArray installs = QJsonDocument::fromJson(file.readAll())["InstallationList"].toArray();
        for (const auto& install : installs) {
            if (install.toObject().value("AppName").toString().startsWith("UE_"))
                engines << install.toObject().value("InstallLocation").toString();
        }
    }
    engines.removeIf([](const QString& folder) { return !QDir::isAbsolutePath(folder); });
    return engines;
}

/// An engine has them for several systems and processors, so not all of them load.
QStringList oodleLibrariesIn(const QString& folder)
{
    QStringList found;
    const auto search = [&](const QString& place, QDirIterator::IteratorFlags flags) {
        for (QDirIterator files(place, {"*oo2core*"}, QDir::Files, flags); files.hasNext();) {
            if (const QString path = files.next(); QLibrary::isLibrary(path))
                found << path;
        }
    };
    search(folder, QDirIterator::NoIteratorFlags);
    for (const QString& engine : {QString(folder + "/Engine"), folder}) {
        for (const char* place : {"/Binaries/DotNET/AutomationTool", "/Binaries/DotNET/UnrealBuildTool"})
            search(engine + place, QDirIterator::NoIteratorFlags);
        for (const char* place :
             {"/Source/Programs/Shared/EpicGames.Oodle", "/Source/Runtime/OodleDataCompression/Sdks"})
            search(engine + place, QDirIterator::Subdirectories);
    }
    return found;
}

Result<OodleDecompress> loadOodleFile(const QString& path)
{
    // A bare name would be looked for along the system's search path.
    QLibrary library(QFileInfo(path).absoluteFilePath());
    if (!QFileInfo(path).isFile())
        return Core::tr("there is no Oodle library at %1").arg(toStdString(QDir::toNativeSeparators(path)));
    if (const QFunctionPointer function = library.resolve("OodleLZ_Decompress"))
        return reinterpret_cast<OodleDecompress>(function);
    return Core::tr("%1 does not load as an Oodle library (%2)")
        .arg(toStdString(QDir::toNativeSeparators(path)))
        .arg(toStdString(library.errorString()));
}

Result<OodleDecompress> loadOodleFrom(const QString& fileOrFolder)
{
    const QStringList files =
        QFileInfo(fileOrFolder).isDir() ? oodleLibrariesIn(fileOrFolder) : QStringList();
    for (const QString& file : files) {
        if (Result<OodleDecompress> function = loadOodleFile(file))
            return function;
    }
    return loadOodleFile(files.value(0, fileOrFolder));
}

} // namespace

void useOodleLibrary(const QString& chosen)
{
    const QString named = chosen.isEmpty() ? qEnvironmentVariable("SAVEWRIGHT_OODLE") : chosen;
    setOodleLoader([named]() -> Result<OodleDecompress> {
        if (!named.isEmpty())
            return loadOodleFrom(named);
        for (const QString& engine : installedEngines()) {
            if (Result<OodleDecompress> function = loadOodleFrom(engine))
                return function;
        }
        return OodleDecompress(nullptr);
    });
}

Status checkOodleLibrary(const QString& chosen)
{
    SW_TRY(loadOodleFrom(chosen));
    return {};
}

} // namespace sw
