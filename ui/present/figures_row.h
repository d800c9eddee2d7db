#pragma once

#include "ui/kit/glossary.h"
#include "ui/present/sheet.h"
#include "ui/present/stage_part.h"

#include <array>

namespace workset {

struct StageFigure {
    QString caption;
    QString value;
    QString basis;
    Term term = Term::Window;
};
using FourFigures = std::array<StageFigure, 4>;
/// Window, admitted, processed and cost, up to the subject's call.
FourFigures fourFiguresOf(const StageSubject& subject);

class FiguresRow : public StagePart {
    Q_OBJECT
public:
    explicit FiguresRow(QWidget* stage);

    void setFigures(const FourFigures& figures);
    /// A narrow row puts each basis on a line of its own.
    static double heightFor(double width);

protected:
    void paint(QPainter& painter) const override;
    bool event(QEvent* event) override;

private:
    FourFigures m_figures;
};

} // namespace workset
