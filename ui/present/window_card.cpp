#include "ui/present/window_card.h"

#include "core/base/tr.h"

#include <map>
#include <numeric>
#include <ranges>

namespace workset {
namespace {

// The card's rows, from its top.
constexpr double enteredTop = 8;
constexpr double barTop = 46;
constexpr double barHeight = 56;
constexpr double stripTop = barTop + barHeight + 5;
constexpr double cacheTop = stripTop + 11;
constexpr double trayTop = cacheTop + 32;
constexpr double legendTop = trayTop + 33;
constexpr double cardLine = 28;

/// Neighbours that belong together, as the first and the last.
using BlockRun = std::pair<const PicturedBlock*, const PicturedBlock*>;

template <class Blocks, class Alike>
std::vector<BlockRun> runsOf(Blocks&& blocks, Alike alike)
{
    std::vector<BlockRun> runs;
    for (const PicturedBlock& block : blocks) {
        if (!runs.empty() && alike(*runs.back().second, block))
            runs.back().second = &block;
        else
            runs.emplace_back(&block, &block);
    }
    return runs;
}

void paintBlock(QPainter& painter, const QRectF& rect, BlockKind kind)
{
    constexpr double narrowestApart = 6;
    if (rect.width() >= narrowestApart)
        return fillRounded(painter, rect.adjusted(0, 0, -2, 0), std::min(6.0, rect.width() / 4), theme().of(kind));
    // With smoothing, the seams between hundreds of thin blocks would pale them all.
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.fillRect(rect, theme().of(kind));
    painter.setRenderHint(QPainter::Antialiasing);
}

/// A badge and its words, from `left` but within `line`.
void paintTag(QPainter& painter, const QRectF& line, double left, Badge badge, const QString& text)
{
    const QFont font = sizedFont(stage_type::body - 2, QFont::DemiBold);
    const double width = std::min(line.width(), 30 + widthOf(text, font));
    const QRectF tag(std::max(line.left(), std::min(left, line.right() - width)), line.top(), width, line.height());
    paintBadge(painter, {tag.left() + 11, tag.center().y()}, 11, badge);
    paintText(painter, tag.adjusted(30, 0, 0, 0), text, font, badge == Badge::Plus ? theme().accent : theme().bad);
}

} // namespace

WindowCard::WindowCard(QWidget* stage) : StagePart(stage, "stageWindow", Tr::tr("The blocks in the window"))
{
    m_motion.setStartValue(0.0);
    m_motion.setEndValue(1.0);
    m_motion.setDuration(1100);
    connect(&m_motion, &QVariantAnimation::valueChanged, this, [this] { update(); });
}

void WindowCard::setPicture(WindowPicture picture, BlockId outlined)
{
    m_outlined = outlined;
    const WindowPicture before = std::exchange(m_picture, std::move(picture));
    QStringList facts{m_picture.enteredText, m_picture.departedText, m_picture.cacheText};
    facts.removeAll(QString());
    setAccessibleDescription(facts.join(u'\n'));
    update();
    if (before.blocks == m_picture.blocks && before.scale == m_picture.scale)
        return;
    m_scaleBefore = before.scale;
    m_before.clear();
    for (const PicturedBlock& block : before.blocks)
        m_before.insert(block.key, block);
    QHash<quint64, PicturedBlock> gone = m_before;
    for (const PicturedBlock& block : m_picture.blocks)
        gone.remove(block.key);
    m_falling.assign(gone.cbegin(), gone.cend());
    m_motion.stop();
    m_motion.start();
}

void WindowCard::paint(QPainter& painter) const
{
    paintCard(painter);
    paintTrack(painter);
    paintLegend(painter);
    paintBlocks(painter);
    painter.setOpacity(phase(0.6, 1));
    paintLabels(painter);
    paintOutline(painter);
    paintEntered(painter);
    paintDeparted(painter);
    paintCache(painter);
}

double WindowCard::phase(double from, double to) const
{
    const double time = isMoving() ? m_motion.currentValue().toDouble() : 1;
    return QEasingCurve(QEasingCurve::InOutCubic).valueForProgress((time - from) / (to - from));
}

double WindowCard::xOf(Tokens token, Tokens scale) const
{
    return cardContents().left() + cardContents().width() * std::min(1.0, double(token) / double(scale));
}

QRectF WindowCard::rectOf(const PicturedBlock& block, Tokens scale) const
{
    return {QPointF(xOf(block.start, scale), barTop),
            QPointF(xOf(block.start + block.tokens, scale), barTop + barHeight)};
}

bool WindowCard::areClose(const PicturedBlock& one, const PicturedBlock& next) const
{
    return xOf(next.start) - xOf(one.start + one.tokens) < 4;
}

void WindowCard::paintTrack(QPainter& painter) const
{
    const bool isLimitInSight = m_picture.limit && *m_picture.limit <= m_picture.scale;
    const double end = xOf(isLimitInSight ? *m_picture.limit : m_picture.scale);
    fillRounded(painter, QRectF(QPointF(xOf(0), barTop), QPointF(end, barTop + barHeight)), 6, theme().window);
    if (isLimitInSight)
        painter.fillRect(QRectF(end - 1, barTop - 4, 3, barHeight + 8), theme().muted);
}

void WindowCard::paintBlocks(QPainter& painter) const
{
    const double fallen = phase(0, 0.5);
    const double slid = phase(0.1, 0.6);
    const double landed = phase(m_falling.empty() ? 0.05 : 0.3, 0.8);
    painter.setOpacity(1 - fallen * fallen);
    for (const PicturedBlock& block : m_falling) {
        if (fallen < 1)
            paintBlock(painter, rectOf(block, m_scaleBefore).translated(0, fallen * (trayTop - barTop)), block.kind);
    }
    for (const PicturedBlock& block : m_picture.blocks) {
        QRectF rect = rectOf(block, m_picture.scale);
        const auto before = m_before.constFind(block.key);
        painter.setOpacity(before == m_before.cend() ? landed : 1);
        if (before == m_before.cend()) {
            rect.translate(0, (landed - 1) * barTop);
        } else {
            const QRectF from = rectOf(*before, m_scaleBefore);
            rect = {from.topLeft() + (rect.topLeft() - from.topLeft()) * slid,
                    from.size() + (rect.size() - from.size()) * slid};
        }
        paintBlock(painter, rect, block.kind);
    }
}

void WindowCard::paintLabels(QPainter& painter) const
{
    const QFont font = sizedFont(stage_type::small + 1, QFont::DemiBold);
    const auto isAlike = [this](const PicturedBlock& one, const PicturedBlock& next) {
        return one.kind == next.kind && one.block != m_outlined && next.block != m_outlined;
    };
    for (const auto& [first, last] : runsOf(m_picture.blocks, isAlike)) {
        const QRectF room = (rectOf(*first, m_picture.scale) | rectOf(*last, m_picture.scale)).adjusted(5, 0, -7, 0);
        // There may be thousands of these, and measuring text is slow.
        if (room.width() < font.pixelSize())
            continue;
        const QString kind = nameOf(first->kind);
        const QString full = first == last ? first->title : kind + " × " + formatCount(last - first + 1);
        const bool readsWhenCut = first == last && room.width() > 170;
        const QString label = readsWhenCut || widthOf(full, font) <= room.width() ? full : kind;
        if (!readsWhenCut && widthOf(label, font) > room.width())
            continue;
        // The plate hides the seams between the blocks of a run.
        const QColor fill = theme().of(first->kind);
        QRectF plate(0, 0, std::min(room.width(), widthOf(label, font)) + 8, cardLine);
        plate.moveCenter(room.center());
        fillRounded(painter, plate, 4, fill);
        paintText(painter, room, label, font, qGray(fill.rgb()) > 132 ? QColor(Qt::black) : QColor(Qt::white),
                  Qt::AlignHCenter);
    }
}

void WindowCard::paintOutline(QPainter& painter) const
{
    const auto block = std::ranges::find(m_picture.blocks, m_outlined, &PicturedBlock::block);
    if (!m_outlined || block == m_picture.blocks.end())
        return;
    QRectF rect = rectOf(*block, m_picture.scale).adjusted(0, 0, -2, 0);
    rect.setWidth(std::max(8.0, rect.width()));
    painter.setPen(QPen(theme().text, 4));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(rect, 5, 5);
}

void WindowCard::paintEntered(QPainter& painter) const
{
    const QRectF line(cardContents().left(), enteredTop, cardContents().width(), cardLine);
    const auto isAlike = std::bind_front(&WindowCard::areClose, this);
    QRectF widest;
    painter.setPen(QPen(theme().accent, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const auto& [first, last] : runsOf(m_picture.blocks | std::views::filter(&PicturedBlock::isNew), isAlike)) {
        const double left = xOf(first->start) + 1;
        const QRectF span(left, barTop - 9, std::max(1.0, xOf(last->start + last->tokens) - 3 - left), 5);
        painter.drawPolyline(QPolygonF{span.bottomLeft(), span.topLeft(), span.topRight(), span.bottomRight()});
        widest = span.width() > widest.width() ? span : widest;
    }
    if (!m_picture.enteredText.isEmpty())
        paintTag(painter, line, widest.left(), Badge::Plus, m_picture.enteredText);
}

void WindowCard::paintDeparted(QPainter& painter) const
{
    if (m_picture.departed.empty())
        return;
    const auto isAlike = [&](const PicturedBlock& one, const PicturedBlock& next) {
        const bool areBothWide = xOf(std::min(one.tokens, next.tokens)) - xOf(0) > 24;
        return areClose(one, next) && !areBothWide;
    };
    QRectF all;
    for (const auto& [first, last] : runsOf(m_picture.departed, isAlike)) {
        const double left = xOf(first->start);
        const QRectF ghost(left, trayTop, std::max(2.0, xOf(last->start + last->tokens) - 3 - left), cardLine - 2);
        const BlockKind kind = std::ranges::max_element(first, last + 1, {}, &PicturedBlock::tokens)->kind;
        painter.setPen(QPen(theme().of(kind), 2, Qt::DashLine));
        painter.setBrush(theme().tint(theme().of(kind), 0.2));
        painter.drawRoundedRect(ghost, 4, 4);
        all |= ghost;
    }
    // Beside the outlines if there is room, else on them.
    const QRectF line(cardContents().left(), trayTop - 1, cardContents().width(), cardLine);
    const double width = 42 + widthOf(m_picture.departedText, sizedFont(stage_type::body - 2, QFont::DemiBold));
    double left = all.left() - width >= line.left() ? all.left() - width : all.right() + 12;
    if (left + width - 12 > line.right()) {
        left = all.center().x() - width / 2;
        fillRounded(painter, QRectF(left - 8, line.top() - 1, width + 4, line.height() + 2), 8, theme().surface);
    }
    paintTag(painter, line, left, Badge::Minus, m_picture.departedText);
}

void WindowCard::paintCache(QPainter& painter) const
{
    const Theme& colours = theme();
    const double edge = xOf(m_picture.read);
    painter.fillRect(QRectF(QPointF(xOf(0), stripTop), QPointF(edge, stripTop + 8)), colours.cacheRead);
    painter.setPen(QPen(colours.cacheWrite, 8, Qt::DotLine, Qt::FlatCap));
    if (m_picture.written > 0)
        painter.drawLine(QLineF(edge, stripTop + 4, xOf(m_picture.read + m_picture.written), stripTop + 4));

    const QColor ink = m_picture.broke ? colours.bad : m_picture.read > 0 ? colours.good : colours.muted;
    const QRectF line(cardContents().left(), cacheTop, cardContents().width(), cardLine);
    const QFont font = sizedFont(stage_type::body - 2, m_picture.broke ? QFont::DemiBold : QFont::Medium);
    const double width = std::min(line.width(), widthOf(m_picture.cacheText, font));
    const bool fitsLeft = edge - 10 - width >= line.left();
    const bool fitsRight = edge + 10 + width <= line.right();
    const bool hasEdge = m_picture.read > 0 || m_picture.broke;
    const double left = !hasEdge    ? line.left()
                        : fitsLeft  ? edge - 10 - width
                        : fitsRight ? edge + 10
                                    : std::max(line.left(), std::min(edge - width / 2, line.right() - width));
    paintText(painter, QRectF(left, line.top(), width, line.height()), m_picture.cacheText, font, ink);
    if (hasEdge) {
        const double bottom = fitsLeft || fitsRight ? line.bottom() - 2 : line.top() + 1;
        fillRounded(painter, QRectF(QPointF(edge - 3, barTop - 2), QPointF(edge + 1, bottom)), 2,
                    m_picture.broke ? colours.bad : colours.text);
    }
}

void WindowCard::paintLegend(QPainter& painter) const
{
    const QFont font = sizedFont(stage_type::small);
    QRectF line(cardContents().left(), legendTop, cardContents().width(), cardLine);
    const bool isLimitInSight = m_picture.limit && *m_picture.limit <= m_picture.scale;
    const QString scale = isLimitInSight ? Tr::tr("limit %1 tokens").arg(formatShort(*m_picture.limit))
                                         : Tr::tr("full width: %1 tokens").arg(formatShort(m_picture.scale));
    line.setRight(line.right() - paintText(painter, line, scale, font, theme().muted, Qt::AlignRight) - 16);
    std::map<BlockKind, Tokens> tokens;
    for (const PicturedBlock& block : m_picture.blocks)
        tokens[block.kind] += block.tokens;
    const auto widthFor = [&](BlockKind kind) { return 38 + widthOf(nameOf(kind), font); };
    const auto needed = [&] {
        return std::accumulate(tokens.begin(), tokens.end(), -16.0,
                               [&](double sum, const auto& each) { return sum + widthFor(each.first); });
    };
    while (!tokens.empty() && needed() > line.width())
        tokens.erase(std::ranges::min_element(tokens, {}, [](const auto& each) { return each.second; }));
    for (const BlockKind kind : tokens | std::views::keys) {
        fillRounded(painter, QRectF(line.left(), line.center().y() - 8, 16, 16), 4, theme().of(kind));
        paintText(painter, line.adjusted(22, 0, 16, 0), nameOf(kind), font, theme().muted);
        line.setLeft(line.left() + widthFor(kind));
    }
}

} // namespace workset
