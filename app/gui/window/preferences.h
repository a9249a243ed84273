#pragma once

#include "app/gui/theme/theme.h"
#include "model/document/save_file.h"

#include <QStringList>

namespace sw {

/// What the user has chosen, kept in QSettings.
struct Preferences {
    static constexpr std::uint32_t deepestNesting = 1000; ///< The stack must hold as many levels.

    Theme theme = Theme::System;
    QString language{}; ///< Empty to follow the system.
    Limits limits{};
    QString profileFile{};
    QString oodleLibrary{}; ///< Empty to look for it.

    static Preferences load();
    void store() const;

    /// Null without a profile file: the built-in profiles then apply.
    Result<std::shared_ptr<const Profiles>> profiles() const;
};

/// The newest first.
QStringList recentFiles();
void addRecentFile(const QString& path);
void clearRecentFiles();

} // namespace sw
