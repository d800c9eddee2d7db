#pragma once

#include "core/lab/lab_result.h"

namespace workset::testing {

/// One column of one of a result's tables, as "10 30 -".
inline QString columnOf(const LabResult& result, const QString& table, const QString& column)
{
    const LabTable& found =
        result.tables.at(size_t(std::ranges::find(result.tables, table, &LabTable::key) - result.tables.begin()));
    const auto at = size_t(std::ranges::find(found.columns, column, &Quantity::key) - found.columns.begin());
    QStringList cells;
    for (const LabTable::Row& row : found.rows) {
        const LabTable::Cell& cell = row.cells.at(at);
        cells += std::holds_alternative<double>(cell)    ? QString::number(std::get<double>(cell), 'g', 4)
                 : std::holds_alternative<QString>(cell) ? std::get<QString>(cell)
                                                         : QString("-");
    }
    return cells.join(u' ');
}

} // namespace workset::testing
