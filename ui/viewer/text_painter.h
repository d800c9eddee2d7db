#pragma once

#include "ui/viewer/text_layout.h"
#include "ui/viewer/text_theme.h"

#include <QSet>

#include <span>

class QPainter;

namespace workset {

/// Everything that decides how the rows look.
struct TextScene {
    const TextDocument& document;
    const TextLayout& layout;
    const TextTheme& theme;
    const QSet<int>& markedLines;
    std::span<const SyntaxStyle> styles;
    std::span<const qsizetype> tokenEnds;
    /// Draws newlines and tabs.
    bool showsWhitespace = false;
    qsizetype anchor = 0;
    qsizetype cursor = 0;
    bool hasFocus = false;
    int topRow = 0;
    /// Where the gutter ends, and where column 0 is after scrolling.
    double gutterEnd = 0;
    double textOrigin = 0;
    QSize size;
};

void paintText(QPainter& painter, const TextScene& scene);

} // namespace workset
