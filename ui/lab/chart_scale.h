#pragma once

#include "core/lab/lab_result.h"

namespace workset {

/// An axis: its range, and round values to label.
class ChartScale {
public:
    /// An axis of amounts starts at zero and ends on a tick. Any other hugs its values.
    enum Span : quint8 { FromZero, Tight };

    ChartScale() = default;
    /// `values` are those that it `canShow`.
    ChartScale(const std::vector<double>& values, const Quantity& quantity, Span span, int mostTicks);

    static bool canShow(double value, const Quantity& quantity);
    /// From 0 at one end to 1 at the other.
    double shareOf(double value) const;
    const std::vector<double>& ticks() const { return m_ticks; }
    /// Short, and never rounded: "2.5k", "$0.002".
    QString labelOf(double tick) const;

private:
    void layOutLinear(Span span, int mostTicks);
    void layOutLogarithmic(Span span, int mostTicks);

    Quantity m_quantity;
    double m_low = 0;
    double m_high = 1;
    std::vector<double> m_ticks;
};

/// The least of 1, 2, 5, 10, 20 and so on, at any power of ten, that is no less than `least`.
double roundStepAbove(double least);

} // namespace workset
