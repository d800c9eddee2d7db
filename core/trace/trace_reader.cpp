#include "core/trace/trace_reader.h"

#include "core/trace/records.h"
#include "core/trace/trace_file.h"

#include <QFile>
#include <QFileInfo>
#include <QtEndian>

#include <typeindex>

namespace workset {
namespace {

constexpr qint32 maxBlocksInWindow = 1'000'000;
constexpr Tokens mostTokensInContent = 1'000'000'000;

/// Reads references, refusing any that points outside its table.
struct ReferenceReader {
    const std::vector<Content>* contents = nullptr;
    const std::map<std::type_index, qint64>* rowCounts = nullptr;

    template <class Tag>
    bool holds(qint64 id) const
    {
        return id >= 0 && id < rowCounts->at(typeid(Id<Tag>));
    }

    template <class Tag>
    bool read(const Json& json, Id<Tag>& id) const
    {
        const qint64 value = json.integer().value_or(-1);
        id.value = qint32(value);
        return holds<Tag>(value);
    }

    bool read(const Json& json, Content& content) const
    {
        const auto row = size_t(json.integer().value_or(-1));
        if (row < contents->size())
            content = (*contents)[row];
        return row < contents->size();
    }

    bool read(const Json& json, Reason::Argument& argument) const
    {
        argument = json.isString() ? Reason::Argument(json.string()) : Reason::Argument(json.integer().value_or(0));
        return true;
    }

    /// A rule from a later release only loses its wording.
    bool read(const Json& json, Rule& rule) const
    {
        rule = fromKey<Rule>(json.view()).value_or(Rule::Unstated);
        return true;
    }

    bool read(const Json& json, std::vector<Slot>& window) const
    {
        for (const Json& run : json.items()) {
            const auto number = [&](int index) { return run.at(index).integer().value_or(-1); };
            const qint64 first = number(0);
            const qint64 count = number(1);
            if (!holds<Block>(first) || count < 1 || count > maxBlocksInWindow - qint64(window.size()) ||
                !holds<Block>(first + count - 1) || size_t(number(2)) >= keyCount<Role> ||
                size_t(number(3)) > size_t(Opens::Span))
                return false;
            for (qint64 i = 0; i < count; ++i)
                window.push_back({BlockId{qint32(first + i)}, Role(number(2)), Opens(number(3))});
        }
        return true;
    }
};

Error rowProblem(const char* table, qint64 row, const QString& problem)
{
    return {Tr::tr("row %1 of “%2”: %3").arg(QString::number(row), QString::fromLatin1(table), problem)};
}

Error rowIsMissing(const char* table, qint64 row)
{
    return rowProblem(table, row, Tr::tr("it is missing or has been altered"));
}

Result<std::vector<Content>> readContents(Database& database)
{
    std::vector<Content> contents;
    QSqlQuery rows = database.prepare("SELECT id, type, bytes, format, width, height, stated_tokens, o200k, cl100k, "
                                      "checksum FROM contents ORDER BY id");
    for (database.run(rows, {}); !database.failed() && rows.next();) {
        const QByteArray typeKey = rows.value(1).toByteArray();
        const ContentType type = fromKey<ContentType>(typeKey.toStdString()).value_or(ContentType::Opaque);
        const Content content = Content::of(type, rows.value(2).toByteArray(), rows.value(3).toString(),
                                            {rows.value(4).toInt(), rows.value(5).toInt()},
                                            std::clamp<Tokens>(rows.value(6).toLongLong(), 0, mostTokensInContent));
        if (rows.value(0).toLongLong() != qint64(contents.size()) ||
            rows.value(9).toLongLong() != checksumOf(content, rows.value(7), rows.value(8)))
            return rowIsMissing("contents", std::ssize(contents));
        for (const auto& [vocabulary, column] : {std::pair(Vocabulary::O200k, 7), std::pair(Vocabulary::Cl100k, 8)}) {
            const Tokens count = rows.value(column).toLongLong();
            // It may be that of a longer text, which was masked or left out.
            if (count > 0 && count <= mostTokensInContent)
                content.rememberCount(vocabulary, count);
        }
        contents.push_back(content);
    }
    database.check(rows);
    return contents;
}

template <class Row, class RowId>
Result<> readRows(Database& database, const char* name, Table<Row, RowId>& table, const ReferenceReader& references)
{
    // As bytes, which Qt would otherwise turn into UTF-16 and back.
    QSqlQuery rows = database.prepare(
        QString("SELECT id, CAST(record AS BLOB), checksum FROM %1 ORDER BY id").arg(QLatin1String(name)));
    for (database.run(rows, {}); !database.failed() && rows.next();) {
        const QByteArray record = rows.value(1).toByteArray();
        if (rows.value(0).toLongLong() != table.size() || rows.value(2).toLongLong() != checksumOf(record))
            return rowIsMissing(name, table.size());
        const Result<Json> json = Json::parse(record);
        if (!json)
            return rowProblem(name, table.size(), json.error().message);
        Row row;
        FieldReader reader(UnknownKeys::Ignore, references);
        reader.read(*json, row);
        if (reader.problem())
            return rowProblem(name, table.size(), reader.problem()->message);
        table.append(std::move(row));
    }
    if (!database.check(rows) || table.size() != references.rowCounts->at(typeid(RowId)))
        return rowIsMissing(name, table.size());
    return {};
}

template <class Item>
bool isSound(const Trace& trace, CallId id, Delta<Item> Call::*list)
{
    const Delta<Item>& delta = trace.calls[id].*list;
    return delta.base < id && delta.keep <= (delta.base ? (trace.calls[delta.base].*list).size() : 0);
}

bool isSound(const Trace& trace, CallId id, const Call& call)
{
    const auto isInWindow = [&](const PlacedMark& mark) { return mark.slot < call.window.size(); };
    const auto isStored = [&](const ChunkRun& run) { return run.count <= trace.wireChunks.size() - run.first.value; };
    return call.parent < id && isSound(trace, id, &Call::window) && isSound(trace, id, &Call::wire) &&
           std::ranges::all_of(call.marks, isInWindow) && std::ranges::all_of(call.wire.tail, isStored);
}

bool isSound(const Trace&, EntryId id, const Entry& entry)
{
    return entry.parent < id &&
           (entry.kind == EntryKind::Undo ? entry.undone && entry.undone < id : bool(entry.block)) &&
           (entry.kind != EntryKind::Replace || entry.replacement) &&
           (entry.kind != EntryKind::Fold || (entry.replacement && entry.through));
}

bool isSound(const Trace&, AgentId id, const Agent& agent)
{
    return agent.parent < id;
}

bool isSound(const Trace&, BranchId id, const Branch& branch)
{
    return branch.parent < id && bool(branch.parent) == bool(branch.forkedAt);
}

/// Everything that walks a trace relies on links pointing backwards.
Result<> checkLinks(const Trace& trace)
{
    if (trace.agents.empty() || trace.branches.empty())
        return Error{Tr::tr("it has no main agent")};
    Result<> result;
    forEachTable(trace, [&]<class Row, class RowId>(const char* name, auto, const Table<Row, RowId>& table) {
        if constexpr (requires { isSound(trace, RowId(), Row()); }) {
            for (RowId id{0}; result && table.contains(id); ++id.value) {
                if (!isSound(trace, id, table[id]))
                    result = rowProblem(name, id.value, Tr::tr("it refers to something that is not there"));
            }
        }
    });
    return result;
}

Result<StoredTrace> readTables(Database& database)
{
    // A view in place of a table could compute for ever.
    if (database.value("SELECT count(*) FROM sqlite_master WHERE type IN ('view', 'trigger')").toInt() > 0)
        return Error{Tr::tr("it holds views or triggers")};
    const std::optional<TraceSource> source = fromKey<TraceSource>(metaValue(database, "source").toStdString());
    const Result<Json> counts = Json::parse(metaValue(database, "rows").toUtf8());
    if (!source || !counts)
        return Error{Tr::tr("its table “meta” has been altered")};
    const auto rowsIn = [&](const char* table) { return (*counts)[table].integer().value_or(-1); };

    Result<std::vector<Content>> contents = readContents(database);
    if (!contents)
        return contents.error();
    if (std::ssize(*contents) != rowsIn("contents"))
        return rowIsMissing("contents", std::ssize(*contents));
    StoredTrace stored{{.source = *source}, *std::move(contents)};

    std::map<std::type_index, qint64> rowCounts;
    forEachTable(stored.trace,
                 [&](const char* name, auto, auto& table) { rowCounts[typeid(table.lastId())] = rowsIn(name); });
    Result<> result;
    forEachTable(stored.trace, [&](const char* name, auto, auto& table) {
        if (result)
            result = readRows(database, name, table, {&stored.contents, &rowCounts});
    });
    if (result)
        result = checkLinks(stored.trace);
    if (!result)
        return result.error();
    return stored;
}

Error cannotGetAt(const QString& path, const QString& cause)
{
    const QFileInfo file(QFileInfo(path).canonicalFilePath());
    const bool isWritable = file.isWritable() && QFileInfo(file.path()).isWritable();
    if (!isWritable && QFileInfo::exists(file.filePath() + "-journal")) {
        return {Tr::tr("%1 was left in the middle of a save, which cannot be undone while it is read-only. Copy it and "
                       "%2 to a folder that you can write to, and open it there.")
                    .arg(path, file.fileName() + "-journal")};
    }
    return {Tr::tr("Cannot read %1: %2.").arg(path, cause)};
}

} // namespace

bool isTraceFile(const QString& path)
{
    constexpr int applicationIdOffset = 68;
    QFile file(path);
    const QByteArray header =
        QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(100) : QByteArray();
    return header.size() == 100 && header.startsWith("SQLite format 3") &&
           qFromBigEndian<qint32>(header.constData() + applicationIdOffset) == traceApplicationId;
}

bool isMeantAsTrace(const QString& path)
{
    return path.endsWith(".workset") || isTraceFile(path);
}

Result<StoredTrace> readStoredTrace(const QString& path)
{
    if (!isTraceFile(path)) {
        const QFileInfo info(path);
        if (!info.exists())
            return Error{Tr::tr("%1: there is no such file.").arg(path)};
        if (!info.isReadable())
            return Error{Tr::tr("Cannot read %1: permission denied.").arg(path)};
        if (info.isFile() && info.size() == 0)
            return Error{Tr::tr("%1 is empty, so it is not a Workset trace.").arg(path)};
        return Error{Tr::tr("%1 is not a Workset trace, or its header is damaged.").arg(path)};
    }
    Database database(path);
    database.run("BEGIN"); // One consistent state, even while a run is writing.
    const int version = database.value("PRAGMA user_version").toInt();
    if (version > traceFormatVersion) {
        return Error{Tr::tr("%1 was written by a newer Workset (format %2; this one reads up to %3). Update Workset "
                            "to open it.")
                         .arg(path, QString::number(version), QString::number(traceFormatVersion))};
    }
    Result<StoredTrace> stored = readTables(database);
    if (database.wasKeptOut())
        return cannotGetAt(path, *database.takeError());
    if (const std::optional<QString> error = database.takeError())
        stored = Error{*error};
    if (!stored)
        return Error{
            Tr::tr("The trace %1 is damaged (%2). The file was not changed.").arg(path, stored.error().message)};
    return stored;
}

Result<Trace> readTrace(const QString& path)
{
    Result<StoredTrace> stored = readStoredTrace(path);
    if (!stored)
        return stored.error();
    return std::move(stored->trace);
}

} // namespace workset
