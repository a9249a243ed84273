#pragma once

#include <QStringList>

/// The members that the user chose to title a type by, kept in the settings. Any thread may ask.
namespace sw {

/// Each is a TitleMember::route. None leaves the choice to Savewright.
QStringList chosenTitleMembers(const QString& type);
void chooseTitleMembers(const QString& type, const QStringList& routes);

} // namespace sw
