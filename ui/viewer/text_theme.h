#pragma once

#include "ui/viewer/highlight_protocol.h"

#include <QFont>
#include <QPalette>

#include <array>

namespace workset {

/// JetBrains Mono if it is installed, else the system's fixed font; a little smaller than `base`.
QFont codeFont(const QFont& base);

/// The viewer's colours and measures, from a widget's palette and font.
struct TextTheme {
    static constexpr int padding = 8;

    TextTheme(const QPalette& palette, const QFont& base);

    QColor colourOf(SyntaxStyle style) const;
    /// Spaced so that a CJK character takes two columns.
    QFont wideFont() const;

    bool isDark;
    QColor background;
    QColor text;
    QColor muted;
    QColor selection;
    QColor currentLine;
    QColor mark;
    QColor markEdge;
    std::array<QColor, 4> tokenTints;

    QFont font;
    /// For scripts whose letters join.
    QFont shapingFont;
    double columnWidth;
    int rowHeight;
    int baseline;
};

} // namespace workset
