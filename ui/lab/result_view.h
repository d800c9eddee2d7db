#pragma once

#include "core/lab/lab_result.h"
#include "ui/kit/wrapped_label.h"

#include <QBoxLayout>

namespace workset {

class ChartView;
class LabTableView;
class MapsView;

/// The verdict, warnings, charts, tables, maps and caveats. Its widgets last from one result to the next, so a partial
/// result or a moved slider keeps the scroll position, the sorting and the focus.
class ResultView : public QWidget {
    Q_OBJECT
public:
    /// It takes `liveControls`, which may be null.
    explicit ResultView(QWidget* liveControls);

    void setResult(const LabResult& result);

signals:
    void traceRequested(const QString& path);
    void failed(const QString& message);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Makes or deletes views until there are `count`.
    template <class View>
    void provide(std::vector<View*>& views, size_t count);
    void arrangeCharts();

    WrappedLabel* m_verdict;
    WrappedLabel* m_warnings;
    WrappedLabel* m_caveats;
    QGridLayout* m_chartGrid;
    QVBoxLayout* m_tableColumn;
    MapsView* m_maps;
    std::vector<ChartView*> m_charts;
    std::vector<LabTableView*> m_tables;
};

} // namespace workset
