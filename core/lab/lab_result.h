#pragma once

#include "core/analysis/figures.h"
#include "core/base/units.h"

#include <QStringList>

#include <variant>
#include <vector>

namespace workset {

/// A percentage runs from 0 to 100. A `Number` may have decimals. An `Ordinal` names a call or a line, so its digits
/// are not grouped.
enum class LabUnit : quint8 { Text, Count, Tokens, Dollars, Percent, Milliseconds, Number, Ordinal };
constexpr auto keysOf(LabUnit)
{
    return keyList("text", "count", "tokens", "usd", "percent", "ms", "number", "ordinal");
}

/// A table's column or a chart's axis.
struct Quantity {
    /// Its name in JSON and CSV.
    QString key;
    QString title;
    LabUnit unit = LabUnit::Count;
    /// Empty for what was set, not measured.
    std::optional<Basis> basis;
    bool isLogarithmic = false;
    /// A difference, shown with its sign.
    bool isSigned = false;

    bool operator==(const Quantity&) const = default;
};

struct LabTable {
    using Cell = std::variant<std::monostate, double, QString>;
    struct Row {
        std::vector<Cell> cells;
        /// The trace file behind it.
        QString trace;
        /// The columns in which it did best.
        std::vector<int> wins;

        bool operator==(const Row&) const = default;
    };

    /// Its name in JSON.
    QString key;
    QString title;
    std::vector<Quantity> columns;
    std::vector<Row> rows;

    bool operator==(const LabTable&) const = default;
};

/// Empty for what is unknown.
template <class Number>
LabTable::Cell cellOf(const std::optional<Number>& value)
{
    return value ? LabTable::Cell(double(*value)) : LabTable::Cell();
}

struct LabChart {
    enum Form : quint8 { Lines, Scatter };
    struct Point {
        double x = 0;
        double y = 0;
        /// The trace file that a click opens.
        QString trace;
        /// The 95% interval of y.
        std::optional<std::pair<double, double>> interval;
        /// More for its tooltip.
        QString note;
    };
    struct Series {
        QString name;
        std::vector<Point> points;
        /// For a baseline or a projection.
        bool isDashed = false;
    };
    /// A labelled place on the x axis, such as a crossover.
    struct Mark {
        double x = 0;
        QString label;
    };

    QString title;
    Form form = Lines;
    Quantity x;
    Quantity y;
    std::vector<Series> series;
    std::vector<Mark> marks;
};

/// A run whose context map is part of the result.
struct LabMap {
    QString name;
    Snapshot snapshot;
    /// The file that a click opens.
    QString trace;
    bool isMoving = false;
};

/// What any experiment gives, and all that the window and the command line need to show it.
struct LabResult {
    QString model;
    QString profile;
    /// What came out, in a sentence or two.
    QString verdict;
    std::vector<LabChart> charts;
    /// The main one first. A row has a cell for each column.
    std::vector<LabTable> tables;
    /// What the experiment holds fixed, or cannot show.
    QStringList caveats;
    QStringList warnings;
    /// False if it was cancelled or the cap was reached.
    bool isComplete = true;
    /// Drawn side by side, on one scale.
    std::vector<LabMap> maps;
};

} // namespace workset
