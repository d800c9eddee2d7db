#include "ui/lessons/option_button.h"

#include "core/base/tr.h"
#include "ui/lessons/large_type.h"
#include "ui/lessons/prose_view.h"

namespace workset {
namespace {

// In ems.
constexpr double optionPadding = 0.36;
constexpr double optionTextStart = 2.2;

} // namespace

OptionButton::OptionButton(QWidget* parent, int index) : QAbstractButton(parent), m_index(index)
{
    setObjectName(QString("option%1").arg(index + 1));
    setCheckable(true);
    setAttribute(Qt::WA_Hover);
}

void OptionButton::setPage(const LessonPage& page)
{
    m_option = page.options[size_t(m_index)];
    setChecked(page.chosen == m_index);
    m_isWrong = page.isRevealed && !page.isDecision && isChecked() && !m_option.isRight;
    setEnabled(!page.isRevealed);
    setCursor(page.isRevealed ? Qt::ArrowCursor : Qt::PointingHandCursor);
    setToolTip(m_option.measurement ? explainMeasurement(*m_option.measurement) : QString());
    setAccessibleName(Tr::tr("Option %1: %2").arg(QString::number(m_index + 1), m_option.text));
    QStringList outcome{m_option.isRight ? Tr::tr("Right") : m_isWrong ? Tr::tr("Wrong") : QString(), figure()};
    outcome.removeAll(QString());
    setAccessibleDescription(outcome.join(" · "));
    update();
}

int OptionButton::heightForWidth(int width) const
{
    const double text = wrappedHeight(m_option.text, sizedFont(em()), textWidth(width));
    return qCeil(std::max(text, 1.32 * em()) + 2 * optionPadding * em());
}

void OptionButton::paintEvent(QPaintEvent*)
{
    const Theme& colours = theme();
    const double unit = em();
    const bool isMarked = m_option.isRight || isChecked();
    const QColor ink = m_option.isRight ? colours.good : m_isWrong ? colours.bad : colours.accent;
    const bool isPointedAt = isEnabled() && (underMouse() || hasFocus());
    QPainter painter(this);
    fillRounded(painter, rect(), 0.45 * unit, isMarked ? colours.tint(ink) : colours.surface,
                isMarked || isPointedAt ? ink : colours.tint(colours.muted, 0.35));
    if (hasFocus())
        fillRounded(painter, rect().adjusted(1, 1, -1, -1), 0.4 * unit, Qt::transparent, ink);

    QRectF cap(0, 0, 1.3 * unit, 1.3 * unit);
    cap.moveCenter({1.1 * unit, height() / 2.0});
    if (m_option.isRight || m_isWrong)
        paintBadge(painter, cap.center(), cap.width() / 2, m_isWrong ? Badge::Cross : Badge::Tick);
    else
        paintKeyCap(painter, cap, QString::number(m_index + 1), isChecked());
    const QColor text = isEnabled() || isMarked ? colours.text : colours.muted;
    paintWrapped(painter, QRectF(optionTextStart * unit, optionPadding * unit, textWidth(width()), height()),
                 m_option.text, sizedFont(unit), text);
    paintText(painter, QRectF(rect()).adjusted(0, 0, -0.6 * unit, 0), figure(), sizedFont(unit, QFont::DemiBold), text,
              Qt::AlignRight);
}

QString OptionButton::figure() const
{
    return m_option.measurement && m_option.measurement->number ? m_option.measurement->text : QString();
}

double OptionButton::textWidth(int width) const
{
    const double taken = figure().isEmpty() ? 0 : widthOf(figure(), sizedFont(em(), QFont::DemiBold)) + 0.5 * em();
    return std::max(em(), width - (optionTextStart + 0.6) * em() - taken);
}

} // namespace workset
