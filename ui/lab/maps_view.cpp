#include "ui/lab/maps_view.h"

#include "core/analysis/ledger.h"
#include "core/base/tr.h"
#include "ui/lab/chart_scale.h"
#include "ui/panels/wording.h"

#include <QKeyEvent>

#include <cmath>
#include <set>

namespace workset {
namespace {

constexpr int cardGap = 10;

} // namespace

MapsView::MapsView() : m_legend(new Legend)
{
    m_legend->setParent(this);
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(Tr::tr("Context maps, on one scale"));
}

void MapsView::setMaps(const std::vector<LabMap>& maps)
{
    constexpr size_t mostRows = 30;
    m_cards.clear();
    m_widest = 1;
    std::set<BlockKind> kinds;
    bool hasBreak = false;
    for (const LabMap& map : maps) {
        for (const Block& block : map.snapshot.trace.blocks)
            kinds.insert(block.kind);
        const std::vector<CallId> calls = map.snapshot.trace.callsOf(map.snapshot.trace.latestBranch());
        Card card{.map = map, .allCalls = int(calls.size())};
        const size_t rows = std::min(calls.size(), mostRows);
        for (size_t row = 0; row < rows; ++row) {
            card.calls.push_back(calls[rows > 1 ? row * (calls.size() - 1) / (rows - 1) : 0]);
            card.bars.emplace_back(map.snapshot, card.calls.back());
            hasBreak = hasBreak || map.snapshot.figures[card.calls.back()].cacheBreak;
            m_widest = std::max(m_widest, WindowBar::lengthOf(map.snapshot.figures[card.calls.back()]));
        }
        m_cards.push_back(std::move(card));
    }
    m_legend->setItems(Legend::ofWindows(kinds, hasBreak));
    arrange();
    if (!m_cards.empty())
        choose(m_current < m_cards.size() ? m_current : 0, false);
}

void MapsView::arrange()
{
    const int count = int(m_cards.size());
    const int columns = std::max(1, std::min(count == 4 ? 2 : count, width() / (21 * fontMetrics().height())));
    const int cardWidth = (width() + cardGap) / columns - cardGap;
    int top = 0;
    for (int first = 0; first < count; first += columns) {
        const std::span line = std::span(m_cards).subspan(size_t(first), size_t(std::min(columns, count - first)));
        int rows = 1;
        for (const Card& card : line)
            rows = std::max(rows, int(card.calls.size()));
        int left = 0;
        for (Card& card : line) {
            card.rect = {left, top, cardWidth, (rows + 2) * rowHeight() + 2 * cardGap};
            left += cardWidth + cardGap;
        }
        top = line.front().rect.bottom() + 1 + cardGap;
    }
    m_legend->setGeometry(0, top - cardGap / 2, width(), m_legend->height());
    setFixedHeight(m_legend->geometry().bottom() + 1);
}

QRect MapsView::rowRect(const Card& card, size_t row) const
{
    return {card.rect.left() + 14, card.rect.top() + cardGap + int(row + 2) * rowHeight(), card.rect.width() - 28,
            rowHeight()};
}

QRect MapsView::barRect(const QRect& row) const
{
    return row.adjusted(row.width() * 30 / 100, 3, -fontMetrics().horizontalAdvance(formatCount(m_widest)) - 14, -1);
}

void MapsView::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    for (size_t i = 0; i < m_cards.size(); ++i) {
        if (m_cards[i].rect.intersects(event->rect()))
            paintCard(painter, m_cards[i], hasFocus() && i == m_current);
    }
}

void MapsView::paintCard(QPainter& painter, const Card& card, bool isCurrent) const
{
    const Theme& colours = theme();
    const Snapshot& snapshot = card.map.snapshot;
    fillRounded(painter, card.rect, 8, colours.surface, isCurrent ? colours.accent : colours.hairline);
    const QRect axis = rowRect(card, 0).translated(0, -rowHeight());
    const QRect title = axis.translated(0, -rowHeight());
    const QString state = card.map.isMoving ? Tr::tr("running…")
                          : card.allCalls > std::ssize(card.calls)
                              ? Tr::tr("%1 of %Ln call(s) shown", nullptr, card.allCalls).arg(card.calls.size())
                              : Tr::tr("%Ln call(s)", nullptr, card.allCalls);
    const double taken = paintText(painter, title, state, smallFont(),
                                   card.map.isMoving ? colours.accent : colours.muted, Qt::AlignRight);
    paintText(painter, title.adjusted(0, 0, -int(taken) - 8, 0), card.map.name, strongFont(), colours.text);

    const QRect plot = barRect(axis);
    const double pixelsPerToken = std::max(1, plot.width()) / double(m_widest);
    const auto step = std::max<Tokens>(1, Tokens(roundStepAbove(48 / pixelsPerToken)));
    for (Tokens token = 0; token <= m_widest && !card.calls.empty(); token += step) {
        const double x = std::round(plot.left() + double(token) * pixelsPerToken);
        painter.fillRect(QRectF(x, axis.bottom(), 1, double(card.calls.size()) * rowHeight()),
                         colours.tint(colours.hairline, 0.7));
        paintText(painter, QRectF(x - 30, axis.top(), 60, axis.height()), formatShort(token), smallFont(),
                  colours.muted, Qt::AlignHCenter);
    }
    for (size_t row = 0; row < card.calls.size(); ++row) {
        const CallId id = card.calls[row];
        const Call& call = snapshot.trace.calls[id];
        const CallFigures& figures = snapshot.figures[id];
        const bool isNested = call.role != CallRole::Main;
        const QColor ink = call.status != CallStatus::Ok ? colours.bad : isNested ? colours.muted : colours.text;
        const QRect rect = rowRect(card, row);
        if (isCurrent && row == m_row)
            paintFocusRing(painter, rect.adjusted(-6, 0, 6, 1));
        paintText(painter, QRect(rect.topLeft() + QPoint(isNested ? 10 : 0, 0), QPoint(plot.left() - 8, rect.bottom())),
                  describeCall(snapshot.trace, id), smallFont(), ink);
        paintText(painter, rect,
                  (figures.windowBasis == Basis::Estimated ? "~" : QString()) + formatCount(figures.window),
                  smallFont(), ink, Qt::AlignRight);
        card.bars[row].paint(painter, barRect(rect), {pixelsPerToken, isNested || call.status != CallStatus::Ok});
    }
}

void MapsView::resizeEvent(QResizeEvent*)
{
    arrange();
}

void MapsView::mousePressEvent(QMouseEvent* event)
{
    for (size_t i = 0; i < m_cards.size(); ++i) {
        if (m_cards[i].rect.contains(event->pos()))
            choose(i, event->button() == Qt::LeftButton);
    }
}

void MapsView::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const size_t count = m_cards.size();
    if (count > 0 && (key == Qt::Key_Left || key == Qt::Key_Right)) {
        choose((m_current + (key == Qt::Key_Left ? count - 1 : 1)) % count, false);
    } else if (count > 0 && (key == Qt::Key_Up || key == Qt::Key_Down)) {
        m_row = key == Qt::Key_Down ? m_row + 1 : std::max<size_t>(m_row, 1) - 1;
        choose(m_current, false);
    } else if (count > 0 && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        choose(m_current, true);
    } else {
        QWidget::keyPressEvent(event);
    }
}

bool MapsView::event(QEvent* event)
{
    return answerTip(*event, *this, [this](QPoint point) { return tipAt(point); }) || QWidget::event(event);
}

QString MapsView::tipAt(QPoint point) const
{
    for (const Card& card : m_cards) {
        for (size_t row = 0; row < card.calls.size(); ++row) {
            if (!rowRect(card, row).contains(point))
                continue;
            const Snapshot& snapshot = card.map.snapshot;
            const CallId id = card.calls[row];
            QStringList lines{describeWindowOf(snapshot, id)};
            const QRect bar = barRect(rowRect(card, row));
            const WindowBar::Piece* piece =
                card.bars[row].pieceAt(double(point.x() - bar.left()) * double(m_widest) / bar.width());
            if (piece && piece->block)
                lines.append(Tr::tr("%1: %2 tokens")
                                 .arg(titleOf(snapshot.trace.blocks[piece->block]), formatCount(piece->tokens)));
            if (!card.map.trace.isEmpty())
                lines.append(Tr::tr("Click to open the trace."));
            return plainTip(lines.join(u'\n'),
                            Tr::tr("Call %1: %2").arg(QString::number(numberOf(id)), describeCall(snapshot.trace, id)));
        }
    }
    return plainTip(Tr::tr("one row a call · width = tokens, on one scale"));
}

void MapsView::choose(size_t index, bool opens)
{
    m_current = index;
    const Card& card = m_cards[index];
    QStringList lines{Tr::tr("%1, %Ln call(s)", nullptr, card.allCalls).arg(card.map.name)};
    if (!card.calls.empty()) {
        m_row = std::min(m_row, card.calls.size() - 1);
        const CallId call = card.calls[m_row];
        lines << Tr::tr("Call %1: %2").arg(QString::number(numberOf(call)), describeCall(card.map.snapshot.trace, call))
              << describeWindowOf(card.map.snapshot, call);
    }
    setAccessibleDescription(lines.join(u'\n'));
    update();
    if (opens && !card.map.trace.isEmpty())
        emit traceRequested(card.map.trace);
}

} // namespace workset
