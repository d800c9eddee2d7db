#include "ui/kit/tab_order.h"

#include <QMainWindow>

#include <algorithm>
#include <array>

namespace workset {
namespace {

/// The dock or the bar of tabs that holds the widget, if it is in an area of docks inside the window.
const QWidget* dockHolding(const QWidget* widget)
{
    for (; !widget->isWindow(); widget = widget->parentWidget()) {
        if (const auto* area = qobject_cast<QMainWindow*>(widget->parentWidget()); area && !area->isWindow())
            return widget;
    }
    return nullptr;
}

bool isTabStop(const QWidget& widget, const QWidget& window)
{
    if (!(widget.focusPolicy() & Qt::TabFocus) || widget.focusProxy() || !widget.isEnabled() || !widget.isVisible() ||
        widget.window() != &window)
        return false;
    // Qt moves a dock behind a tab out of sight, and leaves it visible.
    const QWidget* dock = dockHolding(&widget);
    return !dock || dock->geometry().intersects(dock->parentWidget()->rect());
}

std::array<int, 4> placeAmongDocks(const QWidget* widget)
{
    const QWidget* dock = dockHolding(widget);
    const QPoint within = widget->mapTo(dock, QPoint());
    return {dock->x(), dock->y(), within.y(), within.x()};
}

} // namespace

QWidgetList tabStopsOf(QWidget& window)
{
    QWidgetList stops;
    QWidgetList docked;
    qsizetype firstDocked = 0;
    for (QWidget* widget = window.nextInFocusChain(); widget != &window; widget = widget->nextInFocusChain()) {
        if (isTabStop(*widget, window))
            (dockHolding(widget) ? docked : stops).append(widget);
        if (docked.isEmpty())
            firstDocked = stops.size();
    }
    std::ranges::stable_sort(docked, {}, placeAmongDocks);
    return stops.first(firstDocked) + docked + stops.sliced(firstDocked);
}

bool moveFocusAsSeen(QWidget& window, bool forwards)
{
    const QWidgetList stops = tabStopsOf(window);
    if (stops.isEmpty())
        return false;
    const qsizetype present = stops.indexOf(window.focusWidget());
    const qsizetype next = forwards ? present + 1 : std::max<qsizetype>(present, 0) + stops.size() - 1;
    // The style draws a button's focus only once the keyboard has moved it.
    window.setAttribute(Qt::WA_KeyboardFocusChange);
    stops[next % stops.size()]->setFocus(forwards ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

} // namespace workset
