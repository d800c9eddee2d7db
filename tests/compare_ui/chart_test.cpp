#include "core/base/text.h"
#include "tests/support/testing.h"
#include "ui/lab/chart_file.h"
#include "ui/lab/chart_view.h"

#include <QSignalSpy>
#include <QXmlStreamReader>

using namespace workset;
using namespace workset::testing;

class ChartTest : public QObject {
    Q_OBJECT

    static QString ticksOf(const std::vector<double>& values, LabUnit unit, bool isLogarithmic = false)
    {
        const ChartScale scale(values, {.unit = unit, .isLogarithmic = isLogarithmic}, ChartScale::FromZero, 6);
        QStringList labels;
        for (const double tick : scale.ticks())
            labels.append(scale.labelOf(tick));
        return labels.join(u' ');
    }

    /// The lines all end in one place.
    static ChartSource crowded(int count)
    {
        LabChart chart{"<b>A & B</b>",
                       LabChart::Lines,
                       {"files", "Files", LabUnit::Count, {}, true},
                       {"cost", "Cost", LabUnit::Dollars, Basis::Simulated}};
        for (int i = 0; i < count; ++i)
            chart.series.push_back(
                {QString("s%1").arg(i), {{10, 1.0 + i, QString("t%1").arg(i)}, {100, 2, "end"}, {0, 1}}});
        return {LabResult{.model = "m<1>", .profile = "p", .charts = {chart}}, 0};
    }

private slots:
    void ticksAreRoundAndCoverTheValues()
    {
        QCOMPARE(ticksOf({300, 2400}, LabUnit::Tokens), "0 500 1k 1.5k 2k 2.5k");
        QCOMPARE(ticksOf({0.07, 0.3}, LabUnit::Dollars), "$0 $0.05 $0.10 $0.15 $0.20 $0.25 $0.30");
        QCOMPARE(ticksOf({1, 2}, LabUnit::Count), "0 1 2");
        QCOMPARE(ticksOf({-15, 30}, LabUnit::Percent), "−20% −10% 0% 10% 20% 30%");
        QCOMPARE(ticksOf({0}, LabUnit::Percent), "0% 20% 40% 60% 80% 100%");
        QCOMPARE(ticksOf({10, 10000}, LabUnit::Count, true), "10 100 1,000 10,000");
        QCOMPARE(ticksOf({3, 4}, LabUnit::Count, true), "2 5");
        QCOMPARE(ticksOf({5}, LabUnit::Count, true), "5 10");
    }

    void nineteenSeriesEachHaveTheirOwnLabel()
    {
        const ChartSource source = crowded(19);
        const QSize size(600, ChartDrawing::heightFor(source.chart, 13));
        const ChartDrawing drawing(source, size, 13);
        QHash<int, int> pixels;
        for (int y = 0; y < size.height(); ++y) {
            if (const auto place = drawing.placeAt({size.width() - 20.0, double(y)}); place && place->point < 0)
                ++pixels[place->series];
        }
        QCOMPARE(pixels.size(), 19);
        QVERIFY(std::ranges::min(pixels.values()) >= 13);
    }

    void theMouseAndTheKeysReachEveryTrace()
    {
        ChartView view;
        view.setSource(crowded(3));
        view.resize(600, view.height());
        const QSignalSpy opened(&view, &ChartView::traceRequested);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Down, Qt::Key_Return, Qt::Key_Right, Qt::Key_Return})
            QTest::keyClick(&view, key);
        QTest::mouseClick(&view, Qt::LeftButton, {}, view.pointOf({2, 0}));
        QTest::mouseClick(&view, Qt::LeftButton, {}, {3, 3});
        QCOMPARE(QList<QVariantList>(opened), (QList<QVariantList>{{"t1"}, {"end"}, {"t2"}}));
        VERIFY_CONTAINS(view.accessibleDescription(), "Cost: $3.00, simulated");
    }

    void aSavedChartNamesItsModelProfileAndBasis()
    {
        const ScratchFolder folder;
        VERIFY_OK(saveChart(crowded(2), folder.path("c.svg")));
        QXmlStreamReader xml(must(readText(folder.path("c.svg"))));
        QString text;
        while (!xml.atEnd())
            text += xml.readNext() == QXmlStreamReader::Characters ? xml.text().toString() : QString();
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        for (const QString& part :
             QStringList{"<b>A & B</b>", "Model: m<1>. Profile: p.", "Cost · simulated", "2 points off"})
            VERIFY_CONTAINS(text, part);
        VERIFY_OK(saveChart(crowded(2), folder.path("c.PNG")));
        QCOMPARE(QImage(folder.path("c.PNG")).size(), QSize(1920, 1080));
        VERIFY_CONTAINS(errorOf(saveChart(crowded(2), folder.path("c.pdf"))), ".png or .svg");
    }
};

WORKSET_TEST(ChartTest)
#include "chart_test.moc"
