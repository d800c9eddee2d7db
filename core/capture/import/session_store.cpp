#include "core/capture/import/session_store.h"

#include "core/base/text.h"
#include "core/base/tr.h"

#include <QFileInfo>
#include <QSqlError>
#include <QSqlQuery>
#include <QSqlRecord>
#include <QUrl>

#include <atomic>

namespace workset {
namespace {

Error storeError(const QString& path, const QSqlError& error)
{
    const QString cause = error.databaseText().isEmpty() ? error.driverText() : error.databaseText();
    return {Tr::tr("Cannot read %1: %2.").arg(path, cause)};
}

/// SQLite keeps its other files beside a link's target.
QString storeTarget(const QString& path)
{
    const QFileInfo info(path);
    return info.isSymLink() ? info.canonicalFilePath() : info.absoluteFilePath();
}

} // namespace

SessionStore::SessionStore(const QString& path) : m_path(storeTarget(path))
{
    static std::atomic<int> stores;
    m_name = QString("workset-store-%1").arg(++stores);
    m_connection = QSqlDatabase::addDatabase("QSQLITE", m_name);
    m_connection.setConnectOptions("QSQLITE_OPEN_URI;QSQLITE_BUSY_TIMEOUT=2000");
    // Even a read-only connection creates the -wal and -shm files where they are absent, and writes to the second.
    const auto isFilled = [&](const QString& suffix) { return QFileInfo(m_path + suffix).size() > 0; };
    if (!isFilled("-wal") && !isFilled("-journal"))
        open(m_path, "?mode=ro&immutable=1");
    else if (!isFilled("-wal") || !isFilled("-shm") || !open(m_path, "?mode=ro&readonly_shm=1"))
        openCopy();
}

SessionStore::~SessionStore()
{
    m_connection = {};
    QSqlDatabase::removeDatabase(m_name);
}

bool SessionStore::isOne(const QString& path)
{
    constexpr QByteArrayView signature("SQLite format 3");
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.read(signature.size()) == signature;
}

QStringList SessionStore::filesOf(const QString& path)
{
    return {path, storeTarget(path) + "-wal"};
}

bool SessionStore::open(const QString& file, const QString& parameters)
{
    m_connection.close();
    m_error.reset();
    m_connection.setDatabaseName("file://" + QString::fromLatin1(QUrl::toPercentEncoding(file, "/")) + parameters);
    if (!m_connection.open())
        m_error = storeError(m_path, m_connection.lastError());
    // The file may come from a stranger. One transaction makes all queries see the same moment.
    for (const QString& statement :
         QStringList{"PRAGMA trusted_schema = OFF", "BEGIN", "SELECT count(*) FROM sqlite_master"})
        rows(statement);
    return !m_error;
}

/// What a writer left unfinished has to be recovered, which writes.
void SessionStore::openCopy()
{
    m_copy = std::make_unique<QTemporaryDir>();
    const QString copy = m_copy->filePath("store");
    for (const QString& suffix : QStringList{"", "-wal", "-journal"}) {
        QFile file(m_path + suffix);
        if (QFileInfo(file).isFile() && !(m_copy->isValid() && file.copy(copy + suffix))) {
            const QString cause = m_copy->isValid() ? file.errorString() : m_copy->errorString();
            m_error = Error{Tr::tr("Cannot copy %1 in order to read it: %2.").arg(file.fileName(), cause)};
            return;
        }
        QFile::setPermissions(copy + suffix, QFile::ReadOwner | QFile::WriteOwner);
    }
    open(copy, {});
}

bool SessionStore::hasColumn(const QString& table, const QString& column)
{
    return !rows("SELECT 1 FROM sqlite_master WHERE type = 'table' AND name = ?", {table}).isEmpty() &&
           !rows("SELECT 1 FROM pragma_table_info(?) WHERE name = ?", {table, column}).isEmpty();
}

QList<QVariantList> SessionStore::rows(const QString& statement, const QVariantList& values)
{
    QList<QVariantList> found;
    if (m_error)
        return found;
    QSqlQuery query(m_connection);
    query.setForwardOnly(true);
    if (query.prepare(statement)) {
        for (const QVariant& value : values)
            query.addBindValue(value);
        query.exec();
    }
    const int columns = query.record().count();
    while (query.next()) {
        QVariantList& row = found.emplaceBack();
        for (int column = 0; column < columns; ++column)
            row.append(query.value(column));
    }
    if (query.lastError().isValid())
        m_error = storeError(m_path, query.lastError());
    return found;
}

Result<QString> chooseSession(const std::vector<StoredSession>& newestFirst, const QString& wanted, const QString& path)
{
    constexpr qsizetype mostListed = 5;
    if (newestFirst.empty())
        return Error{Tr::tr("%1 holds no session.").arg(path)};
    QStringList listed;
    for (const StoredSession& session : newestFirst) {
        if (wanted.isEmpty() || session.id == wanted)
            return session.id;
        if (listed.size() < mostListed)
            listed.append(QString("%1 (%2)").arg(oneLine(session.id, 100), oneLine(session.title, 40)));
    }
    return Error{Tr::tr("%1 has no session \"%2\". Its newest are: %3.").arg(path, wanted, listed.join(", "))};
}

} // namespace workset
