#include "ui/lab/result_view.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/lab/lab_text.h"
#include "ui/lab/chart_view.h"
#include "ui/lab/maps_view.h"
#include "ui/lab/table_view.h"

namespace workset {
namespace {

void showLines(QLabel* label, QStringList lines)
{
    lines.removeAll(QString());
    label->setText(lines.join(u'\n'));
    label->setVisible(!lines.isEmpty());
}

QStringList warningLines(const QStringList& warnings)
{
    constexpr qsizetype mostShown = 4;
    QStringList lines;
    for (const QString& warning : warnings.mid(0, mostShown))
        lines.append(Tr::tr("Warning: %1").arg(oneLine(warning, 400)));
    if (warnings.size() > mostShown)
        lines.append(Tr::tr("The saved JSON has %Ln more warning(s).", nullptr, int(warnings.size() - mostShown)));
    return lines;
}

QFont verdictFont()
{
    QFont font = strongFont();
    font.setPointSizeF(font.pointSizeF() * 1.12);
    font.setWeight(QFont::Medium);
    return font;
}

} // namespace

ResultView::ResultView(QWidget* liveControls)
    : m_verdict(new WrappedLabel({}, verdictFont())), m_warnings(new WrappedLabel({}, smallFont(), &Theme::bad)),
      m_caveats(new WrappedLabel({}, smallFont(), &Theme::muted)), m_chartGrid(new QGridLayout),
      m_tableColumn(new QVBoxLayout), m_maps(new MapsView)
{
    m_verdict->setObjectName("verdict");
    m_warnings->setObjectName("warnings");
    m_caveats->setObjectName("caveats");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    // Above the verdict, whose changing length would move a slider from under the pointer.
    if (liveControls) {
        layout->addWidget(liveControls);
        liveControls->show();
    }
    layout->addWidget(m_verdict);
    layout->addWidget(m_warnings);
    layout->addLayout(m_chartGrid);
    layout->addLayout(m_tableColumn);
    layout->addWidget(m_maps);
    layout->addWidget(m_caveats);
    connect(m_maps, &MapsView::traceRequested, this, &ResultView::traceRequested);
}

template <class View>
void ResultView::provide(std::vector<View*>& views, size_t count)
{
    for (; views.size() > count; views.pop_back())
        delete views.back();
    while (views.size() < count) {
        views.push_back(new View);
        connect(views.back(), &View::traceRequested, this, &ResultView::traceRequested);
        connect(views.back(), &View::failed, this, &ResultView::failed);
    }
}

void ResultView::setResult(const LabResult& result)
{
    showLines(m_verdict, {result.verdict});
    showLines(m_warnings, warningLines(result.warnings));
    showLines(m_caveats, QStringList(describeOrigin(result)) + result.caveats);
    provide(m_charts, result.charts.size());
    for (size_t i = 0; i < m_charts.size(); ++i)
        m_charts[i]->setSource({result, i});
    arrangeCharts();
    provide(m_tables, result.tables.size());
    for (size_t i = 0; i < m_tables.size(); ++i) {
        if (m_tableColumn->indexOf(m_tables[i]) < 0)
            m_tableColumn->addWidget(m_tables[i]);
        m_tables[i]->setTable(result.tables[i]);
        m_tables[i]->setVisible(!result.tables[i].rows.empty());
    }
    // Maps and their table are what is compared, and a chart only sums them up.
    if (auto* column = static_cast<QVBoxLayout*>(layout());
        !result.maps.empty() && column->indexOf(m_chartGrid) < column->indexOf(m_maps)) {
        column->removeItem(m_chartGrid);
        column->insertLayout(column->indexOf(m_caveats), m_chartGrid);
    }
    m_maps->setMaps(result.maps);
    m_maps->setVisible(!result.maps.empty());
}

void ResultView::resizeEvent(QResizeEvent*)
{
    arrangeCharts();
}

void ResultView::arrangeCharts()
{
    const int count = int(m_charts.size());
    const bool isWide = width() > 80 * fontInfo().pixelSize();
    // Where they go in pairs and one is left over, the first has a row to itself.
    const int alone = isWide ? count % 2 : count;
    for (int i = 0; i < count; ++i) {
        m_chartGrid->removeWidget(m_charts[size_t(i)]);
        if (i < alone)
            m_chartGrid->addWidget(m_charts[size_t(i)], i, 0, 1, 2);
        else
            m_chartGrid->addWidget(m_charts[size_t(i)], alone + (i - alone) / 2, (i - alone) % 2, Qt::AlignTop);
    }
}

} // namespace workset
