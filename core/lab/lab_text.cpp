#include "core/lab/lab_text.h"

#include "core/agent/seats.h"
#include "core/base/cell_text.h"
#include "core/base/tr.h"

#include <QLocale>

#include <cmath>

namespace workset {
namespace {

QString withDecimals(double value, int most)
{
    const double scale = std::pow(10, most);
    return QLocale().toString(std::round(value * scale) / scale, 'f', QLocale::FloatingPointShortest);
}

QString formatMagnitude(double value, LabUnit unit)
{
    switch (unit) {
    case LabUnit::Dollars: return formatCost(value);
    case LabUnit::Milliseconds: return formatDuration(std::llround(value));
    case LabUnit::Tokens: return formatCount(std::llround(value));
    case LabUnit::Ordinal: return QString::number(std::llround(value));
    case LabUnit::Count: return withDecimals(value, value < 100 ? 1 : 0);
    case LabUnit::Percent:
        if ((value > 0 && value < 0.05) || (value >= 99.95 && value < 100))
            return value < 1 ? QStringLiteral("<0.1%") : QStringLiteral(">99.9%");
        return QLocale().toString(value, 'f', 1) + u'%';
    case LabUnit::Number:
    case LabUnit::Text: break;
    }
    return withDecimals(value, value < 0.1 ? 5 : 2);
}

std::optional<double> finiteIn(const LabTable::Cell& cell)
{
    const double* number = std::get_if<double>(&cell);
    return number && std::isfinite(*number) ? std::optional(*number) : std::nullopt;
}

Json cellJson(const LabTable::Cell& cell)
{
    if (const std::optional<double> number = finiteIn(cell))
        return *number == std::round(*number) && std::abs(*number) < 1e15 ? Json(qint64(*number)) : Json(*number);
    const QString* text = std::get_if<QString>(&cell);
    return text ? Json(*text) : Json();
}

QString csvCell(const LabTable::Cell& cell)
{
    if (const std::optional<double> number = finiteIn(cell))
        return QString::number(*number, 'g', 12);
    const QString* text = std::get_if<QString>(&cell);
    return text ? csvField(*text) : QString();
}

} // namespace

QString formatQuantity(double value, const Quantity& quantity)
{
    if (!std::isfinite(value))
        return QStringLiteral("–");
    const QString magnitude = formatMagnitude(std::abs(value), quantity.unit);
    return value < 0 ? u'−' + magnitude : value > 0 && quantity.isSigned ? u'+' + magnitude : magnitude;
}

QString formatCell(const LabTable::Cell& cell, const Quantity& column)
{
    const QString* text = std::get_if<QString>(&cell);
    return text ? *text : formatQuantity(finiteIn(cell).value_or(NAN), column);
}

QString describeOrigin(const LabResult& result)
{
    if (result.model.isEmpty() && result.profile.isEmpty())
        return {};
    const bool isExplorer = result.model == QLatin1String(ModelChoice::explorer);
    return Tr::tr("Model: %1. Profile: %2.")
        .arg(isExplorer ? Tr::tr("offline explorer (a heuristic, not an LLM)") : result.model, result.profile);
}

Json labJson(const LabResult& result)
{
    Json json = Json::object({{"model", result.model},
                              {"profile", result.profile},
                              {"verdict", result.verdict},
                              {"complete", result.isComplete}});
    Json columns = Json::object();
    for (const LabTable& table : result.tables) {
        Json described = Json::object();
        for (const Quantity& column : table.columns) {
            described.set(column.key.toStdString(),
                          Json::object({{"unit", keyOf(column.unit)},
                                        {"basis", column.basis ? Json(keyOf(*column.basis)) : Json()}}));
        }
        columns.set(table.key.toStdString(), described);
        Json rows = Json::array();
        for (const LabTable::Row& row : table.rows) {
            Json cells = Json::object();
            for (size_t i = 0; i < std::min(table.columns.size(), row.cells.size()); ++i)
                cells.set(table.columns[i].key.toStdString(), cellJson(row.cells[i]));
            if (!row.trace.isEmpty())
                cells.set("trace", row.trace);
            rows.append(std::move(cells));
        }
        json.set(table.key.toStdString(), std::move(rows));
    }
    return json.set("columns", columns).set("caveats", result.caveats).set("warnings", result.warnings);
}

QByteArray labCsv(const LabTable& table)
{
    const bool hasTraces = !std::ranges::all_of(table.rows, &QString::isEmpty, &LabTable::Row::trace);
    QStringList fields;
    for (const Quantity& column : table.columns)
        fields.append(csvField(column.key));
    if (hasTraces)
        fields.append("trace");
    QString text = fields.join(u',') + u'\n';
    for (const LabTable::Row& row : table.rows) {
        fields.clear();
        for (size_t i = 0; i < table.columns.size(); ++i)
            fields.append(i < row.cells.size() ? csvCell(row.cells[i]) : QString());
        if (hasTraces)
            fields.append(csvField(row.trace));
        text += fields.join(u',') + u'\n';
    }
    return text.toUtf8();
}

} // namespace workset
