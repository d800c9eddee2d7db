#pragma once

#include "core/base/json.h"

// A SQLite file as JSON Lines, so that its cells can be mutated and it still opens. A line is a row, as in
// {"table": "calls", "id": 0, "record": {…}}, or a byte to damage once the file is written: {"at": 4100, "byte": 0}.
namespace workset::fuzz {

/// Adds the rows to the file, and any table that it lacks. `completed` gives a row as it is to be stored.
void writeRows(const QString& path, const QByteArray& lines, Json (*completed)(Json row) = nullptr);
QByteArray rowsOf(const QString& path);
void deleteRows(const QString& path);

} // namespace workset::fuzz
