#include "core/capture/import/opencode.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/capture/import/agent_chain.h"
#include "core/capture/import/formats.h"
#include "core/capture/import/log_file.h"

#include <QDir>

namespace workset {
namespace opencode {
namespace {

/// Where a session and its children are kept.
struct Archive {
    std::function<std::vector<StoredMessage>(const QString& session)> messagesOf;
    std::function<QStringList(const QString& session)> childrenOf;
};

/// Adds the session that `log.recording` names and its descendants, and gives the names of their saved outputs.
QSet<QString> addFamily(const Archive& archive, const ImportOptions& options, SessionLog& log)
{
    References all;
    std::map<QString, LoggedAgentId> agents;
    QStringList waiting{log.recording.session};
    while (!waiting.isEmpty() && !options.stop.stop_requested()) {
        const QString id = waiting.takeFirst();
        if (agents.contains(id))
            continue;
        const std::vector<StoredMessage> messages = archive.messagesOf(id);
        const QString name = messages.empty() ? QString() : messages.front().info["agent"].string();
        const LoggedAgentId agent =
            agents.empty() ? LoggedAgentId() : log.agents.append({name.isEmpty() ? "subagent" : name});
        agents.emplace(id, agent);
        References references = addSession(messages, agent, log, options.stop);
        if (options.mostBytes)
            return {};
        references.spawned.erase(id);
        all.spawned.merge(references.spawned);
        all.savedOutputs += references.savedOutputs;
        waiting += archive.childrenOf(id);
    }
    for (const auto& [id, spawn] : all.spawned) {
        const auto found = agents.find(id);
        if (found == agents.end()) {
            log.warn(Tr::tr("Subagent session %1 is not here, so its calls are not counted. Open the database, or put "
                            "that session's export beside its parent's.")
                         .arg(id));
        } else if (found->second) {
            LoggedAgent& agent = log.agents.edit(found->second);
            agent = {spawn.name.isEmpty() ? agent.name : spawn.name, spawn.spawnToolCallId};
        }
    }
    linkSubagentsByTask(log);
    return all.savedOutputs;
}

std::optional<Json> dataIn(const QVariant& cell, const QString& place, SessionLog& log)
{
    const Result<Json> data = Json::parseMending(cell.toByteArray());
    if (data && data->isObject())
        return *data;
    log.warn(Tr::tr("%1: not a JSON object, skipped").arg(place));
    return std::nullopt;
}

std::vector<StoredMessage> storedMessages(SessionStore& store, const QString& session, SessionLog& log)
{
    std::vector<StoredMessage> messages;
    QHash<QString, size_t> indexes;
    for (const QVariantList& row : store.rows(
             "SELECT id, CAST(data AS BLOB) FROM message WHERE session_id = ? ORDER BY time_created, id", {session})) {
        const QString place = Tr::tr("message row %1").arg(row[0].toString());
        if (const std::optional<Json> info = dataIn(row[1], place, log)) {
            indexes.insert(row[0].toString(), messages.size());
            messages.push_back({row[0].toString(), *info, place});
        }
    }
    for (const QVariantList& row : store.rows(
             "SELECT id, CAST(data AS BLOB), message_id FROM part WHERE session_id = ? ORDER BY id", {session})) {
        const QString place = Tr::tr("part row %1").arg(row[0].toString());
        const auto owner = indexes.constFind(row[2].toString());
        if (owner == indexes.cend())
            log.warn(Tr::tr("%1: its message is missing, skipped").arg(place));
        else if (const std::optional<Json> data = dataIn(row[1], place, log))
            messages[*owner].parts.push_back({*data, place});
    }
    return messages;
}

Result<SessionLog> readDatabase(const QString& path, const ImportOptions& options)
{
    SessionStore store(path);
    const auto find = [&](const QString& id) {
        return store.rows("SELECT version, directory FROM session WHERE id = ?", {id});
    };
    // A child session opens by its id, though it is not listed.
    const Result<QString> id =
        find(options.session).isEmpty() ? chooseSession(sessionsIn(store), options.session, path) : options.session;
    const QVariantList row = id ? find(*id).value(0) : QVariantList();
    if (store.error() || !id)
        return store.error() ? *store.error() : id.error();
    SessionLog log{.recording = {"OpenCode", row.value(0).toString(), *id, row.value(1).toString()},
                   .sources = SessionStore::filesOf(path)};
    const auto childrenOf = [&](const QString& parent) {
        QStringList children;
        for (const QVariantList& child :
             store.rows("SELECT id FROM session WHERE parent_id = ? ORDER BY time_created, id", {parent}))
            children.append(child[0].toString());
        return children;
    };
    const QSet<QString> saved = addFamily(
        {[&](const QString& session) { return storedMessages(store, session, log); }, childrenOf}, options, log);
    if (store.error() && log.calls.empty())
        return *store.error();
    if (store.error())
        log.warn(store.error()->message);
    // All sessions share this folder.
    readSavedOutputs(QFileInfo(path).absoluteDir().filePath("tool-output"), log, saved);
    return log;
}

bool isExport(const Json& document)
{
    const Json messages = document["messages"];
    const QByteArray id = document["info"]["id"].utf8();
    return messages.isArray() && !id.isEmpty() && (id.startsWith("ses") || messages.at(0)["parts"].isArray());
}

std::vector<StoredMessage> exportedMessages(const Json& document)
{
    std::vector<StoredMessage> messages;
    QSet<QString> seen;
    int number = 0;
    for (const Json& item : document["messages"].items()) {
        StoredMessage message{item["info"]["id"].string(), item["info"],
                              Tr::tr("%1, message %2").arg(document["info"]["id"].string()).arg(++number)};
        if (!message.id.isEmpty() && seen.contains(message.id))
            continue;
        seen.insert(message.id);
        for (const Json& part : item["parts"].items())
            message.parts.push_back({part, Tr::tr("%1, part %2").arg(message.place).arg(message.parts.size() + 1)});
        messages.push_back(std::move(message));
    }
    return messages;
}

/// Whether the file's start names this parent. It spares parsing every document in a folder of downloads.
bool mayBeChildOf(const QString& path, const QString& parent)
{
    QFile file(path);
    const QByteArray start = file.open(QIODevice::ReadOnly) ? toUtf8(file.read(4096)) : QByteArray();
    return start.contains("\"parentID\"") && start.contains(parent.toUtf8());
}

Result<SessionLog> readExport(const FileHead& head, const ImportOptions& options)
{
    const Json info = head.records.front()["info"];
    const Result<QString> id =
        chooseSession({{info["id"].string(), info["title"].string()}}, options.session, head.path);
    if (!id)
        return id.error();
    SessionLog log{.recording = {"OpenCode", info["version"].string(), *id, info["directory"].string()},
                   .sources = {head.path}};
    QHash<QString, Json> exports{{*id, head.records.front()}};
    const QFileInfo own(head.path);
    const auto childrenOf = [&](const QString& parent) {
        QStringList children;
        for (const QFileInfo& file : own.dir().entryInfoList({"*.json"}, QDir::Files | QDir::NoSymLinks, QDir::Name)) {
            if (file == own || !mayBeChildOf(file.filePath(), parent))
                continue;
            const Result<Json> child = readSideDocument(file.filePath(), log);
            if (!child) {
                log.warn(child.error().message);
            } else if (isExport(*child) && (*child)["info"]["parentID"].string() == parent) {
                children.append((*child)["info"]["id"].string());
                exports.insert(children.last(), *child);
            }
        }
        return children;
    };
    addFamily({[&](const QString& session) { return exportedMessages(exports.value(session)); }, childrenOf}, options,
              log);
    return log;
}

bool recognises(const FileHead& head)
{
    if (!head.isDatabase)
        return head.isOneDocument && isExport(head.records.front());
    // A database too damaged to tell is taken as well, so that its error is shown.
    SessionStore store(head.path);
    return (store.hasColumn("session", "parent_id") && store.hasColumn("part", "message_id")) || store.error();
}

Result<SessionLog> read(const FileHead& head, const ImportOptions& options)
{
    return head.isOneDocument ? readExport(head, options) : readDatabase(head.path, options);
}

} // namespace

std::vector<StoredSession> sessionsIn(SessionStore& store)
{
    std::vector<StoredSession> sessions;
    for (const QVariantList& row : store.rows("SELECT id, title, directory, time_updated FROM session "
                                              "WHERE coalesce(parent_id, '') = '' ORDER BY time_updated DESC, id"))
        sessions.push_back({row[0].toString(), row[1].toString(), row[2].toString(), timeFrom(row[3].toLongLong())});
    return sessions;
}

} // namespace opencode

const Importer openCodeImporter{opencode::recognises, opencode::read};

} // namespace workset
