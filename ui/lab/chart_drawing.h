#pragma once

#include "ui/kit/painting.h"
#include "ui/lab/chart_scale.h"

namespace workset {

/// A chart with what it needs from the rest of its result.
struct ChartSource {
    ChartSource() = default;
    ChartSource(const LabResult& result, size_t index);

    /// A dashed series named “eager, refreshed” is a variant of “eager”, and shares its colour and shape.
    static QString familyOf(const LabChart::Series& series);

    LabChart chart;
    /// The model and the profile.
    QString origin;
    /// The families of all the result's series. One's place gives its colour and shape in every chart.
    QStringList seriesNames;
};

/// A chart laid out in a rectangle, for the window and for files alike.
class ChartDrawing {
public:
    /// A point, or with a negative `point` a whole series.
    struct Place {
        int series = 0;
        int point = -1;

        bool operator==(const Place&) const = default;
    };

    /// Everything is sized by `em`, the text's height in pixels. `source` must outlive it.
    ChartDrawing(const ChartSource& source, QSizeF size, int em);
    /// The least that gives each series a line of its own in the key.
    static int heightFor(const LabChart& chart, int em);

    /// The other series recede behind the one in focus.
    void paint(QPainter& painter, const std::optional<Place>& focus = {}) const;
    /// Empty for a point that the axes cannot show.
    std::optional<QPointF> positionOf(Place place) const;
    std::optional<Place> placeAt(QPointF position) const;

private:
    struct Label {
        int series = 0;
        QRectF rect;
        /// The end of its line, if it stands in the key beside that.
        std::optional<QPointF> anchor;
        bool isInKey = false;
    };

    QFont fontOf(double scale, QFont::Weight weight = QFont::Normal) const;
    double widthOf(const QString& text, double scale = 1) const;
    double xOf(double value) const;
    double yOf(double value) const;
    QPolygonF lineOf(int series) const;
    void layOutPlot(double keyWidth);
    /// Names the lone points that have room beside them.
    void labelPoints();
    /// Names the other series.
    void labelInKey();

    void paintFrame(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;
    void paintIntervals(QPainter& painter, int series, const QColor& colour) const;
    void paintSeries(QPainter& painter, int series, bool recedes) const;
    void paintMarker(QPainter& painter, QPointF centre, int series, double radius) const;
    int lookOf(int series) const;
    QColor colourOf(int series) const;

    const ChartSource& m_source;
    const LabChart& m_chart;
    double m_em;
    QRectF m_page;
    QRectF m_plot;
    ChartScale m_x;
    ChartScale m_y;
    std::vector<Label> m_labels;
    int m_hiddenPoints = 0;
};

} // namespace workset
