#include "core/trace/row_writer.h"

#include "core/trace/records.h"

namespace workset {
namespace {

/// Writes references. Content that the file lacks is queued, and named by the row that it will get.
struct ReferenceWriter {
    QHash<Digest, qint64>* contentRows = nullptr;
    std::vector<Content>* queued = nullptr;

    Json write(const std::same_as<Content> auto& content) const
    {
        if (content.isEmpty())
            return {};
        if (!contentRows->contains(content.digest())) {
            contentRows->insert(content.digest(), contentRows->size());
            queued->push_back(content);
        }
        return contentRows->value(content.digest());
    }

    Json write(const std::same_as<Reason::Argument> auto& argument) const
    {
        return std::visit([](const auto& value) { return Json(value); }, argument);
    }

    /// What is false or empty is left out.
    Json write(const std::same_as<bool> auto& flag) const { return flag ? Json(true) : Json(); }

    template <class Item>
    Json write(const std::vector<Item>& items) const
    {
        Json list;
        FieldWriter writer(*this);
        for (const Item& item : items)
            list.append(writer.write(item));
        return list;
    }

    /// Runs of consecutive blocks that are placed alike: [first block, count, role, opens].
    Json write(const std::vector<Slot>& window) const
    {
        Json runs;
        for (size_t first = 0, end = 0; first < window.size(); first = end) {
            Slot next = window[first];
            for (end = first; end < window.size() && window[end] == next; ++end)
                ++next.block.value;
            runs.append(Json::array({window[first].block.value, end - first, int(next.role), int(next.opens)}));
        }
        return runs;
    }
};

void insertContents(Database& database, const std::vector<Content>& contents, const QHash<Digest, qint64>& rows)
{
    QSqlQuery insert = database.prepare("INSERT INTO contents VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
    for (const Content& content : contents) {
        const auto countIn = [&](Vocabulary vocabulary) {
            const std::optional<Tokens> count = content.knownCount(vocabulary);
            return count ? QVariant(*count) : QVariant();
        };
        const QVariant o200k = countIn(Vocabulary::O200k);
        const QVariant cl100k = countIn(Vocabulary::Cl100k);
        database.run(insert, {rows.value(content.digest()), keyOf(content.type()), content.format(),
                              content.pixels().width(), content.pixels().height(), content.statedTokens(), o200k,
                              cl100k, checksumOf(content, o200k, cl100k), content.bytes()});
    }
}

void createTables(Database& database, const Trace& trace)
{
    database.run(QString("PRAGMA application_id = %1").arg(traceApplicationId));
    database.run(QString("PRAGMA user_version = %1").arg(traceFormatVersion));
    database.run("CREATE TABLE meta (key TEXT PRIMARY KEY, value TEXT)");
    database.run(
        "CREATE TABLE contents (id INTEGER PRIMARY KEY, type TEXT, format TEXT, width INTEGER, height INTEGER, "
        "stated_tokens INTEGER, o200k INTEGER, cl100k INTEGER, checksum INTEGER, bytes BLOB)");
    forEachTable(trace, [&](const char* name, auto, const auto&) {
        database.run(QString("CREATE TABLE %1 (id INTEGER PRIMARY KEY, record TEXT, checksum INTEGER)")
                         .arg(QLatin1String(name)));
    });
    QSqlQuery insert = database.prepare("INSERT INTO meta VALUES (?, ?)");
    database.run(insert, {QString("source"), keyOf(trace.source)});
    database.run(insert, {QString("written_by"), QString("Workset " WORKSET_VERSION)});
    database.run(insert, {QString("rows"), QString()});
}

/// Whether the file has as many rows as this writer left in it.
bool holdsRows(Database& database, const Json& counts)
{
    const Result<Json> stored = Json::parse(metaValue(database, "rows").toUtf8());
    const auto agrees = [&](const Json::Member& table) { return (*stored)[table.first] == table.second; };
    return stored && std::ranges::all_of(counts.members(), agrees);
}

} // namespace

RowWriter::RowWriter(Trace stored, const std::vector<Content>& contents) : m_written(std::move(stored))
{
    for (const Content& content : contents)
        m_contentRows.insert(content.digest(), m_contentRows.size());
}

Result<> RowWriter::write(Database& database, const Trace& trace)
{
    const Json counts = rowCountsOf(m_written, m_contentRows.size());
    database.run("BEGIN IMMEDIATE");
    // Another file may have been copied over this one, which no lock prevents.
    if (m_written.agents.empty())
        createTables(database, trace);
    else if (!holdsRows(database, counts) && !database.wasKeptOut())
        database.fail(Tr::tr("another program has changed it, so it was left alone"));

    const std::vector<Content> added = writeChanges(database, trace);
    if (const Json now = rowCountsOf(trace, m_contentRows.size()); now != counts) {
        QSqlQuery update = database.prepare("UPDATE meta SET value = ? WHERE key = 'rows'");
        database.run(update, {QString::fromUtf8(now.dump())});
    }
    database.run("COMMIT");

    if (const std::optional<QString> error = database.takeError()) {
        database.run("ROLLBACK");
        database.takeError(); // SQLite may have rolled back already.
        for (const Content& content : added)
            m_contentRows.remove(content.digest());
        return Error{*error};
    }
    m_written = trace;
    return {};
}

std::vector<Content> RowWriter::writeChanges(Database& database, const Trace& trace)
{
    std::vector<Content> queued;
    FieldWriter writer(ReferenceWriter{&m_contentRows, &queued});
    forEachTable(trace, [&](const char* name, auto member, const auto& table) {
        // A recording's trace is made anew when a later call shows an earlier one's role.
        if (table.size() < (m_written.*member).size())
            database.run(QString("DELETE FROM %1 WHERE id >= %2").arg(QLatin1String(name)).arg(table.size()));
        const auto changed = table.changedSince(m_written.*member);
        if (changed.isEmpty())
            return;
        QSqlQuery insert =
            database.prepare(QString("INSERT OR REPLACE INTO %1 VALUES (?, ?, ?)").arg(QLatin1String(name)));
        for (auto id = changed.begin(); id != changed.end() && !database.failed(); ++id) {
            const QByteArray record = writer.write(table[*id]).dump();
            database.run(insert, {id->value, QString::fromUtf8(record), checksumOf(record)});
        }
    });
    insertContents(database, queued, m_contentRows);
    return queued;
}

} // namespace workset
