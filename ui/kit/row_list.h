#pragma once

#include "ui/kit/theme.h"

#include <QTreeWidget>

namespace workset {

/// How one cell of a `RowList` is drawn, beyond its text.
struct CellLook {
    /// Colours are named, not copied, so that they follow the theme.
    QColor Theme::*ink = &Theme::text;
    bool strong = false;
    bool small = false;
    bool struck = false;
    bool elidesMiddle = false;
    /// A square with this kind's colour and letter before the text.
    std::optional<BlockKind> swatch;
    /// A bar in this kind's colour, filled to `share`.
    std::optional<BlockKind> bar;
    double share = 0;
    /// A second, quieter line.
    QString detail;
    /// A button at the right, which activates the row.
    QString button;
    /// The text is drawn on a rule across the whole row.
    bool isDivider = false;
    /// A sign before the text, for what its ink alone would say.
    QString sign;
};

/// The frameless list or tree that the panels share. Its text is always plain. Ctrl+C copies it.
class RowList : public QTreeWidget {
    Q_OBJECT
public:
    explicit RowList(int columns = 1);

    void setPlaceholder(const QString& text);
    QString placeholder() const { return m_placeholder; }
    /// A tooltip for the header, which the column's cells repeat below their own.
    void explainColumn(int column, const QString& tip);
    static void setCell(QTreeWidgetItem* row, int column, const QString& text, const CellLook& look = {});
    /// A row whose cells `describe` sets when it is first looked at, so that in a list with uniform heights only those
    /// in sight cost anything. `describe` must hold until the next `refill`. Flags and children go on the row itself.
    static QTreeWidgetItem* lazyRow(std::function<void(QTreeWidgetItem*)> describe);
    /// Runs `fill` on the emptied list, without signals, and keeps the scroll position.
    void refill(const std::function<void()>& fill);
    /// Makes the row current, without signals.
    void showRow(QTreeWidgetItem* row, bool scrolls = true);
    /// All rows that are not folded away, with tabs between cells.
    QString text() const;

signals:
    void buttonClicked(QTreeWidgetItem* row);

protected:
    void paintEvent(QPaintEvent* event) override;
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    QString tipAt(QPoint point) const;

    QString m_placeholder;
};

} // namespace workset
