#include "core/capture/import/claude_code_session.h"
#include "core/capture/import/formats.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>

namespace workset {
namespace {

bool isClaudeMessageRow(const Json& record)
{
    return (record["type"].view() == "user" || record["type"].view() == "assistant") && record["message"].isObject();
}

bool isClaudeCodeLog(const FileHead& head)
{
    static const QStringList openers{"file-history-snapshot", "queue-operation", "api-request-route",
                                     "permission-mode"};
    return std::ranges::any_of(head.records, [](const Json& record) {
        return isClaudeMessageRow(record) || openers.contains(record["type"].string()) ||
               (record.contains("type") && (record.contains("parentUuid") || record.contains("leafUuid")));
    });
}

bool isLoneClaudeSubagent(const FileHead& head)
{
    const auto hasRows = [&](bool ofSidechain) {
        return std::ranges::any_of(head.records, [&](const Json& record) {
            return isClaudeMessageRow(record) && record["isSidechain"].boolean().value_or(false) == ofSidechain;
        });
    };
    return hasRows(true) && !hasRows(false);
}

/// The folder beside the log that bears the file's name or the session's id. It need not exist yet.
QString claudeSessionFolder(const QFileInfo& file, const QString& session)
{
    static const QRegularExpression plainName(R"(\A[\w-]+\z)");
    const QDir parent = file.dir();
    const bool isIdUsable = plainName.match(session).hasMatch();
    const bool isNameUsable = plainName.match(file.completeBaseName()).hasMatch();
    if (isIdUsable && (!isNameUsable || parent.exists(session) || !parent.exists(file.completeBaseName())))
        return parent.filePath(session);
    return isNameUsable ? parent.filePath(file.completeBaseName()) : QString();
}

QStringList claudeFilesUnder(const QString& folder, const QString& pattern)
{
    QStringList paths;
    for (QDirIterator files(folder, {pattern}, QDir::Files | QDir::NoSymLinks, QDirIterator::Subdirectories);
         files.hasNext();)
        paths.append(files.next());
    paths.sort();
    return paths;
}

/// Older versions kept the subagents of all sessions beside the main files.
QStringList claudeSubagentsBeside(const QFileInfo& file, const QString& session)
{
    QStringList paths;
    const QFileInfoList entries =
        file.dir().entryInfoList({"agent-*.jsonl"}, QDir::Files | QDir::NoSymLinks, QDir::Name);
    for (const QFileInfo& entry : entries) {
        if (!session.isEmpty() && entry != file && firstRecordIn(entry.filePath())["sessionId"].string() == session)
            paths.append(entry.filePath());
    }
    return paths;
}

Json claudeMetaOf(const QString& subagentPath, SessionLog& log)
{
    const QFileInfo file(subagentPath);
    const QFileInfo meta(file.dir(), file.completeBaseName() + ".meta.json");
    if (!meta.isFile() || meta.isSymLink())
        return {};
    const Result<Json> document = readSideDocument(meta.filePath(), log);
    if (!document)
        log.warn(document.error().message);
    return document ? *document : Json();
}

void readBesideClaudeLog(const QFileInfo& file, ClaudeSession& session, SessionLog& log)
{
    const auto warnOf = [&](const Result<>& read) {
        if (!read)
            log.warn(read.error().message);
    };
    QStringList subagents = claudeSubagentsBeside(file, log.recording.session);
    const QString folder = claudeSessionFolder(file, log.recording.session);
    const QString nested = folder + "/subagents";
    if (!folder.isEmpty() && !QFileInfo(folder).isSymLink() && !QFileInfo(nested).isSymLink()) {
        log.sources << folder << nested << nested + "/model-calls" << folder + "/tool-results";
        subagents += claudeFilesUnder(nested, "agent-*.jsonl");
        const QStringList records = claudeFilesUnder(nested, "calls.jsonl.record");
        for (const QString& path : records)
            warnOf(session.readSideCalls(path));
        readSavedOutputs(folder + "/tool-results", log);
    }
    for (const QString& path : std::as_const(subagents))
        warnOf(session.readSubagent(path, claudeMetaOf(path, log)));
}

Result<SessionLog> readClaudeCodeLog(const FileHead& head, const ImportOptions& options)
{
    SessionLog log{.recording = {.harness = "Claude Code"}};
    ClaudeSession session(log, options);
    const bool isLone = isLoneClaudeSubagent(head);
    if (const Result<> read = session.readMain(head.path, isLone); !read)
        return read.error();
    const QFileInfo file(head.path);
    if (!options.mostBytes && !isLone)
        readBesideClaudeLog(file, session, log);
    else if (!options.mostBytes && file.absoluteDir().dirName() == "subagents")
        readSavedOutputs(QFileInfo(file.absolutePath()).dir().filePath("tool-results"), log);
    session.finish(!options.mostBytes);
    return log;
}

} // namespace

const Importer claudeCodeImporter{isClaudeCodeLog, readClaudeCodeLog};

} // namespace workset
