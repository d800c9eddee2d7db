// Keys, mouse and the clipboard.
#include "core/base/tr.h"
#include "ui/viewer/text_view.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>

namespace workset {
namespace {

QString withoutLineNumbers(QByteArrayView text)
{
    QByteArray code;
    for (TextLine line; line.next < text.size();) {
        line = lineAt(text, line.next, true);
        code.append(text.sliced(line.code, line.next - line.code));
    }
    return QString::fromUtf8(code);
}

} // namespace

QByteArrayView TextView::selectedBytes() const
{
    return QByteArrayView(m_document.text).sliced(std::min(m_anchor, m_cursor), std::abs(m_cursor - m_anchor));
}

QString TextView::selectedText() const
{
    return QString::fromUtf8(selectedBytes());
}

void TextView::selectAll()
{
    m_seeksMark = false;
    select(0, m_document.text.size());
}

void TextView::copy() const
{
    if (m_anchor != m_cursor)
        QGuiApplication::clipboard()->setText(selectedText());
}

void TextView::activateCurrentLine()
{
    if (m_currentLine > 0)
        emit lineActivated(m_currentLine);
}

bool TextView::event(QEvent* event)
{
    // While the viewer has the focus, these keys are its own even if the window has a shortcut for them.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        const bool isMove =
            key->key() >= Qt::Key_Home && key->key() <= Qt::Key_PageDown && !(key->modifiers() & Qt::AltModifier);
        if (isMove || key->matches(QKeySequence::Copy) || key->matches(QKeySequence::SelectAll)) {
            event->accept();
            return true;
        }
    }
    return QAbstractScrollArea::event(event);
}

std::optional<qsizetype> TextView::destinationOf(const QKeyEvent& key)
{
    const bool far = key.modifiers().testFlag(Qt::ControlModifier);
    const int row = m_layout->rowOf(m_cursor);
    const std::optional<int> goal = std::exchange(m_goalColumn, std::nullopt);
    const auto moveRows = [&](int rows) {
        m_goalColumn = goal.value_or(m_layout->columnOf(m_cursor));
        return m_layout->offsetAt(std::clamp(row + rows, 0, m_layout->rowCount() - 1), *m_goalColumn);
    };
    const auto movePage = [&](int rows) {
        verticalScrollBar()->setValue(verticalScrollBar()->value() + rows);
        return moveRows(rows);
    };
    switch (key.key()) {
    case Qt::Key_Left: return m_layout->step(m_cursor, false, far);
    case Qt::Key_Right: return m_layout->step(m_cursor, true, far);
    case Qt::Key_Up: return moveRows(-1);
    case Qt::Key_Down: return moveRows(1);
    case Qt::Key_PageUp: return movePage(-visibleRows());
    case Qt::Key_PageDown: return movePage(visibleRows());
    case Qt::Key_Home: return m_layout->row(far ? 0 : row).start;
    case Qt::Key_End: return m_layout->offsetAt(far ? m_layout->rowCount() - 1 : row, qInf());
    default: return std::nullopt;
    }
}

void TextView::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Copy))
        return copy();
    if (event->matches(QKeySequence::SelectAll))
        return selectAll();
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        return activateCurrentLine();
    const std::optional<qsizetype> to = event->modifiers() & Qt::AltModifier ? std::nullopt : destinationOf(*event);
    if (!to)
        return event->ignore();
    m_seeksMark = false;
    const std::optional<int> goal = m_goalColumn;
    select(event->modifiers() & Qt::ShiftModifier ? m_anchor : *to, *to);
    m_goalColumn = goal;
    revealCursor(false);
}

int TextView::rowAt(QPoint point) const
{
    return verticalScrollBar()->value() + qFloor(double(point.y() - TextTheme::padding) / m_theme.rowHeight);
}

qsizetype TextView::offsetAt(QPoint point) const
{
    const int row = rowAt(point);
    if (row < 0 || row >= m_layout->rowCount())
        return row < 0 ? m_layout->row(row).start : m_layout->row(row).end();
    return m_layout->offsetAt(row, (point.x() + horizontalScrollBar()->value() - gutterEnd()) / m_theme.columnWidth);
}

void TextView::mousePressEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton)
        return QAbstractScrollArea::mousePressEvent(event);
    m_seeksMark = false;
    m_isDragging = true;
    const qsizetype at = offsetAt(event->pos());
    select(event->modifiers() & Qt::ShiftModifier ? m_anchor : at, at);
}

void TextView::mouseMoveEvent(QMouseEvent* event)
{
    if (!m_isDragging)
        return;
    // Outside the view the timer sets the pace, not the mouse.
    m_dragPoint = event->pos();
    if (viewport()->rect().contains(m_dragPoint)) {
        m_dragScroll.stop();
        dragTo(m_dragPoint);
    } else if (!m_dragScroll.isActive()) {
        m_dragScroll.start();
    }
}

void TextView::dragTo(QPoint point)
{
    select(m_anchor, offsetAt(point));
    revealCursor(false);
}

void TextView::mouseReleaseEvent(QMouseEvent* event)
{
    m_isDragging = false;
    m_dragScroll.stop();
    QClipboard* clipboard = QGuiApplication::clipboard();
    if (event->button() == Qt::LeftButton && m_anchor != m_cursor && clipboard->supportsSelection())
        clipboard->setText(selectedText(), QClipboard::Selection);
}

void TextView::mouseDoubleClickEvent(QMouseEvent* event)
{
    if (event->button() != Qt::LeftButton || rowAt(event->pos()) >= m_layout->rowCount())
        return;
    const auto [start, end] = m_layout->wordAt(offsetAt(event->pos()));
    select(start, end);
    activateCurrentLine();
}

void TextView::contextMenuEvent(QContextMenuEvent* event)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const bool hasSelection = m_anchor != m_cursor;
    menu->addAction(Tr::tr("Copy"), QKeySequence::Copy, this, &TextView::copy)->setEnabled(hasSelection);
    if (m_document.numberedLines) {
        const auto copyCode = [this] { QGuiApplication::clipboard()->setText(withoutLineNumbers(selectedBytes())); };
        menu->addAction(Tr::tr("Copy without line numbers"), this, copyCode)->setEnabled(hasSelection);
    }
    menu->addAction(Tr::tr("Select all"), QKeySequence::SelectAll, this, &TextView::selectAll)
        ->setEnabled(!m_document.text.isEmpty());
    menu->addActions(actions());
    menu->popup(event->globalPos());
}

} // namespace workset
