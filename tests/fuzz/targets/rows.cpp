#include "tests/fuzz/targets/rows.h"

#include <QFile>
#include <QRegularExpression>
#include <QSqlDatabase>
#include <QSqlQuery>
#include <QSqlRecord>

namespace workset::fuzz {
namespace {

void withDatabase(const QString& path, const std::function<void(const QSqlDatabase&)>& work)
{
    {
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", "rows");
        database.setDatabaseName(path);
        if (!database.open())
            qFatal("cannot open %s", qUtf8Printable(path));
        QSqlQuery("PRAGMA synchronous = OFF", database).finish();
        database.transaction();
        work(database);
        database.commit();
    }
    QSqlDatabase::removeDatabase("rows");
}

QVariant valueToStore(const Json& cell)
{
    if (const std::optional<qint64> whole = cell.integer())
        return *whole;
    return cell.isNull() ? QVariant() : QString::fromUtf8(cell.isString() ? cell.utf8() : cell.dump());
}

void insertRow(const QSqlDatabase& database, const Json& row)
{
    static const QRegularExpression plainName(R"(\A[a-z][a-z0-9_]*\z)");
    const QString table = row["table"].string();
    QStringList columns;
    QVariantList values;
    for (const auto& [key, cell] : row.members()) {
        if (const QString column = QString::fromUtf8(QByteArrayView(key));
            column != "table" && column.contains(plainName)) {
            columns.append(u'"' + column + u'"');
            values.append(valueToStore(cell));
        }
    }
    if (!table.contains(plainName))
        return;
    QSqlQuery query(database);
    query.exec(QString(R"(CREATE TABLE IF NOT EXISTS "%1" (%2))").arg(table, columns.join(u',')));
    query.prepare(QString(R"(INSERT OR REPLACE INTO "%1" (%2) VALUES (%3))")
                      .arg(table, columns.join(u','), QStringList(columns.size(), "?").join(u',')));
    for (const QVariant& value : std::as_const(values))
        query.addBindValue(value);
    query.exec();
}

} // namespace

void writeRows(const QString& path, const QByteArray& lines, Json (*completed)(Json))
{
    std::vector<Json> damage;
    withDatabase(path, [&](const QSqlDatabase& database) {
        for (const QByteArray& line : lines.split('\n')) {
            if (const Result<Json> row = Json::parse(line); row && row->contains("table"))
                insertRow(database, completed ? completed(*row) : *row);
            else if (row && (*row)["at"].integer() >= 0)
                damage.push_back(*row);
        }
    });
    QFile file(path);
    if (!file.open(QIODevice::ReadWrite) || file.size() == 0)
        return;
    for (const Json& place : damage) {
        file.seek(*place["at"].integer() % file.size());
        file.putChar(char(place["byte"].integer().value_or(0)));
    }
}

QByteArray rowsOf(const QString& path)
{
    QByteArray lines;
    withDatabase(path, [&](const QSqlDatabase& database) {
        for (const QString& table : database.tables()) {
            for (QSqlQuery query("SELECT * FROM " + table, database); query.next();) {
                Json row = Json::object({{"table", table}});
                const QSqlRecord record = query.record();
                for (int i = 0; i < record.count(); ++i) {
                    const QVariant value = record.value(i);
                    const Result<Json> inner = Json::parse(value.toByteArray());
                    const bool isJson = inner && (value.typeId() == QMetaType::LongLong || inner->isObject());
                    row.set(record.fieldName(i).toStdString(), value.isNull() ? Json()
                                                               : isJson       ? *inner
                                                                              : Json(value.toByteArray()));
                }
                lines += row.dump() + '\n';
            }
        }
    });
    return lines;
}

void deleteRows(const QString& path)
{
    withDatabase(path, [](const QSqlDatabase& database) {
        for (const QString& table : database.tables())
            QSqlQuery("DELETE FROM " + table, database).finish();
    });
}

} // namespace workset::fuzz
