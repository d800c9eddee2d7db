#include "ui/kit/row_list.h"

#include "core/base/cell_text.h"
#include "ui/kit/glossary.h"
#include "ui/kit/marks.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QToolTip>

#include <cmath>

namespace workset {
namespace {

constexpr int lookRole = Qt::UserRole + 100;
constexpr int columnTipRole = lookRole + 1;

CellLook lookAt(const QModelIndex& index)
{
    return index.data(lookRole).value<CellLook>();
}

QRectF buttonRect(const QRectF& cell, const QString& text)
{
    const QFontMetricsF metrics(smallFont());
    QRectF rect(0, 0, std::ceil(metrics.horizontalAdvance(text)) + 18, std::ceil(metrics.height()) + 8);
    rect.moveCenter(cell.center());
    rect.moveRight(cell.right() - 4);
    return rect.toRect();
}

class LazyRow : public QTreeWidgetItem {
public:
    explicit LazyRow(std::function<void(QTreeWidgetItem*)> describe) : m_describe(std::move(describe)) {}

    QVariant data(int column, int role) const override
    {
        // An item outside the list holds the cells, since setting this one's would announce a change while painting.
        if (!m_cells) {
            m_cells = std::make_unique<QTreeWidgetItem>();
            m_describe(m_cells.get());
        }
        return m_cells->data(column, role);
    }

private:
    std::function<void(QTreeWidgetItem*)> m_describe;
    mutable std::unique_ptr<QTreeWidgetItem> m_cells;
};

class CellDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int line = option.fontMetrics.height();
        // A lone column takes the list's width, and measuring every row's text would hold up the window.
        const bool isAlone = index.model()->columnCount() == 1;
        return {isAlone ? line : option.fontMetrics.horizontalAdvance(index.data().toString()) + 12,
                lookAt(index).detail.isEmpty() ? line + 6 : 2 * line + 6};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme& colours = theme();
        const CellLook look = lookAt(index);
        QRectF rect = QRectF(option.rect).adjusted(4, 0, -4, 0);
        if (!look.button.isEmpty()) {
            const QRectF button = buttonRect(option.rect, look.button);
            fillRounded(*painter, button, 5, colours.surface, colours.hairline);
            paintText(*painter, button, look.button, smallFont(), colours.text, Qt::AlignHCenter);
            rect.setRight(button.left() - 6);
        }
        if (look.bar) {
            const QRectF track(rect.left(), rect.center().y() - 3, rect.width(), 6);
            if (look.share > 0)
                fillRounded(*painter,
                            {track.topLeft(), QSizeF(std::max(2.0, track.width() * std::min(1.0, look.share)), 6)}, 3,
                            colours.of(*look.bar));
        }
        QRectF first = rect;
        if (!look.detail.isEmpty())
            first = QRectF(rect.left(), rect.top() + 3, rect.width(), option.fontMetrics.height());
        if (look.swatch) {
            paintSwatch(*painter, first, *look.swatch);
            first.setLeft(first.left() + swatchSize + 6);
        }
        const QFont::Weight weight = look.strong ? QFont::DemiBold : QFont::Normal;
        QFont font = look.small ? smallFont(weight) : look.strong ? strongFont() : option.font;
        font.setStrikeOut(look.struck);
        const auto alignment =
            index.data(Qt::TextAlignmentRole).toInt() & Qt::AlignRight ? Qt::AlignRight : Qt::AlignLeft;
        const QString text = index.data().toString();
        paintText(*painter, first, look.sign.isEmpty() ? text : look.sign + u' ' + text, font, colours.*look.ink,
                  alignment, look.elidesMiddle ? Qt::ElideMiddle : Qt::ElideRight);
        paintText(*painter, first.translated(0, first.height()), look.detail, smallFont(), colours.muted);
    }
};

} // namespace

RowList::RowList(int columns)
{
    setColumnCount(columns);
    setItemDelegate(new CellDelegate(this));
    setFrameShape(NoFrame);
    setHeaderHidden(true);
    setIndentation(14);
    setMinimumHeight(36);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    header()->setStretchLastSection(columns == 1);
    header()->setMinimumSectionSize(8);
    header()->setSectionsMovable(false);
}

void RowList::setPlaceholder(const QString& text)
{
    m_placeholder = text;
    setAccessibleDescription(topLevelItemCount() == 0 ? text : QString());
    viewport()->update();
}

void RowList::explainColumn(int column, const QString& tip)
{
    headerItem()->setToolTip(column, tip);
    headerItem()->setData(column, columnTipRole, tip);
}

void RowList::setCell(QTreeWidgetItem* row, int column, const QString& text, const CellLook& look)
{
    row->setText(column, text);
    row->setData(column, lookRole, QVariant::fromValue(look));
    if (look.swatch || !look.detail.isEmpty())
        row->setData(column, Qt::AccessibleDescriptionRole, look.detail.isEmpty() ? nameOf(*look.swatch) : look.detail);
}

QTreeWidgetItem* RowList::lazyRow(std::function<void(QTreeWidgetItem*)> describe)
{
    return new LazyRow(std::move(describe));
}

void RowList::refill(const std::function<void()>& fill)
{
    const QSignalBlocker quiet(this);
    const int position = verticalScrollBar()->value();
    clear();
    fill();
    doItemsLayout();
    verticalScrollBar()->setValue(position);
    setPlaceholder(m_placeholder);
}

void RowList::showRow(QTreeWidgetItem* row, bool scrolls)
{
    const QSignalBlocker quiet(this);
    setAutoScroll(scrolls);
    setCurrentItem(row);
    setAutoScroll(true);
}

QString RowList::text() const
{
    QString text;
    for (QTreeWidgetItem* row = topLevelItem(0); row; row = itemBelow(row)) {
        QStringList cells;
        for (int column = 0; column < columnCount(); ++column)
            cells << row->text(column) << lookAt(indexFromItem(row, column)).detail;
        cells.removeAll(QString());
        std::ranges::transform(cells, cells.begin(), tabbedField);
        text += cells.join(u'\t') + u'\n';
    }
    return text;
}

void RowList::paintEvent(QPaintEvent* event)
{
    QTreeWidget::paintEvent(event);
    if (topLevelItemCount() == 0) {
        QPainter painter(viewport());
        paintPlaceholder(painter, viewport()->rect(), m_placeholder);
        if (hasFocus() && frameShape() == NoFrame && window()->testAttribute(Qt::WA_KeyboardFocusChange))
            paintFocusRing(painter, viewport()->rect());
    }
}

void RowList::drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const QRect row(0, option.rect.top(), viewport()->width(), option.rect.height());
    if (const CellLook look = lookAt(index); look.isDivider)
        return paintDivider(*painter, row.adjusted(4, 0, -4, 0), index.data().toString(), theme().*look.ink,
                            Qt::SolidLine);
    if (selectionModel()->isSelected(index))
        fillRounded(*painter, row, 5, theme().tint(theme().accent, hasFocus() ? 0.18 : 0.11));
    if (hasFocus() && index == currentIndex().siblingAtColumn(0))
        paintFocusRing(*painter, row);
    QTreeWidget::drawRow(painter, option, index);
}

void RowList::mouseReleaseEvent(QMouseEvent* event)
{
    QTreeWidget::mouseReleaseEvent(event);
    const QModelIndex index = indexAt(event->pos());
    const QString button = lookAt(index).button;
    if (event->button() == Qt::LeftButton && !button.isEmpty() &&
        buttonRect(visualRect(index), button).contains(event->pos()))
        emit buttonClicked(itemFromIndex(index));
}

void RowList::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Copy))
        QApplication::clipboard()->setText(text());
    else if (event->key() == Qt::Key_Space && !lookAt(currentIndex()).button.isEmpty())
        emit buttonClicked(currentItem());
    else
        QTreeWidget::keyPressEvent(event);
}

void RowList::focusInEvent(QFocusEvent* event)
{
    // Qt makes the first row current on gaining focus, which is not the user choosing it.
    const QSignalBlocker quiet(this);
    QTreeWidget::focusInEvent(event);
}

bool RowList::viewportEvent(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QTreeWidget::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), tipAt(help->pos()), viewport(), visualRect(indexAt(help->pos())));
    return true;
}

QString RowList::tipAt(QPoint point) const
{
    const QModelIndex index = indexAt(point);
    if (!index.isValid())
        return topLevelItemCount() == 0 ? plainTip(m_placeholder) : QString();
    const CellLook look = lookAt(index);
    if (look.swatch && point.x() < visualRect(index).left() + swatchSize + 6)
        return tipOn(*look.swatch);
    QString text = index.data(Qt::ToolTipRole).toString();
    if (text.isEmpty())
        text = index.siblingAtColumn(0).data(Qt::ToolTipRole).toString();
    if (text.isEmpty())
        text = (index.data().toString() + u'\n' + look.detail).trimmed();
    const bool isDivider = lookAt(index.siblingAtColumn(0)).isDivider;
    return plainTip(text) + (isDivider ? QString() : headerItem()->data(index.column(), columnTipRole).toString());
}

} // namespace workset
