#pragma once

#include "core/trace/block.h"

#include <QColor>
#include <QFont>

namespace workset {

enum class ThemeChoice : quint8 { System, Light, Dark };
constexpr auto keysOf(ThemeChoice)
{
    return keyList("system", "light", "dark");
}

/// Every colour in the window, by meaning.
struct Theme {
    QColor window;
    QColor surface;
    QColor hairline;
    QColor text;
    QColor muted;
    QColor accent;
    QColor onAccent;
    QColor good;
    QColor bad;
    QColor cacheRead;
    QColor cacheWrite;
    std::array<QColor, keyCount<BlockKind>> kinds;

    QColor of(BlockKind kind) const { return kinds[size_t(kind)]; }
    /// `colour` faded into the surface, as a background for text.
    QColor tint(const QColor& colour, double strength = 0.12) const;
};

const Theme& theme();
/// Sets the application's style, font and palette.
void applyTheme(ThemeChoice choice);

QFont smallFont(QFont::Weight weight = QFont::Normal);
QFont strongFont();
QFont figureFont();
QFont codeFont();

} // namespace workset
