#pragma once

#include "core/trace/database.h"
#include "core/trace/trace.h"

#include <QHash>

namespace workset {

/// Knows what one .workset file holds, and brings its tables up to date. Each call is one transaction.
class RowWriter {
public:
    /// For an empty file, in which it first makes the tables.
    RowWriter() = default;
    /// `contents` are by row.
    RowWriter(Trace stored, const std::vector<Content>& contents);

    /// After a failure the file is as before. The error is its cause.
    Result<> write(Database& database, const Trace& trace);
    const Trace& written() const { return m_written; }

private:
    /// Gives the contents that it added.
    std::vector<Content> writeChanges(Database& database, const Trace& trace);

    Trace m_written;
    QHash<Digest, qint64> m_contentRows;
};

} // namespace workset
