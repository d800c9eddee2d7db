#include "ui/kit/flat_style.h"

#include "ui/kit/marks.h"

#include <QAbstractButton>
#include <QStyleOption>

namespace workset {
namespace {

constexpr double controlRadius = 6;

bool isAccented(const QStyleOption* option)
{
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    return button && (button->features & QStyleOptionButton::DefaultButton) && (option->state & QStyle::State_Enabled);
}

void paintControl(const QStyleOption* option, QPainter& painter, bool isButton)
{
    const Theme& colours = theme();
    const QStyle::State state = option->state;
    const bool isHovered = isButton && (state & QStyle::State_MouseOver) && (state & QStyle::State_Enabled);
    const bool showsFocus =
        (state & QStyle::State_HasFocus) && (!isButton || (state & QStyle::State_KeyboardFocusChange));
    const bool isPressed = isButton && (state & (QStyle::State_Sunken | QStyle::State_On));
    if (isAccented(option)) {
        fillRounded(painter, option->rect, controlRadius,
                    colours.tint(colours.accent, isPressed   ? 0.78
                                                 : isHovered ? 0.9
                                                             : 1),
                    showsFocus ? colours.text : QColor());
    } else {
        fillRounded(painter, option->rect, controlRadius,
                    colours.tint(colours.muted, isPressed   ? 0.16
                                                : isHovered ? 0.07
                                                            : 0),
                    showsFocus ? colours.accent : colours.hairline);
    }
}

/// A second line, such as a column's basis, is quieter than the first.
void paintHeaderLabel(const QStyleOptionHeader& header, QPainter& painter)
{
    const QStringList lines = header.text.split(u'\n');
    QRectF rect = header.rect;
    rect.setHeight(rect.height() / double(lines.size()));
    paintText(painter, rect, lines.first(), smallFont(QFont::Medium), lines.size() > 1 ? theme().text : theme().muted,
              header.textAlignment);
    paintText(painter, rect.translated(0, rect.height()), lines.value(1), smallFont(), theme().muted,
              header.textAlignment);
}

void paintScrollBar(const QStyle& style, const QStyleOptionComplex* option, QPainter& painter, const QWidget* widget)
{
    painter.fillRect(option->rect, theme().surface);
    const QRect handle = style.subControlRect(QStyle::CC_ScrollBar, option, QStyle::SC_ScrollBarSlider, widget);
    const bool isActive = option->state & (QStyle::State_MouseOver | QStyle::State_Sunken);
    fillRounded(painter, handle.adjusted(2, 2, -2, -2), 3, theme().tint(theme().muted, isActive ? 0.65 : 0.35));
}

void paintSlider(const QStyle& style, const QStyleOptionComplex* option, QPainter& painter, const QWidget* widget)
{
    const QPointF knob =
        QRectF(style.subControlRect(QStyle::CC_Slider, option, QStyle::SC_SliderHandle, widget)).center();
    const QRectF track(option->rect.left() + 2, knob.y() - 1.5, option->rect.width() - 4, 3);
    fillRounded(painter, track, 1.5, theme().tint(theme().muted, 0.35));
    fillRounded(painter, QRectF(track.topLeft(), QPointF(knob.x(), track.bottom())), 1.5, theme().accent);
    fillRounded(painter, QRectF(knob - QPointF(6, 6), QSizeF(12, 12)), 6, theme().accent,
                option->state & QStyle::State_HasFocus ? theme().text : QColor());
}

} // namespace

FlatStyle::FlatStyle() : QProxyStyle("Fusion") {}

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    switch (element) {
    case PE_PanelButtonCommand: return paintControl(option, *painter, true);
    case PE_PanelLineEdit:
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option); frame && frame->lineWidth > 0)
            paintControl(option, *painter, false);
        return;
    case PE_IndicatorArrowDown: return paintChevron(*painter, QRectF(option->rect).center(), true);
    case PE_IndicatorBranch:
        if (option->state & State_Children)
            paintChevron(*painter, QRectF(option->rect).center(), option->state & State_Open);
        return;
    case PE_IndicatorCheckBox:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        return fillRounded(*painter, option->rect, 2, Qt::transparent, theme().muted);
    case PE_IndicatorRadioButton:
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        return fillRounded(*painter, option->rect, option->rect.height() / 2.0, Qt::transparent, theme().muted);
    case PE_Frame:
        return fillRounded(*painter, option->rect, 0, Qt::transparent,
                           option->state & State_HasFocus ? theme().accent : theme().hairline);
    case PE_PanelScrollAreaCorner: return painter->fillRect(option->rect, theme().surface);
    case PE_FrameFocusRect:
        // Push buttons, tabs and lists show their focus themselves.
        if (const auto* button = qobject_cast<const QAbstractButton*>(widget);
            button && !button->inherits("QPushButton") && (option->state & State_KeyboardFocusChange))
            paintFocusRing(*painter, option->rect, 3);
        return;
    case PE_FrameStatusBarItem:
    case PE_FrameTabBarBase:
    case PE_IndicatorDockWidgetResizeHandle:
    case PE_PanelItemViewRow: return;
    default: QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    switch (element) {
    case CE_PushButtonLabel:
        if (isAccented(option)) {
            QStyleOptionButton accented = *qstyleoption_cast<const QStyleOptionButton*>(option);
            accented.palette.setColor(QPalette::ButtonText, theme().onAccent);
            return QProxyStyle::drawControl(element, &accented, painter, widget);
        }
        break;
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        painter->fillRect(option->rect, theme().surface);
        return painter->fillRect(option->rect.adjusted(0, option->rect.height() - 1, 0, 0), theme().hairline);
    case CE_HeaderLabel:
        if (const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option))
            paintHeaderLabel(*header, *painter);
        return;
    case CE_TabBarTabShape:
        if (option->state & State_Selected)
            fillRounded(*painter, option->rect.adjusted(0, 3, -2, -1), controlRadius, theme().surface,
                        option->state & State_HasFocus ? theme().accent : theme().hairline);
        return;
    case CE_ProgressBarGroove: return painter->fillRect(option->rect, theme().tint(theme().accent, 0.2));
    case CE_ProgressBarContents:
        if (const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
            bar && bar->maximum > bar->minimum) {
            QRectF done = option->rect;
            done.setWidth(done.width() * std::max(0, bar->progress - bar->minimum) / (bar->maximum - bar->minimum));
            return painter->fillRect(done, theme().accent);
        }
        break;
    case CE_ToolBar:
    case CE_MenuBarEmptyArea: return painter->fillRect(option->rect, theme().surface);
    case CE_MenuBarItem:
        if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option)) {
            painter->fillRect(option->rect,
                              option->state & State_Selected ? theme().tint(theme().accent) : theme().surface);
            drawItemText(painter, option->rect, Qt::AlignCenter | Qt::TextHideMnemonic, option->palette, true,
                         item->text, QPalette::Text);
        }
        return;
    default: break;
    }
    QProxyStyle::drawControl(element, option, painter, widget);
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const
{
    switch (control) {
    case CC_ScrollBar: return paintScrollBar(*this, option, *painter, widget);
    case CC_Slider: return paintSlider(*this, option, *painter, widget);
    case CC_SpinBox: return paintControl(option, *painter, false);
    case CC_ComboBox:
        paintControl(option, *painter, false);
        return paintChevron(*painter, QRectF(subControlRect(control, option, SC_ComboBoxArrow, widget)).center(), true);
    default: QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_ScrollBarExtent: return 10;
    case PM_DockWidgetSeparatorExtent: return 8;
    case PM_MenuButtonIndicator: return 16;
    case PM_ButtonShiftHorizontal:
    case PM_ButtonShiftVertical:
    case PM_TabBarTabShiftVertical:
    case PM_ToolBarFrameWidth:
    case PM_ToolBarItemMargin: return 0;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* result) const
{
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_ComboBox_Popup: return 0;
    default: return QProxyStyle::styleHint(hint, option, widget, result);
    }
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                                  const QWidget* widget) const
{
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    const int height = option ? option->fontMetrics.height() + 12 : usual.height();
    switch (type) {
    case CT_PushButton: return {size.width() + 24, height};
    case CT_LineEdit:
    case CT_SpinBox:
    case CT_ComboBox: return {usual.width() + 8, height};
    default: return usual;
    }
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const
{
    const QRect usual = QProxyStyle::subElementRect(element, option, widget);
    return element == SE_LineEditContents ? usual.adjusted(4, 0, -2, 0) : usual;
}

} // namespace workset
