#include "core/trace/database.h"

#include "core/base/tr.h"

#include <QFileInfo>
#include <QSqlError>

#include <atomic>

namespace workset {

Database::Database(const QString& path)
{
    static std::atomic<int> connections;
    m_name = QString("workset-%1").arg(++connections);
    m_connection = QSqlDatabase::addDatabase("QSQLITE", m_name);
    m_connection.setDatabaseName(QFileInfo(path).absoluteFilePath());
    m_connection.setConnectOptions("QSQLITE_BUSY_TIMEOUT=10000");
    if (!m_connection.open())
        noteFailure(m_connection.lastError());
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
        noteFailure(query.lastError());
    return !failed();
}

QVariant Database::value(const QString& statement)
{
    QSqlQuery query = prepare(statement);
    return run(query, {}) && query.next() ? query.value(0) : QVariant();
}

std::optional<QString> Database::takeError()
{
    m_isKeptOut = false;
    return std::exchange(m_error, std::nullopt);
}

void Database::noteFailure(const QSqlError& error)
{
    // SQLite's result codes. The unnamed ones are for permission, two kinds of lock, memory, I/O and opening.
    constexpr int readOnly = 8;
    constexpr int diskFull = 13;
    constexpr std::array keepingOut{3, 5, 6, 7, readOnly, 10, diskFull, 14};
    const int code = error.nativeErrorCode().toInt() & 0xFF;
    m_isKeptOut = std::ranges::count(keepingOut, code) > 0;
    if (code == readOnly)
        m_error = Tr::tr("the file or its folder is read-only");
    else if (code == diskFull)
        m_error = Tr::tr("the disk is full");
    else
        m_error = error.databaseText().isEmpty() ? error.driverText() : error.databaseText();
}

QString metaValue(Database& database, const char* key)
{
    return database.value(QString("SELECT value FROM meta WHERE key = '%1'").arg(QLatin1String(key))).toString();
}

qint64 checksumOf(QByteArrayView record)
{
    return qint64(digestOf(record).low);
}

qint64 checksumOf(const Content& content, const QVariant& o200k, const QVariant& cl100k)
{
    QByteArray undigested = o200k.toByteArray() + ',' + cl100k.toByteArray();
    if (const QSize pixels = content.pixels(); content.type() == ContentType::Image)
        undigested += ',' + QByteArray::number(pixels.width()) + ',' + QByteArray::number(pixels.height());
    return qint64(digestOf(undigested, content.digest().low).low);
}

} // namespace workset
