#include "core/trace/database.h"

#include <QFileInfo>
#include <QSqlError>

#include <atomic>

namespace workset {
namespace {

QString causeOf(const QSqlError& error)
{
    return error.databaseText().isEmpty() ? error.driverText() : error.databaseText();
}

} // namespace

Database::Database(const QString& path)
{
    static std::atomic<int> connections;
    m_name = QString("workset-%1").arg(++connections);
    m_connection = QSqlDatabase::addDatabase("QSQLITE", m_name);
    m_connection.setDatabaseName(QFileInfo(path).absoluteFilePath());
    m_connection.setConnectOptions("QSQLITE_BUSY_TIMEOUT=10000");
    if (!m_connection.open())
        m_error = causeOf(m_connection.lastError());
    // The file may come from a stranger, whose views and triggers should call nothing.
    run("PRAGMA trusted_schema = OFF");
}

Database::~Database()
{
    m_connection = {};
    QSqlDatabase::removeDatabase(m_name);
}

bool Database::run(const QString& statement)
{
    QSqlQuery query = prepare(statement);
    return run(query, {});
}

bool Database::run(QSqlQuery& prepared, std::initializer_list<QVariant> values)
{
    if (failed())
        return false;
    int position = 0;
    for (const QVariant& value : values)
        prepared.bindValue(position++, value);
    prepared.exec();
    return check(prepared);
}

QSqlQuery Database::prepare(const QString& statement)
{
    QSqlQuery query(m_connection);
    query.setForwardOnly(true);
    if (!failed()) {
        query.prepare(statement);
        check(query);
    }
    return query;
}

bool Database::check(const QSqlQuery& query)
{
    if (!failed() && query.lastError().isValid())
        m_error = causeOf(query.lastError());
    return !failed();
}

qint64 checksumOf(QByteArrayView record)
{
    return qint64(digestOf(record).low);
}

qint64 checksumOf(const Content& content, const QVariant& o200k, const QVariant& cl100k)
{
    return qint64(digestOf(o200k.toByteArray() + ',' + cl100k.toByteArray(), content.digest().low).low);
}

} // namespace workset
