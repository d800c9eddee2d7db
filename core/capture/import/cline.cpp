#include "core/capture/import/cline.h"

#include "core/base/tr.h"
#include "core/capture/import/agent_chain.h"
#include "core/capture/import/formats.h"
#include "core/capture/import/log_file.h"
#include "core/capture/import/session_store.h"

#include <QDir>

namespace workset {
namespace cline {
namespace {

constexpr QLatin1String messagesSuffix(".messages.json");
constexpr QLatin1String compactionSuffix(".compaction.json");

bool isManifest(const Json& document)
{
    return document["session_id"].isString() &&
           (document.contains("messages_path") || document.contains("workspace_root"));
}

bool isMessagesFile(const Json& document)
{
    return document["messages"].isArray() && document["sessionId"].isString() &&
           (document["agent"].isString() || document.contains("updated_at"));
}

bool isCompactionFile(const Json& document)
{
    return document["messages"].isArray() && document.contains("source_message_count");
}

/// What `cline history --json` prints.
bool isListing(const Json& document)
{
    return document.at(0)["sessionId"].isString() && document.at(0).contains("messagesPath");
}

/// A session's files are found by its id alone. The paths that they state may be another machine's, or anything.
class SessionFolder {
public:
    SessionFolder(const QDir& folder, SessionLog& log) : m_folder(folder), m_log(log) {}

    Result<Json> read(const QString& name) const
    {
        if (!isPlainName(name) || QFileInfo(m_folder.filePath(name)).isSymLink())
            return Error{Tr::tr("\"%1\" is not a file in the session's folder.").arg(name)};
        return readSideDocument(m_folder.filePath(name), m_log);
    }

    /// Null where there is none; a bad one also gives a warning.
    Json readOptional(const QString& name) const
    {
        if (!isPlainName(name))
            return {};
        m_log.addSource(m_folder.filePath(name));
        const Result<Json> document = m_folder.exists(name) ? read(name) : Json();
        if (!document)
            m_log.warn(document.error().message);
        return document ? *document : Json();
    }

    /// Children and their children lie side by side, and their ids begin with the session's.
    void addSubagents(const std::stop_token& stop) const
    {
        const QString session = m_log.recording.session;
        if (m_folder.dirName() == session)
            m_log.addSource(m_folder.path());
        for (const QString& name : m_folder.entryList({u'*' + messagesSuffix}, QDir::Files, QDir::Name)) {
            if (name == session + messagesSuffix || stop.stop_requested())
                continue;
            const Json document = readOptional(name);
            const QString id = document["sessionId"].string();
            if (id == session || (!id.startsWith(session + "__") && document["origin"]["parentThreadId"] != session))
                continue;
            const QString kind = document["agent"].string();
            addHistory({name, document, readOptional(name.chopped(messagesSuffix.size()) + compactionSuffix)},
                       m_log.agents.append({kind.isEmpty() ? "subagent" : kind}), m_log, stop);
        }
        linkSubagentsByTask(m_log);
    }

private:
    QDir m_folder;
    SessionLog& m_log;
};

/// A resume leaves no record, but the manifest then starts later than the history.
void noticeResume(const Json& manifest, SessionLog& log)
{
    const std::optional<Millis> started = timeFrom(manifest["started_at"]);
    if (started && !log.calls.empty() && log.calls.front().times.ended && log.calls.front().times.ended < started)
        log.events.push_back({EventKind::Resume, {Rule::Resumed}, started});
}

/// `opened` is the file that the user named, if it is one of the session's.
Result<SessionLog> readSession(const QDir& folder, const QString& id, const FileHead& opened,
                               const ImportOptions& options)
{
    SessionLog log{.recording = {.harness = "Cline", .session = id},
                   .sources = opened.isOneDocument ? QStringList{opened.path} : SessionStore::filesOf(opened.path)};
    const SessionFolder files(folder, log);
    const Json given = opened.isOneDocument ? opened.records.front() : Json();
    const bool hasMessages = isMessagesFile(given) && !isCompactionFile(given);
    const Result<Json> messages = hasMessages ? given : files.read(id + messagesSuffix);
    if (!messages)
        return Error{Tr::tr("Cannot open Cline session %1. %2").arg(id, messages.error().message)};
    const QString name = hasMessages ? QFileInfo(opened.path).fileName() : id + messagesSuffix;
    if (!(*messages)["messages"].isArray())
        return Error{Tr::tr("%1 has no list of messages.").arg(name)};
    const Json manifest = isManifest(given) ? given : files.readOptional(id + ".json");
    log.recording.version = (*messages)["origin"]["version"].string();
    log.recording.folder = manifest["cwd"].string();

    log.warn(Tr::tr("Cline's log loses reasoning tokens, so output and cost may be too low, and it omits compaction "
                    "calls. It also differs from the wire: prompts and long results are shown as Cline sends them by "
                    "default. Record through the proxy for exact figures."));
    addHistory({name, *messages, files.readOptional(id + compactionSuffix)}, {}, log, options.stop);
    noticeResume(manifest, log);
    if (!options.mostBytes)
        files.addSubagents(options.stop);
    return log;
}

Result<SessionLog> readIndex(const FileHead& head, const ImportOptions& options)
{
    SessionStore store(head.path);
    std::vector<StoredSession> sessions;
    for (const QVariantList& row : store.rows("SELECT session_id, prompt FROM sessions WHERE NOT is_subagent "
                                              "ORDER BY updated_at DESC, session_id DESC"))
        sessions.push_back({row[0].toString(), barePrompt(row[1].toString())});
    const Result<QString> id = store.error() ? *store.error() : chooseSession(sessions, options.session, head.path);
    if (!id)
        return id.error();
    return readSession(QDir::cleanPath(QFileInfo(head.path).absolutePath() + "/../sessions/" + *id), *id, head,
                       options);
}

bool recognises(const FileHead& head)
{
    if (head.isDatabase)
        return SessionStore(head.path).hasColumn("sessions", "messages_path");
    const Json document = head.isOneDocument ? head.records.front() : Json();
    return isManifest(document) || isMessagesFile(document) || isCompactionFile(document) || isListing(document);
}

Result<SessionLog> read(const FileHead& head, const ImportOptions& options)
{
    if (!head.isOneDocument)
        return readIndex(head, options);
    const Json& document = head.records.front();
    if (isListing(document)) {
        return Error{Tr::tr("%1 only lists Cline's sessions. Open sessions.db, or a session's file in "
                            "~/.cline/data/sessions.")
                         .arg(head.path)};
    }
    const QDir folder = QFileInfo(head.path).absoluteDir();
    const QString id = isCompactionFile(document)
                           ? folder.dirName()
                           : document[isManifest(document) ? "session_id" : "sessionId"].string();
    return readSession(folder, id, head, options);
}

} // namespace
} // namespace cline

const Importer clineImporter{cline::recognises, cline::read};

} // namespace workset
