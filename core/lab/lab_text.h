#pragma once

#include "core/base/json.h"
#include "core/lab/lab_result.h"

// An experiment's result as text.
namespace workset {

/// "13,086", "$0.024", "59.6%", "1.3 s"
QString formatQuantity(double value, const Quantity& quantity);
/// A missing value is a dash.
QString formatCell(const LabTable::Cell& cell, const Quantity& column);
/// "Model: … Profile: …", or nothing for a result that names neither.
QString describeOrigin(const LabResult& result);

/// Each table is a list of objects under its key, beside "model", "profile", "verdict", "complete", "columns",
/// "caveats" and "warnings".
Json labJson(const LabResult& result);
/// Plain numbers under the columns' keys. Text that a spreadsheet would take for a formula starts with an apostrophe.
QByteArray labCsv(const LabTable& table);

} // namespace workset
