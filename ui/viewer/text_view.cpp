// The document, the work done for it, and scrolling. Keys and the mouse are in text_view_input.cpp.
#include "ui/viewer/text_view.h"

#include "core/base/tr.h"
#include "core/tokens/tokenizer.h"
#include "ui/viewer/text_painter.h"

#include <QPainter>
#include <QScrollBar>
#include <QtConcurrentRun>

namespace workset {
namespace {

/// So much is laid out on the GUI thread, in a few milliseconds.
constexpr qsizetype bytesLaidOutAtOnce = 32'000;

} // namespace

TextView::TextView(QWidget* parent) : TextView(Highlighter::shared(), parent) {}

TextView::TextView(Highlighter& highlighter, QWidget* parent)
    : QAbstractScrollArea(parent), m_highlighter(highlighter), m_theme(palette(), font())
{
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(Tr::tr("Text viewer"));
    viewport()->setCursor(Qt::IBeamCursor);

    connect(&m_layoutJob, &QFutureWatcherBase::finished, this, [this] {
        if (m_layoutJob.isCanceled())
            return;
        m_isLayoutPending = false;
        adopt(m_layoutJob.result());
    });
    connect(&m_tokenJob, &QFutureWatcherBase::finished, this, [this] {
        if (m_tokenJob.isCanceled())
            return;
        m_tokenEnds = m_tokenJob.result();
        viewport()->update();
    });
    connect(verticalScrollBar(), &QScrollBar::actionTriggered, this, [this] { m_seeksMark = false; });
    m_dragScroll.setInterval(40);
    connect(&m_dragScroll, &QTimer::timeout, this, [this] { dragTo(m_dragPoint); });
}

TextView::~TextView()
{
    m_layoutJob.cancel();
    m_tokenJob.cancel();
}

void TextView::setDocument(TextDocument document)
{
    if (document == m_document)
        return;
    m_document = std::move(document);
    m_markedLines = {m_document.markedLines.cbegin(), m_document.markedLines.cend()};
    m_anchor = m_cursor = 0;
    m_seeksMark = false;
    m_isDragging = false;
    m_dragScroll.stop();

    requestHighlighting();
    requestTokens();

    // The head of a large text is on screen at once.
    const bool isLarge = m_document.text.size() > bytesLaidOutAtOnce;
    m_layout = isLarge ? std::make_shared<TextLayout>(m_document, wantedOptions(), bytesLaidOutAtOnce)
                       : std::make_shared<TextLayout>();
    verticalScrollBar()->setValue(0);
    horizontalScrollBar()->setValue(0);
    if (!m_markedLines.isEmpty())
        m_seeksMark = true;
    requestLayout();
    if (isLarge)
        adopt(m_layout);
}

void TextView::setPlaceholder(QString placeholder)
{
    m_placeholder = std::move(placeholder);
    describeCursor();
    viewport()->update();
}

void TextView::setTokenBoundaries(std::optional<Vocabulary> vocabulary)
{
    if (vocabulary == std::exchange(m_vocabulary, vocabulary))
        return;
    requestTokens();
    if (wantedOptions() != m_options)
        requestLayout();
    viewport()->update();
}

TextLayout::Options TextView::wantedOptions() const
{
    // One column is kept for the newline's symbol.
    const int columns = int((viewport()->width() - 2 * TextTheme::padding) / m_theme.columnWidth) - 1;
    return {m_document.wrap ? std::max(1, columns) : 0, m_vocabulary && m_document.numberedLines};
}

void TextView::requestLayout()
{
    m_options = wantedOptions();
    m_layoutJob.cancel();
    m_isLayoutPending = m_document.text.size() > bytesLaidOutAtOnce;
    if (!m_isLayoutPending)
        return adopt(std::make_shared<TextLayout>(m_document, m_options, bytesLaidOutAtOnce));
    m_layoutJob.setFuture(
        QtConcurrent::run([document = m_document, options = m_options](QPromise<LayoutPointer>& promise) {
            const auto isCancelled = [&] { return promise.isCanceled(); };
            promise.addResult(std::make_shared<const TextLayout>(document, options, document.text.size(), isCancelled));
        }));
}

void TextView::requestTokens()
{
    m_tokenEnds.reset();
    m_tokenJob.cancel();
    if (!m_vocabulary)
        return;
    m_tokenJob.setFuture(QtConcurrent::run([text = m_document.text, vocabulary = *m_vocabulary] {
        return std::make_shared<const std::vector<qsizetype>>(tokenEnds(text, vocabulary));
    }));
}

void TextView::requestHighlighting()
{
    m_styles.clear();
    m_isHighlighted = false;
    if (m_document.fileName.isEmpty() || m_document.text.isEmpty())
        return m_highlighter.cancel(this);
    m_highlighter.request(this, m_document, [this](Result<SyntaxStyles> styles) {
        if (!styles)
            return emit highlightingUnavailable(styles.error().message);
        m_styles = *std::move(styles);
        m_isHighlighted = true;
        viewport()->update();
    });
}

void TextView::adopt(LayoutPointer layout)
{
    const qsizetype top = m_layout->row(verticalScrollBar()->value()).start;
    m_layout = std::move(layout);
    updateScrollBars();
    verticalScrollBar()->setValue(m_layout->rowOf(top));
    if (m_seeksMark)
        goToFirstOf(m_document.markedLines);
    select(m_anchor, m_cursor);
}

void TextView::updateScrollBars()
{
    verticalScrollBar()->setPageStep(visibleRows());
    verticalScrollBar()->setRange(0, std::max(0, m_layout->rowCount() - visibleRows()));
    const int width = qCeil(gutterEnd() + (m_layout->widestRow() + 1) * m_theme.columnWidth) + TextTheme::padding;
    horizontalScrollBar()->setSingleStep(qRound(3 * m_theme.columnWidth));
    horizontalScrollBar()->setPageStep(viewport()->width());
    horizontalScrollBar()->setRange(0, m_document.wrap ? 0 : std::max(0, width - viewport()->width()));
}

int TextView::visibleRows() const
{
    return std::max(1, (viewport()->height() - TextTheme::padding * 3 / 2) / m_theme.rowHeight);
}

double TextView::gutterEnd() const
{
    return std::round(TextTheme::padding + m_layout->gutterColumns() * m_theme.columnWidth);
}

void TextView::goToFirstOf(const QList<int>& gutterNumbers)
{
    for (const int number : gutterNumbers) {
        if (const std::optional<int> row = m_layout->rowOfLine(number)) {
            m_anchor = m_cursor = m_layout->row(*row).start;
            revealCursor(true);
            return select(m_anchor, m_cursor);
        }
    }
}

void TextView::select(qsizetype anchor, qsizetype cursor)
{
    m_anchor = anchor;
    m_cursor = cursor;
    m_goalColumn.reset();
    viewport()->update();
    describeCursor();
    const int line = m_layout->row(m_layout->rowOf(cursor)).number;
    if (line != std::exchange(m_currentLine, line))
        emit currentLineChanged(line);
}

void TextView::describeCursor()
{
    constexpr qsizetype mostBytes = 300;
    const TextRow& row = m_layout->row(m_layout->rowOf(m_cursor));
    const QByteArray head = m_document.text.mid(row.start, mostBytes);
    const QString text = QString::fromUtf8(head).section(u'\n', 0, 0).trimmed();
    const QString description =
        m_document.text.isEmpty() ? m_placeholder
        : row.number == 0         ? text
                          : (m_markedLines.contains(row.number) ? Tr::tr("Marked line %1: %2") : Tr::tr("Line %1: %2"))
                                .arg(QString::number(row.number), text);
    if (description != accessibleDescription())
        setAccessibleDescription(description);
}

void TextView::revealCursor(bool centred)
{
    const int row = m_layout->rowOf(m_cursor);
    const int top = verticalScrollBar()->value();
    const int nearest = std::clamp(top, row - visibleRows() + 1, row);
    verticalScrollBar()->setValue(centred && nearest != top ? row - visibleRows() / 2 : nearest);

    const int x = qRound(m_layout->columnOf(m_cursor) * m_theme.columnWidth);
    const int room = std::max(0, viewport()->width() - int(gutterEnd()) - 2 * TextTheme::padding);
    const int left = horizontalScrollBar()->value();
    if (x < left || x > left + room)
        horizontalScrollBar()->setValue(centred ? x - room * 2 / 3 : std::clamp(left, x - room, x));
}

void TextView::paintEvent(QPaintEvent*)
{
    if (!m_isLayoutPending)
        m_seeksMark = false;
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), m_theme.background);
    if (m_document.text.isEmpty()) {
        constexpr int margin = 2 * TextTheme::padding;
        QFont small = font();
        small.setPointSizeF(fontInfo().pointSizeF() * 0.9);
        painter.setFont(small);
        painter.setPen(m_theme.muted);
        painter.drawText(viewport()->rect().adjusted(margin, 0, -margin, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         m_placeholder);
        return;
    }
    paintText(painter, {.document = m_document,
                        .layout = *m_layout,
                        .theme = m_theme,
                        .markedLines = m_markedLines,
                        .styles = m_styles,
                        .tokenEnds = m_tokenEnds ? *m_tokenEnds : std::span<const qsizetype>(),
                        .showsWhitespace = m_vocabulary.has_value(),
                        .anchor = m_anchor,
                        .cursor = m_cursor,
                        .hasFocus = hasFocus(),
                        .topRow = verticalScrollBar()->value(),
                        .gutterEnd = gutterEnd(),
                        .textOrigin = gutterEnd() - horizontalScrollBar()->value(),
                        .size = viewport()->size()});
}

void TextView::resizeEvent(QResizeEvent*)
{
    if (wantedOptions() != m_options)
        requestLayout();
    if (m_seeksMark) // The position was chosen for another size.
        verticalScrollBar()->setValue(0);
    adopt(m_layout);
}

void TextView::changeEvent(QEvent* event)
{
    QAbstractScrollArea::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        m_theme = TextTheme(palette(), font());
        resizeEvent(nullptr);
    }
}

} // namespace workset
