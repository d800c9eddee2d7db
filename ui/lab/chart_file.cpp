#include "ui/lab/chart_file.h"

#include "core/base/tr.h"
#include "core/base/user_files.h"

#include <QBuffer>
#include <QSvgGenerator>

namespace workset {

Result<> checkChartName(const QString& path)
{
    if (path.endsWith(".png", Qt::CaseInsensitive) || path.endsWith(".svg", Qt::CaseInsensitive))
        return {};
    return Error{Tr::tr("A chart is saved as .png or .svg, and “%1” is neither.").arg(path)};
}

Result<> saveChart(const ChartSource& source, const QString& path)
{
    if (const Result<> named = checkChartName(path); !named)
        return named;
    constexpr int em = 16;
    const QSize size(960, std::max(540, ChartDrawing::heightFor(source.chart, em)));
    const auto drawOn = [&](QPaintDevice& device) {
        QPainter painter(&device);
        painter.fillRect(QRect({}, size), theme().surface);
        ChartDrawing(source, size, em).paint(painter);
    };
    QBuffer bytes;
    if (path.endsWith(".svg", Qt::CaseInsensitive)) {
        QSvgGenerator svg;
        svg.setOutputDevice(&bytes);
        svg.setSize(size);
        svg.setViewBox(QRect({}, size));
        // Qt 6.4 writes a title unescaped and later versions escape it, so it gets none of the chart's own text.
        svg.setTitle("Workset");
        svg.setDescription(Tr::tr("A chart from the lab"));
        drawOn(svg);
        // Qt escapes markup in a label, but not the control characters that XML forbids.
        std::ranges::replace_if(
            bytes.buffer(), [](char c) { return uchar(c) < ' ' && c != '\n'; }, ' ');
    } else {
        QImage image(size * 2, QImage::Format_RGB32);
        image.setDevicePixelRatio(2);
        drawOn(image);
        image.save(&bytes, "PNG");
    }
    return writeFile(path, bytes.data());
}

} // namespace workset
