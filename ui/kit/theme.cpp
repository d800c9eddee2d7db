#include "ui/kit/theme.h"

#include "core/base/language.h"
#include "ui/kit/flat_style.h"
#include "ui/viewer/text_theme.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPalette>
#include <QScreen>
#include <QToolTip>

namespace workset {
namespace {

// The kinds, in BlockKind's order, take Okabe and Ito's hues where they can, for colour-blind readers.
const Theme lightTheme{0xF3F4F7,
                       0xFFFFFF,
                       0xDDE1E7,
                       0x1B1F27,
                       0x5A6372,
                       0x2458C6,
                       0xFFFFFF,
                       0x00714F,
                       0xC4271C,
                       0x009E73,
                       0xE3AA22,
                       {0x8C96A6, 0x4A5567, 0x8E66B8, 0xD55E00, 0x0072B2, 0x56B4E9, 0xB7A4DE, 0x9AD2F3, 0xE69F00,
                        0x009E73, 0xCC79A7, 0xC5CAD3}};
const Theme darkTheme{0x14171C,
                      0x1D2128,
                      0x2E343E,
                      0xE4E7EC,
                      0x9AA4B2,
                      0x7AA7FF,
                      0x0E1420,
                      0x4FD1A5,
                      0xFF8A80,
                      0x1FB88C,
                      0xD9AE45,
                      {0x667080, 0x9AA6B8, 0xA27FD0, 0xE0702A, 0x2D8FD0, 0x62BAEC, 0x8E7CC0, 0x3F7FA6, 0xE3A524,
                       0x1FB88C, 0xD088B2, 0x49505C}};
const Theme* currentTheme = &lightTheme;

QPalette paletteOf(const Theme& colours)
{
    QPalette palette(colours.surface, colours.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.tint(colours.muted, 0.6));
    }
    for (const auto role : {QPalette::Base, QPalette::Button, QPalette::ToolTipBase, QPalette::Light})
        palette.setColor(role, colours.surface);
    for (const auto role : {QPalette::Mid, QPalette::Midlight, QPalette::Dark, QPalette::Shadow})
        palette.setColor(role, colours.hairline);
    palette.setColor(QPalette::AlternateBase, colours.window);
    palette.setColor(QPalette::PlaceholderText, colours.muted);
    palette.setColor(QPalette::Highlight, colours.tint(colours.accent, 0.22));
    palette.setColor(QPalette::Link, colours.accent);
    palette.setColor(QPalette::LinkVisited, colours.accent);
    return palette;
}

QFont scaledFont(double factor, QFont::Weight weight)
{
    QFont font = QApplication::font();
    font.setPointSizeF(font.pointSizeF() * factor);
    // A Chinese font may have one weight only, and Qt thickens it for Bold but not for DemiBold.
    font.setWeight(weight == QFont::DemiBold && factor >= 1 && installedLanguage() == Language::Chinese ? QFont::Bold
                                                                                                        : weight);
    return font;
}

} // namespace

QColor Theme::tint(const QColor& colour, double strength) const
{
    const auto mix = [&](float from, float to) { return float(from + (to - from) * strength); };
    return QColor::fromRgbF(mix(surface.redF(), colour.redF()), mix(surface.greenF(), colour.greenF()),
                            mix(surface.blueF(), colour.blueF()));
}

const Theme& theme()
{
    return *currentTheme;
}

void applyTheme(ThemeChoice choice)
{
    // Qt 6.4 cannot be asked for the colour scheme, so the platform's palette is judged before ours replaces it.
    static const bool systemIsDark = [] {
        const bool isDark = QApplication::palette().color(QPalette::Base).lightness() < 128;
        QFont font = QApplication::font();
        if (QFontDatabase::hasFamily("Inter"))
            font.setFamily("Inter");
        const QScreen* screen = QApplication::primaryScreen();
        const bool isSmallScreen = screen && screen->availableSize().height() < 800;
        font.setPointSizeF(isSmallScreen ? 9 : std::max(font.pointSizeF() * 0.95, 9.75));
        QApplication::setStyle(new FlatStyle);
        QApplication::setFont(font);
        return isDark;
    }();
    currentTheme =
        choice == ThemeChoice::Dark || (choice == ThemeChoice::System && systemIsDark) ? &darkTheme : &lightTheme;
    QApplication::setPalette(paletteOf(theme()));
    QToolTip::setPalette(paletteOf(theme()));
}

QFont smallFont(QFont::Weight weight)
{
    return scaledFont(0.9, weight);
}

QFont strongFont()
{
    return scaledFont(1, QFont::DemiBold);
}

QFont figureFont()
{
    return scaledFont(1.5, QFont::DemiBold);
}

QFont codeFont()
{
    return codeFont(QApplication::font());
}

} // namespace workset
