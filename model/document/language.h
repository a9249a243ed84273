#pragma once

#include <QStringList>

#include <vector>

namespace sw {

struct Language {
    QString code; ///< "de"
    QString name; ///< In that language, so that its speakers find it.
};

/// English first.
std::vector<Language> languages();

/// The first of `wanted` ("de-AT", "zh_CN") that we speak; English when there is none.
QString bestLanguage(const QStringList& wanted);

/// Replaces the application's translations, ours and Qt's. An empty `language` follows the system.
void installTranslations(const QString& language = {});

} // namespace sw
