#include "ui/kit/request_diff_view.h"

#include "core/base/tr.h"
#include "ui/kit/marks.h"

#include <QApplication>
#include <QClipboard>
#include <QKeyEvent>
#include <QScrollBar>

#include <cmath>

namespace workset {
namespace {

void paintDiffLine(QPainter& painter, const QRectF& rect, const ComparedLine& line)
{
    const Theme& colours = theme();
    const QFont font = codeFont();
    const QFontMetricsF metrics(font);
    const bool differs = line.kind == ComparedLine::Removed || line.kind == ComparedLine::Added;
    const QColor colour = line.kind == ComparedLine::Removed ? colours.bad : colours.good;
    const QRectF text = rect.adjusted(24, 0, -6, 0);
    if (differs) {
        painter.fillRect(rect, colours.tint(colour, 0.09));
        paintText(painter, rect.adjusted(8, 0, 0, 0), line.kind == ComparedLine::Removed ? QString("−") : QString("+"),
                  font, colour);
    }
    if (line.kind == ComparedLine::Folded || line.folded > 0) {
        paintText(painter, text, describeLine(line), smallFont(), colours.muted);
        return;
    }
    if (line.changeLength > 0) {
        const QRectF change(text.left() + metrics.horizontalAdvance(line.text.left(line.changeStart)), text.top() + 2,
                            metrics.horizontalAdvance(line.text.mid(line.changeStart, line.changeLength)),
                            text.height() - 4);
        fillRounded(painter, change & text, 2, colours.tint(colour, 0.32));
    }
    paintText(painter, text, line.text, font, differs ? colours.text : colours.muted);
}

} // namespace

RequestDiffView::RequestDiffView()
{
    setFrameShape(NoFrame);
    setMinimumHeight(5 * rowHeight());
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAccessibleName(Tr::tr("How the two requests differ"));
    setToolTip(plainTip(Tr::tr("Lines with − are only in the earlier request, and those with + only in the later one. "
                               "What is equal is folded away. Sizes are in tokens.")));
    viewport()->setAutoFillBackground(false);
}

void RequestDiffView::setDiff(const RequestDiff& diff, BlockId blamed)
{
    constexpr int context = 2;
    m_rows.clear();
    int firstShown = 0;
    for (const ChangedSetting& setting : diff.settings)
        m_rows.push_back({describeSetting(setting)});
    for (const DiffSection& section : diff.sections) {
        const bool isFold = section.kind == DiffSection::Same;
        const bool isBlamed = blamed && !isFold && section.before == blamed;
        firstShown = isBlamed ? int(m_rows.size()) - context : firstShown;
        m_rows.push_back({describeSection(section), describeSize(section), section.blockKind, {}, isFold, isBlamed});
        for (const ComparedLine& line : section.lines)
            m_rows.push_back({.text = line.sign() + describeLine(line), .line = line});
    }
    fitScrollBar();
    verticalScrollBar()->setValue(firstShown);
    setAccessibleDescription(m_rows.empty() ? m_placeholder : text().left(2000));
    viewport()->update();
}

void RequestDiffView::setPlaceholder(const QString& text)
{
    m_placeholder = text;
    setDiff({});
}

QString RequestDiffView::text() const
{
    QStringList lines;
    for (const Row& row : m_rows)
        lines.append(row.size.isEmpty() ? row.text : QString(row.text + u'\t' + row.size));
    return lines.join(u'\n');
}

int RequestDiffView::rowHeight() const
{
    return fontMetrics().height() + 6;
}

void RequestDiffView::fitScrollBar()
{
    const int page = std::max(1, (viewport()->height() - 8) / rowHeight());
    verticalScrollBar()->setPageStep(page);
    verticalScrollBar()->setRange(0, std::max(0, int(m_rows.size()) - page));
}

void RequestDiffView::paintEvent(QPaintEvent*)
{
    QPainter painter(viewport());
    fillRounded(painter, viewport()->rect(), 8, theme().surface, hasFocus() ? theme().accent : theme().hairline);
    if (m_rows.empty())
        return paintPlaceholder(painter, viewport()->rect(), m_placeholder);
    painter.setClipRect(viewport()->rect().adjusted(1, 4, -1, -4));
    QRectF rect(8, 4, viewport()->width() - 16, rowHeight());
    for (auto i = size_t(verticalScrollBar()->value()); i < m_rows.size() && rect.top() < viewport()->height(); ++i) {
        if (const std::optional<ComparedLine>& line = m_rows[i].line)
            paintDiffLine(painter, rect.adjusted(16, 0, 0, 0), *line);
        else
            paintHeading(painter, rect, m_rows[i]);
        rect.translate(0, rowHeight());
    }
}

void RequestDiffView::paintHeading(QPainter& painter, const QRectF& rect, const Row& row)
{
    const Theme& colours = theme();
    if (row.isFold)
        return paintDivider(painter, rect, row.text + " · " + row.size, colours.muted, Qt::DotLine);
    QRectF rest = rect.adjusted(0, 0, -4, 0);
    if (row.swatch) {
        paintSwatch(painter, rest, *row.swatch);
        rest.setLeft(rest.left() + swatchSize + 6);
    }
    rest.setRight(rest.right() - 12 - paintText(painter, rest, row.size, smallFont(), colours.muted, Qt::AlignRight));
    rest.setLeft(rest.left() + 12 + paintText(painter, rest, row.text, strongFont(), colours.text));
    if (row.isBlamed)
        paintText(painter, rest, Tr::tr("the cache broke here"), smallFont(QFont::DemiBold), colours.bad);
}

void RequestDiffView::resizeEvent(QResizeEvent* event)
{
    QAbstractScrollArea::resizeEvent(event);
    fitScrollBar();
}

void RequestDiffView::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Copy))
        QApplication::clipboard()->setText(text());
    else
        QAbstractScrollArea::keyPressEvent(event);
}

} // namespace workset
