#include "ui/lab/chart_file.h"

#include "core/base/tr.h"

namespace workset {

Result<> checkChartName(const QString& path)
{
    if (path.endsWith(".png", Qt::CaseInsensitive) || path.endsWith(".svg", Qt::CaseInsensitive))
        return {};
    return Error{Tr::tr("A chart is saved as .png or .svg, and “%1” is neither.").arg(path)};
}

Result<> saveChart(const LabChart&, const QString&, const QString&)
{
    return Error{"Not built yet."};
}

} // namespace workset
