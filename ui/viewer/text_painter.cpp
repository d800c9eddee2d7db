#include "ui/viewer/text_painter.h"

#include <QPainter>

namespace workset {
namespace {

/// Neighbours of one kind and style are drawn together.
enum class Glyphs { Ascii, Narrow, Wide, Invisible };

Glyphs glyphsOf(const TextCell& cell)
{
    if (cell.isInvisible())
        return Glyphs::Invisible;
    if (cell.isWide())
        return Glyphs::Wide;
    return cell.code < 0x80 && cell.end - cell.start == 1 ? Glyphs::Ascii : Glyphs::Narrow;
}

QChar symbolFor(char32_t invisible)
{
    constexpr char16_t controlPictures = 0x2400;
    if (invisible == '\t' || invisible == '\n')
        return invisible == '\t' ? u'→' : u'↵';
    return invisible < ' ' ? char16_t(controlPictures + invisible) : u'◌';
}

class RowPainter {
public:
    RowPainter(QPainter& painter, const TextScene& scene, int index)
        : m_painter(painter), m_scene(scene), m_theme(scene.theme), m_row(scene.layout.row(index)),
          m_top(TextTheme::padding + (index - scene.topRow) * m_theme.rowHeight),
          m_hasCursor(index == scene.layout.rowOf(scene.cursor)), m_cells(scene.layout.cells(index))
    {
        if (m_row.newlineSize > 0) {
            const int column = m_cells.empty() ? 0 : m_cells.back().column + m_cells.back().width;
            m_cells.push_back({m_row.end(), m_row.end() + m_row.newlineSize, '\n', column});
        }
        const auto first = std::ranges::partition_point(
            m_cells, [&](const TextCell& cell) { return xOf(cell.column + cell.width) < 0; });
        const auto last = std::ranges::partition_point(
            m_cells, [&](const TextCell& cell) { return xOf(cell.column) < scene.size.width(); });
        m_visible = {first, std::max(first, last)};
    }

    void paint()
    {
        paintBandAndGutter();
        m_painter.save();
        m_painter.setClipRect(QRectF(QPointF(m_scene.gutterEnd - 2, 0), m_scene.size));
        if (!m_visible.empty()) {
            paintTokens();
            const auto [from, to] = std::minmax(m_scene.anchor, m_scene.cursor);
            m_painter.fillRect(boxOf(from, to), m_theme.selection);
            paintRuns();
        }
        if (m_hasCursor && m_scene.hasFocus) {
            const double x = xOf(m_scene.layout.columnOf(m_scene.cursor));
            m_painter.fillRect(QRectF(std::round(x) - 1, m_top + 2, 1, m_theme.rowHeight - 4), m_theme.text);
        }
        m_painter.restore();
    }

private:
    double xOf(double column) const { return m_scene.textOrigin + column * m_theme.columnWidth; }

    /// An offset inside a character, where a token may end, takes its share of the cell.
    double xOfOffset(qsizetype offset) const
    {
        const auto cell = std::ranges::lower_bound(m_visible.first(m_visible.size() - 1), offset, {}, &TextCell::end);
        const double share = double(offset - cell->start) / double(cell->end - cell->start);
        return xOf(cell->column + std::clamp(share, 0.0, 1.0) * cell->width);
    }

    QRectF boxOf(qsizetype from, qsizetype to) const
    {
        return {QPointF(xOfOffset(from), m_top), QPointF(xOfOffset(to), m_top + m_theme.rowHeight)};
    }

    void paintBandAndGutter()
    {
        const QRect band(0, m_top, m_scene.size.width(), m_theme.rowHeight);
        const bool isMarked = m_row.number > 0 && m_scene.markedLines.contains(m_row.number);
        const bool isCurrent = m_hasCursor && m_scene.hasFocus;
        if (isMarked) {
            m_painter.fillRect(band, m_theme.mark);
            m_painter.fillRect(QRect(0, m_top, 2, band.height()), m_theme.markEdge);
        } else if (isCurrent && m_scene.anchor == m_scene.cursor) {
            m_painter.fillRect(band, m_theme.currentLine);
        }
        if (m_scene.layout.gutterColumns() == 0 || m_row.number == 0 || !m_row.startsLine)
            return;
        const QString number = QString::number(m_row.number);
        m_painter.setPen(isMarked || isCurrent ? m_theme.text : m_theme.muted);
        const double x = m_scene.gutterEnd - (double(number.size()) + 1.5) * m_theme.columnWidth;
        m_painter.drawText(QPointF(x, m_top + m_theme.baseline), number);
    }

    void paintTokens()
    {
        const std::span<const qsizetype> ends = m_scene.tokenEnds;
        qsizetype start = m_visible.front().start;
        for (auto end = std::ranges::upper_bound(ends, start); end != ends.end() && start < m_visible.back().end;
             ++end) {
            const QColor& tint = m_theme.tokenTints[size_t(end - ends.begin()) % m_theme.tokenTints.size()];
            // The gap between tokens shows the boundary to those who cannot tell the tints apart.
            const QRect box = boxOf(start, *end).toRect().adjusted(0, 1, -1, -1);
            if (box.isValid())
                m_painter.fillRect(box, tint);
            start = *end;
        }
    }

    SyntaxStyle styleOf(const TextCell& cell) const
    {
        return size_t(cell.start) < m_scene.styles.size() ? m_scene.styles[size_t(cell.start)] : SyntaxStyle::Normal;
    }

    void paintRuns()
    {
        const bool isNote = m_scene.document.numberedLines && m_row.number == 0;
        for (std::span<const TextCell> rest = m_visible; !rest.empty();) {
            const Glyphs glyphs = glyphsOf(rest.front());
            const SyntaxStyle style = styleOf(rest.front());
            size_t size = 1;
            while (glyphs != Glyphs::Invisible && size < rest.size() && glyphsOf(rest[size]) == glyphs &&
                   styleOf(rest[size]) == style)
                ++size;
            m_painter.setPen(isNote || glyphs == Glyphs::Invisible ? m_theme.muted : m_theme.colourOf(style));
            paintRun(rest.first(size), glyphs);
            rest = rest.subspan(size);
        }
    }

    void paintRun(std::span<const TextCell> run, Glyphs glyphs)
    {
        const TextCell& first = run.front();
        const QPointF origin(xOf(first.column), m_top + m_theme.baseline);
        const double width = xOf(run.back().column + run.back().width) - origin.x();
        const QString text =
            QString::fromUtf8(m_scene.document.text.constData() + first.start, run.back().end - first.start);
        switch (glyphs) {
        case Glyphs::Ascii: return m_painter.drawText(origin, text);
        case Glyphs::Narrow:
        case Glyphs::Wide:
            m_painter.setFont(glyphs == Glyphs::Wide ? m_theme.wideFont() : m_theme.shapingFont);
            drawWithin(origin, width, text);
            return m_painter.setFont(m_theme.font);
        case Glyphs::Invisible:
            if (m_scene.showsWhitespace || (first.code != '\t' && first.code != '\n'))
                m_painter.drawText(origin, symbolFor(first.code));
        }
    }

    /// Glyphs from a fallback font have widths of their own, and are squeezed if they would leave their cells.
    void drawWithin(QPointF origin, double width, const QString& text)
    {
        const double natural = QFontMetricsF(m_painter.font()).horizontalAdvance(text);
        if (natural <= width + m_theme.columnWidth / 3)
            return m_painter.drawText(origin, text);
        m_painter.save();
        m_painter.translate(origin);
        m_painter.scale(width / natural, 1);
        m_painter.drawText(QPointF(), text);
        m_painter.restore();
    }

    QPainter& m_painter;
    const TextScene& m_scene;
    const TextTheme& m_theme;
    const TextRow& m_row;
    int m_top;
    bool m_hasCursor;
    std::vector<TextCell> m_cells;
    std::span<const TextCell> m_visible;
};

} // namespace

void paintText(QPainter& painter, const TextScene& scene)
{
    painter.setFont(scene.theme.font);
    painter.setLayoutDirection(Qt::LeftToRight);
    const int end = std::min(scene.layout.rowCount(), scene.topRow + scene.size.height() / scene.theme.rowHeight + 1);
    for (int index = scene.topRow; index < end; ++index)
        RowPainter(painter, scene, index).paint();
}

} // namespace workset
