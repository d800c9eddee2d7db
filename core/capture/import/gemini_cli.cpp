#include "core/capture/import/gemini_cli.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/capture/import/formats.h"
#include "core/capture/import/gemini_cli_journal.h"
#include "core/capture/import/log_file.h"

#include <QDir>

namespace workset {
namespace gemini_cli {
namespace {

bool recognises(const FileHead& head)
{
    return std::ranges::any_of(head.records, [](const Json& record) {
        return (record["sessionId"].isString() && (record.contains("projectHash") || record.contains("startTime"))) ||
               (record["type"].view() == "gemini" && record["id"].isString());
    });
}

/// Older versions keep a chat as one document.
void applyDocument(ChatJournal& journal, const Json& document, const QString& path)
{
    journal.apply(document, QFileInfo(path).fileName());
    journal.reportSkipped();
}

Result<> applyLines(ChatJournal& journal, const QString& path, const ImportOptions& options, SessionLog& log)
{
    Result<> applied = readRecords(
        path, options, log, [&](const Json& record, int line) { journal.apply(record, placeIn(log, path, line)); });
    journal.reportSkipped();
    return applied;
}

Result<> applyFile(ChatJournal& journal, const QString& path, const ImportOptions& options, SessionLog& log)
{
    if (path.endsWith(".jsonl"))
        return applyLines(journal, path, options, log);
    const Result<Json> document = readSideDocument(path, log);
    if (!document)
        return document.error();
    applyDocument(journal, *document, path);
    return {};
}

/// The chats in the folder named after a session, and its saved outputs.
QFileInfoList readBeside(const QDir& chats, const QString& session, SessionLog& log)
{
    if (!isPlainName(session))
        return {};
    if (chats.dirName() == "chats")
        readSavedOutputs(QDir::cleanPath(chats.filePath("../tool-outputs/session-" + session)), log);
    const QString folder = chats.filePath(session);
    if (QFileInfo(folder).isSymLink())
        return {};
    log.addSource(folder);
    QFileInfoList files = QDir(folder).entryInfoList({"*.jsonl", "*.json"}, QDir::Files | QDir::NoSymLinks, QDir::Name);
    // A document that was converted to lines stays behind.
    files.removeIf([](const QFileInfo& file) { return QFileInfo::exists(file.filePath() + u'l'); });
    return files;
}

void readSubagents(const QDir& chats, std::map<QString, LoggedAgent> spawned, const ImportOptions& options,
                   SessionLog& log)
{
    std::map<QString, LoggedAgentId> agents{{log.recording.session, {}}};
    spawned.erase(log.recording.session);
    QFileInfoList waiting = readBeside(chats, log.recording.session, log);
    while (!waiting.isEmpty() && !options.stop.stop_requested()) {
        const QFileInfo file = waiting.takeFirst();
        const QString id = file.completeBaseName();
        if (!agents.try_emplace(id, log.agents.nextId()).second)
            continue;
        ChatJournal journal(log, log.agents.append({"subagent"}));
        if (const Result<> applied = applyFile(journal, file.filePath(), options, log); !applied)
            log.warn(applied.error().message);
        for (const auto& [child, agent] : journal.spawned()) {
            if (child != id && child != log.recording.session)
                spawned.try_emplace(child, agent);
        }
        waiting += readBeside(chats, id, log);
    }
    for (const auto& [id, agent] : spawned) {
        if (const auto found = agents.find(id); found != agents.end())
            log.agents.edit(found->second) = agent;
        else
            log.warn(Tr::tr("The log of subagent %1 is not beside this one, so its calls are not counted.").arg(id));
    }
    linkSubagentsByTask(log);
}

Result<SessionLog> read(const FileHead& head, const ImportOptions& options)
{
    SessionLog log{.recording = {.harness = "Gemini CLI"}, .sources = {head.path}};
    ChatJournal journal(log, {});
    if (head.isOneDocument)
        applyDocument(journal, head.records.front(), head.path);
    else if (const Result<> applied = applyLines(journal, head.path, options, log); !applied)
        return applied.error();
    const QDir chats = QFileInfo(head.path).absoluteDir();
    log.recording.session = journal.header()["sessionId"].string();
    log.recording.folder = workingFolderOf(chats.path());
    if (log.recording.folder.isEmpty())
        log.recording.folder = journal.header()["directories"].at(0).string();
    if (!options.mostBytes)
        readSubagents(chats, journal.spawned(), options, log);
    return log;
}

} // namespace

QString workingFolderOf(const QString& chatsFolder)
{
    const QFileInfo chats(chatsFolder);
    if (chats.fileName() != "chats")
        return {};
    const QDir project = chats.dir();
    const QString marker = project.filePath(".project_root");
    if (const Result<QByteArray> root = readText(marker, 4096); root && !QFileInfo(marker).isSymLink())
        return QString::fromUtf8(root->trimmed());
    const Result<QByteArray> text = readText(project.filePath("../../projects.json"));
    const Result<Json> index = text ? Json::parseMending(*text) : Json();
    const Json projects = index ? (*index)["projects"] : Json();
    for (const auto& [folder, name] : projects.members()) {
        if (name.string() == project.dirName())
            return QString::fromUtf8(QByteArrayView(folder));
    }
    return {};
}

} // namespace gemini_cli

const Importer geminiCliImporter{gemini_cli::recognises, gemini_cli::read};

} // namespace workset
