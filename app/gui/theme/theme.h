#pragma once

#include <QColor>
#include <QFont>
#include <QIcon>

namespace sw {

enum class Theme : std::uint8_t { System, Light, Dark };

/// Sets the application's style and palette. Widgets then get QEvent::PaletteChange.
void applyTheme(Theme theme);
bool isDarkTheme();

/// What a colour means. Ask for the colour when painting, so that it follows the theme.
enum class Tone : std::uint8_t { Text, Muted, Accent, Added, Removed, Changed, Moved, Warning, Error };

/// For text and lines; readable on the views' background and on themeFill().
QColor themeColor(Tone tone);
/// A faint, opaque background of the same hue.
QColor themeFill(Tone tone);
/// For borders and grid lines.
QColor themeLineColor();
QFont fixedFont();

/// resources/icons/<name>.svg in its own colours.
QImage iconImage(const QString& name, int side);
/// The same, drawn at any size in the tone's colour of the moment.
QIcon themedIcon(const QString& name, Tone tone = Tone::Text);

} // namespace sw
