#include "core/trace/records.h"
#include "core/trace/trace_file.h"
#include "core/trace/trace_reader.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QLockFile>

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

    /// Runs of consecutive blocks that are placed alike: [first block, count, role, opens].
    Json write(const std::same_as<std::vector<Slot>> auto& window) const
    {
        Json runs = Json::array();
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
}

Error cannotSave(const QString& path, const QString& cause)
{
    return {Tr::tr("Cannot save the trace to %1: %2.").arg(path, cause)};
}

} // namespace

struct TraceWriter::State {
    explicit State(const QString& file) : path(file), lock(file + ".lock") { lock.setStaleLockTime(0); }

    Result<> acquire()
    {
        const QFileInfo folder(QFileInfo(path).absolutePath());
        if (!folder.isDir())
            return cannotSave(path, Tr::tr("its folder does not exist"));
        if (lock.tryLock(0))
            return {};
        if (lock.error() == QLockFile::LockFailedError)
            return cannotSave(path, Tr::tr("another Workset is writing to it"));
        return cannotSave(path, Tr::tr("its folder is read-only or the disk is full"));
    }

    QString path;
    QLockFile lock;
    std::optional<Database> database;
    Trace saved;
    QHash<Digest, qint64> contentRows;
};

TraceWriter::TraceWriter(std::unique_ptr<State> state) : m_state(std::move(state))
{
    m_state->database.emplace(m_state->path);
    // A rollback journal keeps the trace in one file, which people copy and send.
    m_state->database->run("PRAGMA synchronous = NORMAL");
}

TraceWriter::TraceWriter(TraceWriter&&) noexcept = default;
TraceWriter& TraceWriter::operator=(TraceWriter&&) noexcept = default;
TraceWriter::~TraceWriter() = default;

Result<TraceWriter> TraceWriter::create(const QString& path)
{
    const QFileInfo existing(path);
    if (existing.exists() && !isTraceFile(path) && !(existing.isFile() && existing.size() == 0))
        return cannotSave(path, Tr::tr("it exists and is not a Workset trace, so it was left alone"));
    auto state = std::make_unique<State>(path);
    if (const Result<> locked = state->acquire(); !locked)
        return locked.error();
    QFile::remove(path + "-journal");
    QFile file(path);
    file.remove();
    if (!file.open(QIODevice::WriteOnly | QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner))
        return cannotSave(path, file.errorString());
    file.close();
    return TraceWriter(std::move(state));
}

Result<TraceWriter> TraceWriter::reopen(const QString& path)
{
    auto state = std::make_unique<State>(path);
    if (const Result<> locked = state->acquire(); !locked)
        return locked.error();
    Result<StoredTrace> stored = readStoredTrace(path);
    if (!stored)
        return stored.error();
    state->saved = std::move(stored->trace);
    for (const Content& content : stored->contents)
        state->contentRows.insert(content.digest(), state->contentRows.size());
    return TraceWriter(std::move(state));
}

Result<> TraceWriter::save(const Trace& trace)
{
    Database& database = *m_state->database;
    std::vector<Content> queued;
    FieldWriter writer(ReferenceWriter{&m_state->contentRows, &queued});

    database.run("BEGIN IMMEDIATE");
    if (m_state->saved.agents.empty())
        createTables(database, trace);
    forEachTable(trace, [&](const char* name, auto member, const auto& table) {
        // A recording's trace is made anew when a later call shows an earlier one's role.
        if (table.size() < (m_state->saved.*member).size())
            database.run(QString("DELETE FROM %1 WHERE id >= %2").arg(QLatin1String(name)).arg(table.size()));
        const auto changed = table.changedSince(m_state->saved.*member);
        if (changed.isEmpty())
            return;
        QSqlQuery insert =
            database.prepare(QString("INSERT OR REPLACE INTO %1 VALUES (?, ?, ?)").arg(QLatin1String(name)));
        for (const auto id : changed) {
            const QByteArray record = writer.write(table[id]).dump();
            database.run(insert, {id.value, QString::fromUtf8(record), checksumOf(record)});
        }
    });
    insertContents(database, queued, m_state->contentRows);
    database.run("COMMIT");

    if (const std::optional<QString> error = database.takeError()) {
        database.run("ROLLBACK");
        database.takeError(); // SQLite may have rolled back already.
        for (const Content& content : queued)
            m_state->contentRows.remove(content.digest());
        return cannotSave(m_state->path, *error);
    }
    m_state->saved = trace;
    return {};
}

const Trace& TraceWriter::saved() const
{
    return m_state->saved;
}

QString TraceWriter::path() const
{
    return m_state->path;
}

Result<> writeTrace(const Trace& trace, const QString& path)
{
    Result<TraceWriter> writer = TraceWriter::create(path);
    return writer ? writer->save(trace) : writer.error();
}

} // namespace workset
