#include "ui/kit/flow_layout.h"

namespace workset {

FlowLayout::FlowLayout(QWidget* parent, QSize gaps) : QLayout(parent), m_gaps(gaps)
{
    setContentsMargins({});
}

QLayoutItem* FlowLayout::itemAt(int index) const
{
    return index >= 0 && index < count() ? m_items[size_t(index)].get() : nullptr;
}

QLayoutItem* FlowLayout::takeAt(int index)
{
    if (!itemAt(index))
        return nullptr;
    QLayoutItem* item = m_items[size_t(index)].release();
    m_items.erase(m_items.begin() + index);
    return item;
}

QSize FlowLayout::minimumSize() const
{
    QSize size(0, 0);
    for (const auto& item : m_items)
        size = size.expandedTo(item->minimumSize());
    return size;
}

void FlowLayout::setGeometry(const QRect& rect)
{
    QLayout::setGeometry(rect);
    flow(rect, true);
}

int FlowLayout::flow(const QRect& rect, bool places) const
{
    QPoint at;
    int bottom = 0;
    for (const auto& item : m_items) {
        if (item->isEmpty())
            continue;
        const QSize size = item->sizeHint().boundedTo({rect.width(), QLAYOUTSIZE_MAX});
        if (at.x() > 0 && at.x() + size.width() > rect.width())
            at = {0, bottom + m_gaps.height()};
        if (places)
            item->setGeometry({rect.topLeft() + at, size});
        at.rx() += size.width() + m_gaps.width();
        bottom = std::max(bottom, at.y() + size.height());
    }
    return bottom;
}

} // namespace workset
