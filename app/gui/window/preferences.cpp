#include "app/gui/window/preferences.h"

#include "model/graph/profile.h"

#include <QSettings>

#include <array>

namespace sw {
namespace {

const char* const recentFilesKey = "recentFiles";
constexpr int mostRecentFiles = 10;
constexpr std::array<const char*, 3> themeNames{"system", "light", "dark"};

template <typename T>
void loadLimit(const QSettings& settings, const char* key, T& limit,
               T highest = std::numeric_limits<T>::max())
{
    if (const qulonglong stored = settings.value(key).toULongLong(); stored > 0)
        limit = static_cast<T>(std::min<qulonglong>(stored, highest));
}

/// A default is not stored, so that a later version's default takes its place.
void storeLimit(QSettings& settings, const char* key, qulonglong limit, qulonglong byDefault)
{
    if (limit == byDefault)
        settings.remove(key);
    else
        settings.setValue(key, limit);
}

} // namespace

Preferences Preferences::load()
{
    const QSettings settings;
    Preferences preferences{.language = settings.value("language").toString(),
                            .profileFile = settings.value("profileFile").toString(),
                            .oodleLibrary = settings.value("oodleLibrary").toString()};
    const auto name = std::find(themeNames.begin(), themeNames.end(), settings.value("theme").toString());
    if (name != themeNames.end())
        preferences.theme = static_cast<Theme>(name - themeNames.begin());
    loadLimit(settings, "limits/payloadBytes", preferences.limits.payloadBytes, Limits::largestPayload);
    loadLimit(settings, "limits/depth", preferences.limits.depth, deepestNesting);
    loadLimit(settings, "limits/nodes", preferences.limits.nodes);
    loadLimit(settings, "limits/layoutSteps", preferences.limits.layoutSteps);
    return preferences;
}

void Preferences::store() const
{
    QSettings settings;
    settings.setValue("theme", themeNames.at(static_cast<std::size_t>(theme)));
    settings.setValue("language", language);
    settings.setValue("profileFile", profileFile);
    settings.setValue("oodleLibrary", oodleLibrary);
    const Limits defaults;
    storeLimit(settings, "limits/payloadBytes", limits.payloadBytes, defaults.payloadBytes);
    storeLimit(settings, "limits/depth", limits.depth, defaults.depth);
    storeLimit(settings, "limits/nodes", limits.nodes, defaults.nodes);
    storeLimit(settings, "limits/layoutSteps", limits.layoutSteps, defaults.layoutSteps);
}

Result<std::shared_ptr<const Profiles>> Preferences::profiles() const
{
    if (profileFile.isEmpty())
        return std::shared_ptr<const Profiles>();
    return loadProfiles(profileFile);
}

QStringList recentFiles()
{
    return QSettings().value(recentFilesKey).toStringList();
}

void addRecentFile(const QString& path)
{
    if (path.startsWith(u':'))
        return;
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(recentFilesKey, paths.mid(0, mostRecentFiles));
}

void clearRecentFiles()
{
    QSettings().remove(recentFilesKey);
}

} // namespace sw
