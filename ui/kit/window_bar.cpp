#include "ui/kit/window_bar.h"

#include "ui/kit/marks.h"

#include <cmath>

namespace workset {

WindowBar::WindowBar(const Snapshot& snapshot, CallId call)
{
    const std::vector<Slot> window = snapshot.trace.windowOf(call);
    const std::vector<Tokens> sizes = snapshot.sizesOf(call);
    Tokens start = 0;
    m_pieces.reserve(window.size() + 1);
    for (size_t i = 0; i < window.size(); ++i) {
        m_pieces.push_back({window[i].block, snapshot.trace.blocks[window[i].block].kind, start, sizes[i]});
        start += sizes[i];
    }
    const CallFigures& figures = snapshot.figures[call];
    const CallStatus status = snapshot.trace.calls[call].status;
    if (figures.unattributed > 0)
        m_pieces.push_back({{}, BlockKind::Unlogged, start, figures.unattributed});
    m_window = figures.window;
    m_read = figures.usage.cacheRead.value_or(0);
    m_written = figures.usage.cacheWrite.value_or(0);
    m_broke = figures.cacheBreak.has_value();
    m_wasServed = status == CallStatus::Ok || status == CallStatus::Preview;
}

Tokens WindowBar::lengthOf(const CallFigures& figures)
{
    return std::max(figures.window, figures.window - figures.unattributed);
}

void WindowBar::paint(QPainter& painter, const QRectF& rect, const Look& look) const
{
    constexpr double stripHeight = 3;
    paintBlocks(painter, rect.adjusted(0, 0, 0, -stripHeight - 2), look);
    if (!m_wasServed)
        return;
    const auto xOf = [&](Tokens token) { return rect.left() + double(token) * look.pixelsPerToken; };
    const auto strip = [&](Tokens from, Tokens to, CacheStrip use) {
        if (to > from)
            paintCacheStrip(painter,
                            QRectF(QPointF(xOf(from), rect.bottom() - stripHeight), QPointF(xOf(to), rect.bottom())),
                            use, look.faded);
    };
    strip(0, m_read, CacheStrip::Read);
    strip(m_read, m_read + m_written, CacheStrip::Written);
    strip(m_read + m_written, m_window, CacheStrip::Fresh);
    if (m_read > 0 || m_broke)
        paintPrefixEnd(painter, std::round(xOf(m_read)), rect.top() - 1, rect.bottom() + 1, m_broke);
}

void WindowBar::paintBlocks(QPainter& painter, const QRectF& rect, const Look& look) const
{
    constexpr double narrowest = 5;
    const Theme& colours = theme();
    const QRectF visible = painter.hasClipping() ? painter.clipBoundingRect() : QRectF(painter.window());
    const auto xOf = [&](Tokens token) { return double(qRound64(rect.left() + double(token) * look.pixelsPerToken)); };
    const auto isEmphasised = [&](const Piece& piece) {
        return look.emphasised && look.emphasised->contains(piece.block);
    };
    const auto isThin = [&](const Piece& piece) { return double(piece.tokens) * look.pixelsPerToken < narrowest; };
    const auto rectOf = [&](const Piece& first, const Piece& last) {
        const double left = std::max(xOf(first.start), visible.left() - narrowest);
        const double width = std::min(xOf(last.start + last.tokens), visible.right() + narrowest) - left;
        return QRectF(left, rect.top(), width >= 3 ? width - 1 : width, rect.height());
    };
    const double strength = look.emphasised ? 0.22 : look.faded ? 0.58 : 1;
    const auto standsOut = [&](const Piece& piece) {
        return isEmphasised(piece) || (piece.block && piece.block == look.outlined);
    };
    auto fills = colours.kinds;
    for (QColor& fill : fills)
        fill = colours.tint(fill, strength);

    // Thin neighbours of one kind are drawn as one, so a row costs about one shape for every few pixels.
    for (size_t first = 0, end = 0; first < m_pieces.size(); first = end) {
        const Piece& piece = m_pieces[first];
        for (end = first + 1;
             end < m_pieces.size() && m_pieces[end].kind == piece.kind && isThin(m_pieces[end]) && isThin(piece);)
            ++end;
        const QRectF shape = rectOf(piece, m_pieces[end - 1]);
        const QColor& colour = fills[size_t(piece.kind)];
        if (shape.width() >= narrowest)
            fillRounded(painter, shape, 2, colour);
        else if (shape.width() > 0)
            painter.fillRect(shape, colour);
    }
    for (const Piece& piece : m_pieces) {
        if (!standsOut(piece))
            continue;
        QRectF shape = rectOf(piece, piece);
        shape.setWidth(std::max(shape.width(), shape.width() >= 0 ? 3.0 : 0.0));
        fillRounded(painter, shape.adjusted(-1, -1, 1, 1), 3, colours.of(piece.kind),
                    piece.block == look.outlined ? colours.text : colours.accent);
        if (look.emphasised)
            paintLetter(painter, shape.adjusted(-1, 0, 1, 0), piece.kind, colours.of(piece.kind));
    }
    // During a search, only the hits have letters.
    if (look.emphasised)
        return;

    // One letter for each run of a kind, on its first block that has room, or else across its thin ones.
    const double room = std::max(9.0, rect.height() * 0.6);
    for (auto first = m_pieces.begin(), end = first; first != m_pieces.end(); first = end) {
        end = std::find_if(first, m_pieces.end(), [&](const Piece& piece) { return piece.kind != first->kind; });
        if (double((end - 1)->start + (end - 1)->tokens - first->start) * look.pixelsPerToken < room - 1)
            continue;
        const auto roomy =
            std::find_if(first, end, [&](const Piece& piece) { return rectOf(piece, piece).width() >= room; });
        QRectF place = roomy != end ? rectOf(*roomy, *roomy) : rectOf(*first, *(end - 1));
        if (place.width() < room)
            continue;
        place.setWidth(std::min(place.width(), rect.height() + 2));
        const QColor fill = colours.tint(colours.of(first->kind), roomy != end && standsOut(*roomy) ? 1 : strength);
        if (roomy == end && std::none_of(first, end, standsOut))
            fillRounded(painter, place, 2, fill);
        paintLetter(painter, place, first->kind, fill);
    }
}

const WindowBar::Piece* WindowBar::pieceAt(double token) const
{
    const auto found = std::ranges::partition_point(
        m_pieces, [&](const Piece& piece) { return double(piece.start + piece.tokens) <= token; });
    return token < 0 || found == m_pieces.end() ? nullptr : &*found;
}

const WindowBar::Piece* WindowBar::pieceOf(BlockId block) const
{
    const auto found = std::ranges::find(m_pieces, block, &Piece::block);
    return found == m_pieces.end() ? nullptr : &*found;
}

} // namespace workset
