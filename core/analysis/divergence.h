#pragma once

#include "core/analysis/figures.h"

#include <span>

namespace workset {

/// The first divergence, or the next one after `past`. What a log leaves out is not compared.
std::optional<Divergence> findDivergence(const Trace& trace, std::span<const Slot> before, std::span<const Slot> after,
                                         const Divergence* past = nullptr);

SpanLook lookOf(const Trace& trace, const Divergence& divergence);

/// The text around a divergence: what the two blocks share just before it, and how each goes on.
struct Difference {
    QString common;
    QString before;
    QString after;
};
Difference differenceAt(const Trace& trace, const Divergence& divergence);

} // namespace workset
