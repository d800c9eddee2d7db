// The context map's mouse, keyboard and tooltips.

#include "core/base/phrasebook.h"
#include "core/base/tr.h"
#include "ui/kit/glossary.h"
#include "ui/panels/context_map.h"
#include "ui/panels/edit_menu.h"
#include "ui/panels/wording.h"

#include <QKeyEvent>
#include <QToolTip>

#include <QScrollBar>
#include <cmath>

namespace workset {

void ContextMap::mousePressEvent(QMouseEvent* event)
{
    constexpr int chevronWidth = 18;
    const int row = rowAt(event->pos());
    if (row < 0)
        return;
    const CallId call = m_rows[size_t(row)].call;
    if (const WindowBar::Piece* piece = pieceAt(event->pos()); piece && piece->block)
        m_selection.selectBlock(call, piece->block);
    else
        m_selection.selectCall(call);
    if (event->button() == Qt::LeftButton && m_spawning.contains(call) &&
        (event->pos().x() < chevronWidth || event->type() == QEvent::MouseButtonDblClick))
        fold(call, !m_folded.contains(call));
}

void ContextMap::mouseMoveEvent(QMouseEvent* event)
{
    if (const int row = rowAt(event->pos()); std::exchange(m_hoveredRow, row) != row)
        viewport()->update();
    if (QToolTip::isVisible())
        QToolTip::showText(event->globalPosition().toPoint(), tipAt(event->pos()), viewport());
}

void ContextMap::wheelEvent(QWheelEvent* event)
{
    if (event->modifiers() & Qt::ControlModifier)
        zoomBy(std::pow(1.25, event->angleDelta().y() / 120.0),
               std::max<double>(plotRect().left(), event->position().x()));
    else
        QAbstractScrollArea::wheelEvent(event);
}

void ContextMap::keyPressEvent(QKeyEvent* event)
{
    const auto stepRows = [this](int by) {
        if (m_rows.empty())
            return;
        int row = std::clamp(rowOf(m_selection.call()) + by, 0, int(m_rows.size()) - 1);
        while (by < 0 && row > 0 && !m_rows[size_t(row)].marker.isEmpty())
            --row;
        m_selection.selectCall(m_rows[size_t(row)].call);
    };
    const int page = std::max(1, viewport()->height() / rowHeight() - 1);
    switch (event->key()) {
    case Qt::Key_Up: return stepRows(-1);
    case Qt::Key_Down: return stepRows(1);
    case Qt::Key_PageUp: return stepRows(-page);
    case Qt::Key_PageDown: return stepRows(page);
    case Qt::Key_Home: return stepRows(-int(m_rows.size()));
    case Qt::Key_End: return stepRows(int(m_rows.size()));
    case Qt::Key_Left: return stepBlock(-1);
    case Qt::Key_Right: return stepBlock(1);
    case Qt::Key_Space: return fold(m_selection.call(), !m_folded.contains(m_selection.call()));
    case Qt::Key_Plus:
    case Qt::Key_Equal: return zoomBy(1.5);
    case Qt::Key_Minus: return zoomBy(1 / 1.5);
    case Qt::Key_0: return zoomBy(0);
    default: QAbstractScrollArea::keyPressEvent(event);
    }
}

void ContextMap::contextMenuEvent(QContextMenuEvent* event)
{
    const bool isOnBlock = event->reason() == QContextMenuEvent::Keyboard || pieceAt(event->pos());
    showEditMenu(m_controller, m_selection.call(), isOnBlock ? m_selection.block() : BlockId(), this,
                 event->globalPos());
}

bool ContextMap::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave) {
        m_hoveredRow = -1;
        viewport()->update();
    } else if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), tipAt(help->pos()), viewport());
        return true;
    }
    return QAbstractScrollArea::viewportEvent(event);
}

void ContextMap::stepBlock(int by)
{
    const std::vector<Slot>& window = m_selection.window();
    if (window.empty())
        return;
    const qsizetype present = std::ranges::find(window, m_selection.block(), &Slot::block) - window.begin();
    m_selection.selectBlock(m_selection.call(),
                            window[size_t(std::clamp<qsizetype>(present + by, 0, std::ssize(window) - 1))].block);
    // On a zoomed map the block may be out of sight.
    if (const int x =
            rowOf(m_selection.call()) < 0 ? plotRect().left() : pointOf(m_selection.call(), m_selection.block()).x();
        x < plotRect().left() || x > plotRect().right())
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() + x - plotRect().center().x());
}

void ContextMap::fold(CallId call, bool folded)
{
    if (!m_spawning.contains(call))
        return;
    if (folded)
        m_folded.insert(call);
    else
        m_folded.remove(call);
    rebuildRows();
}

const WindowBar::Piece* ContextMap::pieceAt(QPoint point)
{
    const int row = rowAt(point);
    if (row < 0 || !m_rows[size_t(row)].marker.isEmpty() || !plotRect().contains(point))
        return nullptr;
    return barOf(m_rows[size_t(row)].call).pieceAt((point.x() + 0.5 - xOf(0)) / pixelsPerToken());
}

QString ContextMap::tipAt(QPoint point)
{
    const int index = rowAt(point);
    if (index < 0)
        return m_rows.empty() || point.y() >= axisHeight() ? QString() : tipOn(Term::Token, Term::WindowLimit);
    const Row& row = m_rows[size_t(index)];
    if (!row.marker.isEmpty())
        return plainTip(row.marker);
    const Snapshot& snapshot = m_selection.snapshot();
    const CallFigures& figures = snapshot.figures[row.call];
    const WindowBar::Piece* piece = pieceAt(point);
    const bool isOnStrip = piece && point.y() > rowRect(index).bottom() - rowHeight() / 6 - 4;
    if (isOnStrip)
        return plainTip(describeCacheOf(snapshot, row.call)) +
               tipOnCacheAt(figures, Tokens((point.x() - xOf(0)) / pixelsPerToken()));
    if (!piece)
        return tipOnCall(row.call);
    if (!piece->block)
        return plainTip(
            Tr::tr("%1 tokens that the provider reported beyond the blocks' own.").arg(formatCount(piece->tokens)));
    const Block& block = snapshot.trace.blocks[piece->block];
    return plainTip(describeBlock(block, piece->tokens, figures.sizeBasis), rowTitleOf(block)) + tipOn(block.kind);
}

QString ContextMap::tipOnCall(CallId id) const
{
    const Snapshot& snapshot = m_selection.snapshot();
    const Call& call = snapshot.trace.calls[id];
    QStringList who{call.role == CallRole::Side ? Tr::tr("side call") : snapshot.trace.agents[call.agent].name,
                    modelTitle(call.model), snapshot.trace.strategyNameOf(id)};
    who.removeAll(QString());
    const QString lines = who.join(" · ") + u'\n' + describeWindowOf(snapshot, id) + u'\n' + shownText(call.error);
    return plainTip(lines.trimmed(), describeCall(snapshot.trace, id)) +
           (call.status == CallStatus::Preview ? tipOn(Term::Preview)
            : call.role == CallRole::Side      ? tipOn(Term::SideCall)
            : call.role == CallRole::Subagent  ? tipOn(Term::Subagent)
                                               : QString());
}

void ContextMap::describeSelection()
{
    const CallId call = m_selection.call();
    if (!call)
        return setAccessibleDescription(placeholder());
    const Snapshot& snapshot = m_selection.snapshot();
    QStringList lines{m_selection.callName() + ": " + describeCall(snapshot.trace, call),
                      describeWindowOf(snapshot, call)};
    const std::vector<Slot>& window = m_selection.window();
    if (const auto slot = std::ranges::find(window, m_selection.block(), &Slot::block); slot != window.end()) {
        const Block& block = snapshot.trace.blocks[slot->block];
        lines << rowTitleOf(block)
              << describeBlock(block, m_selection.sizes()[size_t(slot - window.begin())],
                               snapshot.figures[call].sizeBasis);
    }
    setAccessibleDescription(lines.join(u'\n'));
}

} // namespace workset
