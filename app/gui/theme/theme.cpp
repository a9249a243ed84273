#include "app/gui/theme/theme.h"

#include "app/gui/theme/calm_style.h"

#include <QApplication>
#include <QFontDatabase>
#include <QToolTip>

#include <array>

namespace sw {
namespace {

bool darkThemeInUse = false;

QColor byTheme(QRgb light, QRgb dark)
{
    return QColor::fromRgb(darkThemeInUse ? dark : light);
}

QColor baseColor()
{
    return byTheme(0xFFFFFF, 0x1D2025);
}

QPalette themePalette()
{
    const QColor window = byTheme(0xF2F3F5, 0x272B31);
    QPalette palette(byTheme(0xFAFBFC, 0x343941), window);
    palette.setColor(QPalette::Base, baseColor());
    palette.setColor(QPalette::AlternateBase, byTheme(0xF6F7F9, 0x23262C));
    palette.setColor(QPalette::ToolTipBase, window);
    palette.setColor(QPalette::Mid, themeLineColor());
    palette.setColor(QPalette::Highlight, byTheme(0xCFE1FA, 0x2A476E));
    palette.setColor(QPalette::Inactive, QPalette::Highlight, byTheme(0xE1E8F2, 0x303B4B));
    palette.setColor(QPalette::Link, themeColor(Tone::Accent));
    palette.setColor(QPalette::LinkVisited, themeColor(Tone::Accent));
    palette.setColor(QPalette::PlaceholderText, themeColor(Tone::Muted));
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                                           QPalette::ToolTipText, QPalette::HighlightedText}) {
        palette.setColor(role, themeColor(Tone::Text));
        palette.setColor(QPalette::Disabled, role, byTheme(0xA2A8B1, 0x686F79));
    }
    return palette;
}

} // namespace

void applyTheme(Theme theme)
{
    // Asked once, before our own palette hides the system's.
    static const bool systemIsDark = [] {
        const bool dark = QApplication::palette().color(QPalette::Window).lightness() < 128;
        QApplication::setStyle(new CalmStyle);
        return dark;
    }();
    darkThemeInUse = theme == Theme::System ? systemIsDark : theme == Theme::Dark;
    QApplication::setPalette(themePalette());
    QToolTip::setPalette(themePalette());
}

bool isDarkTheme()
{
    return darkThemeInUse;
}

QColor themeColor(Tone tone)
{
    static constexpr std::array<std::array<QRgb, 2>, 9> colors{{
        {0x1F242B, 0xDFE3E8}, // Text
        {0x646C78, 0x98A1AD}, // Muted
        {0x1A62C4, 0x74B0FF}, // Accent
        {0x17753A, 0x62CB85}, // Added
        {0xBE2A32, 0xFF8A8A}, // Removed
        {0x9A5B00, 0xEDB450}, // Changed
        {0x7444C4, 0xBB9CF7}, // Moved
        {0x9A5B00, 0xEDB450}, // Warning
        {0xBE2A32, 0xFF8A8A}, // Error
    }};
    const std::array<QRgb, 2>& pair = colors.at(static_cast<std::size_t>(tone));
    return byTheme(pair[0], pair[1]);
}

QColor themeFill(Tone tone)
{
    const bool amber = tone == Tone::Changed || tone == Tone::Warning;
    const QColor hue = amber ? QColor(0xF0A000) : themeColor(tone); // Dark amber would fade to grey.
    const QColor base = baseColor();
    const float share = darkThemeInUse || amber ? 0.16F : 0.11F;
    const auto mix = [share](float from, float to) { return from + (to - from) * share; };
    return QColor::fromRgbF(mix(base.redF(), hue.redF()), mix(base.greenF(), hue.greenF()),
                            mix(base.blueF(), hue.blueF()));
}

QColor themeLineColor()
{
    return byTheme(0xD9DDE3, 0x3A4049);
}

QFont fixedFont()
{
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setStyleHint(QFont::Monospace);
    return font;
}

} // namespace sw
