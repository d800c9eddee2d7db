#pragma once

#include "core/base/result.h"
#include "ui/lab/chart_drawing.h"

namespace workset {

/// Whether it ends in .png or .svg.
Result<> checkChartName(const QString& path);
/// In the present theme, shaped for a slide.
Result<> saveChart(const ChartSource& source, const QString& path);

} // namespace workset
