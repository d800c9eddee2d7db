#include "core/base/tr.h"
#include "core/capture/import/codex_thread.h"
#include "core/capture/import/formats.h"

#include <QDateTime>
#include <QDir>
#include <QTimeZone>

namespace workset {
namespace {

struct CodexChild {
    QString path;
    QString id;
    QString parent;
    QString agentPath;
    QString name;
};

bool isCodexLog(const FileHead& head)
{
    static const QByteArrayList types{"session_meta", "response_item", "turn_context", "event_msg",
                                      "token_usage_record"};
    return std::ranges::any_of(head.records, [](const Json& record) {
        return record["payload"].isObject() && types.contains(record["type"].utf8());
    });
}

/// The log's folder and, where that is a day's, those of the days on which the session went on.
QStringList codexFoldersFrom(const QString& path, std::optional<Millis> lastTime)
{
    constexpr int mostDays = 366;
    const QString layout = "yyyy/MM/dd";
    const QString folder = QFileInfo(path).absolutePath();
    QStringList folders{folder};
    const QDate first = QDate::fromString(folder.right(layout.size()), layout);
    if (!first.isValid() || !lastTime)
        return folders;
    // The folders go by the local date of a machine that may not be this one.
    const QDate last = QDateTime::fromMSecsSinceEpoch(*lastTime, QTimeZone::utc()).date().addDays(1);
    for (QDate day = first.addDays(1); day <= last && folders.size() < mostDays; day = day.addDays(1))
        folders.append(folder.chopped(layout.size()) + day.toString(layout));
    return folders;
}

QString firstCodexText(std::initializer_list<Json> values)
{
    const auto* found = std::ranges::find_if(values, [](const Json& value) { return !value.view().empty(); });
    return found == values.end() ? QString() : found->string();
}

std::vector<CodexChild> codexChildrenIn(const QStringList& folders, const std::stop_token& stop)
{
    std::vector<CodexChild> children;
    for (const QString& folder : folders) {
        if (folder != folders.first() && QFileInfo(folder).isSymLink())
            continue;
        const QFileInfoList entries =
            QDir(folder).entryInfoList({"*.jsonl"}, QDir::Files | QDir::NoSymLinks, QDir::Name);
        for (const QFileInfo& entry : entries) {
            if (stop.stop_requested())
                return {};
            const Json meta = firstRecordIn(entry.filePath())["payload"];
            const Json source = meta["source"]["subagent"];
            const Json spawn = source["thread_spawn"];
            CodexChild child{.path = entry.filePath(),
                             .id = meta["id"].string(),
                             .parent = firstCodexText({meta["parent_thread_id"], spawn["parent_thread_id"]}),
                             .agentPath = firstCodexText({meta["agent_path"], spawn["agent_path"]})};
            child.name = firstCodexText({child.agentPath.section(u'/', -1), spawn["agent_role"], meta["agent_nickname"],
                                         spawn["agent_nickname"], source, source["other"], Tr::tr("Subagent")});
            if (!child.parent.isEmpty())
                children.push_back(std::move(child));
        }
    }
    return children;
}

void readCodexSubagents(const QString& path, const QString& rootId, const ImportOptions& options, CodexSession& session)
{
    SessionLog& log = session.log;
    const QStringList folders = codexFoldersFrom(path, session.lastTime);
    log.sources += folders;
    const std::vector<CodexChild> children = codexChildrenIn(folders, options.stop);
    QStringList family{rootId};
    for (qsizetype at = 0; at < family.size(); ++at) {
        for (const CodexChild& child : children) {
            if (child.parent != family[at] || family.contains(child.id))
                continue;
            family.append(child.id);
            const QString spawn = session.spawnCalls.value(child.id, session.spawnCalls.value(child.agentPath));
            CodexThread thread(session, log.agents.append({child.name, spawn}));
            if (const Result<> read = thread.read(child.path, options); !read)
                log.warn(read.error().message);
        }
    }
    QSet<QString> found;
    for (const LoggedAgent& agent : log.agents)
        found.insert(agent.spawnToolCallId);
    const QSet<QString> started(session.spawnCalls.begin(), session.spawnCalls.end());
    if (const qsizetype lost = (started - found).size(); lost > 0) {
        log.warn(
            Tr::tr("No log was found for %Ln subagent(s), whose calls are not in the totals.", nullptr, int(lost)));
    }
}

Result<SessionLog> readCodexLog(const FileHead& head, const ImportOptions& options)
{
    CodexSession session;
    session.log.recording.harness = "Codex";
    CodexThread root(session, {});
    if (const Result<> read = root.read(head.path, options); !read)
        return read.error();
    if (!options.mostBytes)
        readCodexSubagents(head.path, root.id(), options, session);
    session.skipped.report(session.log);
    return std::move(session.log);
}

} // namespace

const Importer codexImporter{isCodexLog, readCodexLog};

} // namespace workset
