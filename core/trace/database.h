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
    bool failed() const { return m_error.has_value(); }
    std::optional<QString> takeError() { return std::exchange(m_error, std::nullopt); }

private:
    QString m_name;
    QSqlDatabase m_connection;
    std::optional<QString> m_error;
};

/// SQLite does not notice a changed byte inside a value, so each row carries one of these.
qint64 checksumOf(QByteArrayView record);
qint64 checksumOf(const Content& content, const QVariant& o200k, const QVariant& cl100k);

} // namespace workset
