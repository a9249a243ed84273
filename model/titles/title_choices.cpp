#include "model/titles/title_choices.h"

#include <QSettings>
#include <mutex>

namespace sw {
namespace {

const char* const titleMembersKey = "titles/members";

/// Every row asks, so the settings are read once.
struct TitleChoices {
    std::mutex mutex;
    QVariantMap byType = QSettings().value(titleMembersKey).toMap();
};

TitleChoices& titleChoices()
{
    static TitleChoices choices;
    return choices;
}

} // namespace

QStringList chosenTitleMembers(const QString& type)
{
    TitleChoices& choices = titleChoices();
    const std::scoped_lock lock(choices.mutex);
    return choices.byType.value(type).toStringList();
}

void chooseTitleMembers(const QString& type, const QStringList& routes)
{
    TitleChoices& choices = titleChoices();
    const std::scoped_lock lock(choices.mutex);
    QSettings settings;
    choices.byType = settings.value(titleMembersKey).toMap(); // Another window may have chosen too.
    if (routes.isEmpty())
        choices.byType.remove(type);
    else
        choices.byType.insert(type, routes);
    settings.setValue(titleMembersKey, choices.byType);
}

} // namespace sw
