#include "tests/access/audit.h"

#include "ui/kit/legend.h"
#include "ui/kit/line_label.h"
#include "ui/kit/row_list.h"
#include "ui/kit/segments.h"
#include "ui/viewer/text_view.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QHeaderView>
#include <QHelpEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QTabBar>
#include <QTextDocumentFragment>
#include <QToolTip>

namespace workset::testing {
namespace {

template <class... Kinds>
bool isAnyOf(const QWidget* widget)
{
    return (qobject_cast<const Kinds*>(widget) || ...);
}

/// One of ours that draws itself, and is not a mere label, button or container.
bool isPainted(const QWidget& widget)
{
    const bool isOurs = QByteArray(typeid(widget).name()).contains("workset");
    const bool isView = isAnyOf<QAbstractScrollArea>(&widget) ? !widget.inherits("QScrollArea") : !widget.layout();
    return isOurs && isView &&
           !isAnyOf<LineLabel, QLabel, QAbstractButton, QComboBox, QLineEdit, RowList, TextView, QTextEdit>(&widget);
}

QString buddyTextOf(const QWidget& widget)
{
    for (const QLabel* label : widget.window()->findChildren<QLabel*>()) {
        if (label->buddy() == &widget)
            return label->text();
    }
    return {};
}

QString spokenNameOf(QWidget& widget)
{
    // Qt gives these their present choice for a name.
    if (isAnyOf<QComboBox>(&widget))
        return widget.accessibleName() + buddyTextOf(widget);
    return QAccessible::queryAccessibleInterface(&widget)->text(QAccessible::Name);
}

QString whereIs(const QWidget& widget)
{
    QString path = QString("%1 “%2”").arg(QString::fromLatin1(widget.metaObject()->className()),
                                          widget.objectName() + widget.accessibleName());
    for (const QWidget* outer = &widget; !outer->isWindow();) {
        outer = outer->parentWidget();
        if (!outer->windowTitle().isEmpty())
            return outer->windowTitle() + " › " + path;
    }
    return path;
}

bool drawsNothing(QWidget& widget)
{
    constexpr int frame = 5;
    const QImage image = widget.grab(widget.rect().adjusted(frame, frame, -frame, -frame)).toImage();
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (image.pixel(x, y) != image.pixel(0, 0))
                return false;
        }
    }
    return true;
}

bool isEmptyWithoutHint(QWidget& widget)
{
    if (const auto* list = qobject_cast<RowList*>(&widget))
        return list->topLevelItemCount() == 0 && list->placeholder().isEmpty();
    if (const auto* view = qobject_cast<TextView*>(&widget))
        return view->document().text.isEmpty() && view->placeholder().isEmpty();
    if (const auto* text = qobject_cast<QTextEdit*>(&widget))
        return text->isReadOnly() && text->document()->isEmpty() && text->placeholderText().isEmpty();
    if (const auto* text = qobject_cast<QPlainTextEdit*>(&widget))
        return text->isReadOnly() && text->document()->isEmpty() && text->placeholderText().isEmpty();
    return isPainted(widget) && widget.height() > 2 * widget.fontMetrics().height() && drawsNothing(widget);
}

/// Of those under a widget, the places that must explain themselves, each with the words that are already shown there.
QList<std::pair<QPoint, QString>> placesToExplain(QWidget& widget)
{
    QList<std::pair<QPoint, QString>> places;
    if (const auto* legend = qobject_cast<Legend*>(&widget)) {
        for (size_t i = 0; i < legend->items().size(); ++i)
            places.append({legend->rectOf(i).center(), legend->items()[i].name});
    } else if (const auto* header = qobject_cast<QHeaderView*>(widget.parentWidget());
               header && header->viewport() == &widget) {
        for (int i = 0; i < header->count(); ++i) {
            const QString title = header->model()->headerData(i, Qt::Horizontal).toString().section(u'\n', 0, 0);
            places.append({{header->sectionViewportPosition(i) + 4, 4}, title.trimmed()});
        }
    } else if (const auto* label = qobject_cast<LineLabel*>(&widget)) {
        if (std::ranges::any_of(label->text(), [](QChar each) { return each.isDigit(); }))
            places.append({widget.rect().center(), label->text()});
    } else if (const auto* area = qobject_cast<QAbstractScrollArea*>(widget.parentWidget());
               area && area->viewport() == &widget) {
        if (isPainted(*area) && area->objectName() != u"contextMap")
            places.append({widget.rect().center(), {}});
    } else if (isAnyOf<Segments>(&widget)) {
        places << std::pair(QPoint(6, 6), QString()) << std::pair(QPoint(widget.width() - 6, 6), QString());
    } else if ((isPainted(widget) && !isAnyOf<QAbstractScrollArea>(&widget)) ||
               isAnyOf<QAbstractSpinBox, QComboBox>(&widget)) {
        places.append({widget.rect().center(), {}});
    } else if (const auto* field = qobject_cast<QLineEdit*>(&widget);
               field && !field->isReadOnly() && field->placeholderText().isEmpty()) {
        places.append({widget.rect().center(), {}});
    }
    return places;
}

} // namespace

QString tipAt(QWidget& widget, std::optional<QPoint> point)
{
    const QString none = "none";
    const QPoint at = point.value_or(widget.rect().center());
    QToolTip::showText(widget.mapToGlobal(at), none);
    QHelpEvent help(QEvent::ToolTip, at, widget.mapToGlobal(at));
    QApplication::sendEvent(&widget, &help);
    const QString tip = QToolTip::text() == none ? QString() : QToolTip::text();
    QToolTip::hideText();
    return Qt::mightBeRichText(tip) ? QTextDocumentFragment::fromHtml(tip).toPlainText().trimmed() : tip;
}

QStringList faultsIn(QWidget& root)
{
    constexpr qsizetype longestUnwrapped = 90;
    QStringList faults;
    for (QWidget* widget : root.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->window() != root.window())
            continue;
        const bool takesFocus =
            (widget->focusPolicy() & Qt::TabFocus) && !widget->focusProxy() && !isAnyOf<QTabBar>(widget);
        if ((takesFocus || isPainted(*widget)) && spokenNameOf(*widget).trimmed().isEmpty())
            faults += "no accessible name: " + whereIs(*widget);
        if (isEmptyWithoutHint(*widget))
            faults += "empty, with no hint: " + whereIs(*widget);
        if (widget->toolTip().size() > longestUnwrapped && !Qt::mightBeRichText(widget->toolTip()))
            faults += "a tooltip that does not wrap: " + whereIs(*widget);
        for (const auto& [place, shown] : placesToExplain(*widget)) {
            // A shortened label repeats itself in its tooltip, and the lab's headers add a basis and how to sort.
            const QString tip = tipAt(*widget, place).simplified().remove(QChar(0x200B));
            const QString rest = (!shown.isEmpty() && tip.startsWith(shown) ? tip.sliced(shown.size()) : tip).trimmed();
            static const QRegularExpression saysNothing(
                "^($|Click to sort|(reported|counted|estimated|simulated) [A-Z])");
            if (rest.contains(saysNothing) && (rest.isEmpty() || isAnyOf<QHeaderView>(widget->parentWidget())))
                faults += QString("no tooltip: %1 %2").arg(whereIs(*widget), shown);
        }
    }
    return faults;
}

} // namespace workset::testing
