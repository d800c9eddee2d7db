#pragma once

#include "ui/state/selection.h"

#include <QKeyEvent>

namespace workset {

/// The arrows step through the calls, and Home and End go to the first and the last. False for any other key.
inline bool stepCallsByKey(Selection& selection, const QKeyEvent& event)
{
    if (selection.calls().empty())
        return false;
    switch (event.key()) {
    case Qt::Key_Left:
    case Qt::Key_Up: selection.stepCall(-1); break;
    case Qt::Key_Right:
    case Qt::Key_Down: selection.stepCall(1); break;
    case Qt::Key_Home: selection.selectCall(selection.calls().front()); break;
    case Qt::Key_End: selection.selectCall(selection.calls().back()); break;
    default: return false;
    }
    return true;
}

} // namespace workset
