#pragma once

#include "core/base/result.h"
#include "core/lab/lab_result.h"
#include "ui/kit/theme.h"

namespace workset {

/// Whether it ends in .png or .svg.
Result<> checkChartName(const QString& path);
/// In the present theme, shaped for a slide. `origin` names the model and the profile.
Result<> saveChart(const LabChart& chart, const QString& origin, const QString& path);

} // namespace workset
