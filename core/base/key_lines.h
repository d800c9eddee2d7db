#pragma once

#include "core/base/json.h"

#include <QByteArray>

#include <optional>

// Where keys stand in JSON that a person wrote, which a parsed value no longer tells.
namespace workset {

struct RepeatedKey {
    /// Of its second appearance, from 1.
    int line = 0;
    QString cause;
};
std::optional<RepeatedKey> repeatedKeyIn(QByteArrayView json);

/// Comments are allowed, and a key given twice is an error. Errors start with `file`.
Result<Json> parseHandwritten(QByteArrayView text, const QString& file);

/// "FILE:LINE", for a cause that starts with the path of a key, as in "tools.offered[2]: …". For a key that the file
/// lacks, it is the line of what should hold it, or else "FILE" alone. In a list, `item` is the one that was read.
QString placeOfFault(const QString& file, const QString& cause, std::optional<qsizetype> item = {});
/// "FILE:LINE: cause"
Error faultInFile(const QString& file, const Error& cause);

} // namespace workset
