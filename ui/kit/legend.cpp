#include "ui/kit/legend.h"

#include "core/base/lists.h"
#include "core/base/tr.h"
#include "ui/kit/glossary.h"

#include <cmath>

namespace workset {
namespace {

constexpr int legendMargin = 6;
constexpr int legendTextStart = swatchSize + 3;

Legend::Item stripItem(const QString& name, Term term, CacheStrip use)
{
    return {name, tipOn(term), [use](QPainter& painter, const QRectF& square) {
                paintCacheStrip(painter, QRectF(square.left() - 1, square.center().y() - 1, square.width() + 1, 3),
                                use);
            }};
}

} // namespace

Legend::Legend()
{
    setFont(smallFont());
    setAccessibleName(Tr::tr("Legend"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    arrange();
}

std::vector<Legend::Item> Legend::ofWindows(const std::set<BlockKind>& kinds, bool hasBreak)
{
    std::vector<Item> items;
    for (const BlockKind kind : kinds)
        items.push_back({nameOf(kind), tipOn(kind),
                         [kind](QPainter& painter, const QRectF& square) { paintSwatch(painter, square, kind); }});
    items.push_back(stripItem(Tr::tr("cached"), Term::CacheRead, CacheStrip::Read));
    items.push_back(stripItem(Tr::tr("written"), Term::CacheWrite, CacheStrip::Written));
    if (hasBreak) {
        items.push_back({Tr::tr("break"), tipOn(Term::CacheBreak), [](QPainter& painter, const QRectF& square) {
                             paintPrefixEnd(painter, square.center().x() + 2, square.top(), square.bottom(), true);
                         }});
    }
    return items;
}

void Legend::setItems(std::vector<Item> items)
{
    m_items = std::move(items);
    QStringList names;
    std::ranges::transform(m_items, std::back_inserter(names), &Item::name);
    if (const QString all = formatList(names); all != accessibleDescription())
        setAccessibleDescription(all);
    arrange();
    update();
}

void Legend::arrange()
{
    const int line = fontMetrics().height() + 2;
    m_places.clear();
    int spare = width() - legendMargin;
    for (const Item& item : m_items) {
        m_places.emplace_back(0, 0, legendTextStart + fontMetrics().horizontalAdvance(item.name) + 1, line);
        spare -= m_places.back().width();
    }
    // Closer together, if that saves a line.
    const int roomEach = spare / std::max(1, int(m_items.size()) - 1);
    const int gap = roomEach >= 5 ? std::min(roomEach, 10) : 10;
    QPoint at(legendMargin, 0);
    for (QRect& place : m_places) {
        if (at.x() > legendMargin && at.x() + place.width() > width())
            at = {legendMargin, at.y() + line};
        place.moveTopLeft(at);
        at.rx() += place.width() + gap;
    }
    setFixedHeight(at.y() + line);
}

void Legend::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    for (size_t i = 0; i < m_items.size(); ++i) {
        const QRectF place = m_places[i];
        m_items[i].paint(
            painter, QRectF(place.left(), std::round(place.center().y() - swatchSize / 2.0), swatchSize, swatchSize));
        paintText(painter, place.adjusted(legendTextStart, 0, 1, 0), m_items[i].name, font(), theme().muted);
    }
}

void Legend::resizeEvent(QResizeEvent*)
{
    arrange();
}

bool Legend::event(QEvent* event)
{
    const auto tipAt = [this](QPoint point) {
        const auto place = std::ranges::find_if(m_places, [&](const QRect& each) { return each.contains(point); });
        return place == m_places.end() ? QString() : m_items[size_t(place - m_places.begin())].tip;
    };
    return answerTip(*event, *this, tipAt) || QWidget::event(event);
}

} // namespace workset
