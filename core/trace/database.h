#pragma once

#include "core/base/result.h"
#include "core/trace/content.h"

#include <QSqlDatabase>
#include <QSqlQuery>

namespace workset {

constexpr qint32 traceApplicationId = 0x576B5374; // "WkSt"
constexpr int traceFormatVersion = 1;

/// A connection to one SQLite file, for the thread that made it. Queries must not outlive it.
class Database {
public:
    explicit Database(const QString& path);
    ~Database();
    Q_DISABLE_COPY_MOVE(Database)

    /// Remembers the first failure, after which everything fails until `takeError`.
    bool run(const QString& statement);
    bool run(QSqlQuery& prepared, std::initializer_list<QVariant> values);
    QSqlQuery prepare(const QString& statement);
    bool check(const QSqlQuery& query);
    /// The first column of the first row, if there is one.
    QVariant value(const QString& statement);
    bool failed() const { return m_error.has_value(); }
    /// Whether the failure lies with a lock, the disk or permissions, and not with what the file holds.
    bool wasKeptOut() const { return failed() && m_isKeptOut; }
    /// In place of any failure so far.
    void fail(const QString& cause) { m_error = cause; }
    std::optional<QString> takeError();

private:
    void noteFailure(const QSqlError& error);

    QString m_name;
    QSqlDatabase m_connection;
    std::optional<QString> m_error;
    bool m_isKeptOut = false;
};

/// Empty if the trace's `meta` table lacks the key.
QString metaValue(Database& database, const char* key);

/// SQLite does not notice a changed byte inside a value, so each row carries one of these.
qint64 checksumOf(QByteArrayView record);
qint64 checksumOf(const Content& content, const QVariant& o200k, const QVariant& cl100k);

} // namespace workset
