#include "ui/present/figures_row.h"

#include "core/analysis/ledger.h"
#include "core/base/tr.h"

#include <QHelpEvent>
#include <QToolTip>

namespace workset {
namespace {

constexpr double wideFigures = 1100;

} // namespace

FourFigures fourFiguresOf(const StageSubject& subject)
{
    const CallFigures& figures = subject.snapshot.figures[subject.call];
    const Totals totals = totalsOf(subject.snapshot, subject.callsSoFar());
    FourFigures four{
        {{Tr::tr("In the window"), formatCount(figures.window), nameOf(figures.windowBasis), Term::Window},
         {Tr::tr("Admitted"), formatCount(totals.admitted), nameOf(totals.admittedBasis), Term::Admitted},
         {Tr::tr("Processed"), formatCount(totals.processed()), nameOf(totals.inputBasis), Term::Processed},
         {Tr::tr("Cost"), formatCost(totals.cost), totals.cost ? nameOf(totals.costBasis()) : Tr::tr("no price"),
          Term::Cost}}};
    for (size_t i = 1; totals.calls == 0 && i < four.size(); ++i) {
        four[i].value = "–";
        four[i].basis = Tr::tr("nothing sent yet");
    }
    return four;
}

FiguresRow::FiguresRow(QWidget* stage) : StagePart(stage, "stageFigures", Tr::tr("The four figures")) {}

void FiguresRow::setFigures(const FourFigures& figures)
{
    m_figures = figures;
    QStringList lines;
    for (const StageFigure& figure : figures)
        lines.append(figure.caption + " · " + figure.value + " · " + figure.basis);
    setAccessibleDescription(lines.join(u'\n'));
    update();
}

double FiguresRow::heightFor(double width)
{
    return width >= wideFigures ? 92 : 104;
}

void FiguresRow::paint(QPainter& painter) const
{
    const Theme& colours = theme();
    const QRectF room = paintCard(painter);
    const bool isWide = area().width() >= wideFigures;
    const double gap = isWide ? 40 : 20;
    const double pitch = (room.width() + gap) / double(m_figures.size());
    const double width = pitch - gap;
    double size = isWide ? 42 : 32;
    for (const StageFigure& figure : m_figures)
        size = std::min(size, std::floor(width * 32 / widthOf(figure.value, sizedFont(32, QFont::DemiBold))));

    double left = room.left();
    for (const StageFigure& figure : m_figures) {
        if (left > room.left())
            painter.fillRect(QRectF(left - gap / 2, room.top() + 2, 1, room.height() - 4), colours.hairline);
        const QRectF caption(left, room.top() - 3, width + gap / 2 - 2, 26);
        const QRectF value(left, caption.bottom(), width + 2, isWide ? 48 : 36);
        paintText(painter, caption, figure.caption, sizedFont(isWide ? stage_type::body - 1 : stage_type::small + 1),
                  colours.text);
        paintText(painter, value, figure.value, sizedFont(size, QFont::DemiBold), colours.text);
        paintText(painter, isWide ? QRectF(left, caption.top() + 1, width, 26) : caption.translated(0, 60),
                  figure.basis, sizedFont(stage_type::small), colours.muted, isWide ? Qt::AlignRight : Qt::AlignLeft);
        left += pitch;
    }
}

bool FiguresRow::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return StagePart::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const StageFigure& figure = m_figures[size_t(std::clamp(help->x() * 4 / width(), 0, 3))];
    QToolTip::showText(help->globalPos(), tipOn(figure.term), this);
    return true;
}

} // namespace workset
