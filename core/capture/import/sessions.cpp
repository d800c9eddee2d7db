#include "core/capture/import/sessions.h"

#include "core/base/text.h"
#include "core/capture/import/cline.h"
#include "core/capture/import/gemini_cli.h"
#include "core/capture/import/gemini_cli_journal.h"
#include "core/capture/import/log_line_reader.h"
#include "core/capture/import/opencode.h"

#include <QDateTime>
#include <QDirIterator>
#include <QRegularExpression>

namespace workset {
namespace discovery {
namespace {

using Sessions = std::vector<FoundSession>;

/// Codex writes its tools and prompts, about 90 kB, before the user's first words.
constexpr qint64 mostHeadBytes = 512'000;
constexpr qsizetype mostTitleCharacters = 200;

/// Gives the records at a file's start whose lines have one of `words`, until `visit` says that it has enough.
/// Returns whether the file ended first.
bool scanHead(const QFileInfo& info, const QByteArrayList& words, const std::function<bool(const Json&)>& visit)
{
    LogLineReader lines(info.filePath(), mostHeadBytes);
    while (lines.position() < mostHeadBytes) {
        const std::optional<LogLineReader::Line> line = lines.next();
        if (!line)
            break;
        if (std::ranges::none_of(words, [&](const QByteArray& word) { return line->text.contains(word); }))
            continue;
        if (const Result<Json> record = Json::parseMending(line->text); record && visit(*record))
            return false;
    }
    return lines.size() <= mostHeadBytes;
}

/// The first text that a person typed. What a harness adds starts with a tag.
QString typedText(const Json& content)
{
    for (const Json& block : content.isString() ? std::vector{content} : content.items()) {
        const QString text = (block.isString() ? block : block["text"]).string().trimmed();
        if (!text.isEmpty() && !text.startsWith(u'<') && !text.startsWith("# AGENTS.md"))
            return text;
    }
    return {};
}

FoundSession sessionAt(const QString& harness, const QFileInfo& file)
{
    return {.harness = harness,
            .time = file.lastModified().toMSecsSinceEpoch(),
            .bytes = file.size(),
            .path = file.absoluteFilePath()};
}

void keepFirst(QString& field, const QString& value)
{
    if (field.isEmpty())
        field = value;
}

QFileInfoList foldersIn(const QString& root)
{
    return QDir(root).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::Hidden, QDir::Unsorted);
}

QFileInfoList filesIn(const QString& folder, const QStringList& patterns)
{
    return QDir(folder).entryInfoList(patterns, QDir::Files, QDir::Unsorted);
}

void addClaudeCode(const QFileInfo& file, Sessions& found)
{
    FoundSession session = sessionAt("Claude Code", file);
    bool isSubagent = false;
    bool hasMessage = false;
    const bool isWhole = scanHead(file, {"\"user\"", "Title\""}, [&](const Json& record) {
        keepFirst(session.title, record[record.contains("customTitle") ? "customTitle" : "aiTitle"].string());
        if (record["type"].view() != "user")
            return false;
        isSubagent = !hasMessage && record["isSidechain"].boolean() == true;
        hasMessage = true;
        keepFirst(session.id, record["sessionId"].string());
        keepFirst(session.folder, record["cwd"].string());
        if (record["isMeta"].boolean() != true)
            keepFirst(session.title, typedText(record["message"]["content"]));
        return isSubagent || !session.title.isEmpty();
    });
    keepFirst(session.id, file.completeBaseName());
    if (!isSubagent && (hasMessage || !isWhole))
        found.push_back(std::move(session));
}

void findClaudeCode(const QString& root, Sessions& found, const std::stop_token& stop)
{
    for (const QFileInfo& project : foldersIn(root)) {
        for (const QFileInfo& file : filesIn(project.filePath(), {"*.jsonl"})) {
            if (stop.stop_requested())
                return;
            addClaudeCode(file, found);
        }
    }
}

void findCodex(const QString& root, Sessions& found, const std::stop_token& stop)
{
    for (QDirIterator files(root, {"*.jsonl"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext() && !stop.stop_requested();) {
        const QFileInfo file = files.nextFileInfo();
        FoundSession session = sessionAt("Codex", file);
        bool isSubagent = false;
        scanHead(file, {"\"session_meta\"", "\"user\"", "\"user_message\""}, [&](const Json& record) {
            const Json payload = record["payload"];
            if (record["type"].view() == "session_meta" && session.id.isEmpty()) {
                session.id = payload["id"].string();
                session.folder = payload["cwd"].string();
                isSubagent = payload["source"].contains("subagent") || payload["parent_thread_id"].isString();
            } else if (payload["role"].view() == "user" || payload["type"].view() == "user_message") {
                session.title = typedText(payload[payload.contains("content") ? "content" : "message"]);
            }
            return isSubagent || !session.title.isEmpty();
        });
        if (!isSubagent && !session.id.isEmpty())
            found.push_back(std::move(session));
    }
}

/// The first text under this key, in JSON that may be cut short.
QString textUnder(const QString& json, const QString& key)
{
    const QRegularExpression member(u'"' + key + R"re("\s*:\s*("(?:[^"\\]|\\.){0,400}))re");
    const Result<Json> text = Json::parseMending(member.match(json).captured(1).toUtf8() + '"');
    return text ? text->string() : QString();
}

void addGeminiChat(const QFileInfo& file, const QString& folder, Sessions& found)
{
    FoundSession session = sessionAt("Gemini CLI", file);
    session.folder = folder;
    QString kind;
    bool isWhole = false;
    if (file.suffix() == "json") {
        QFile document(file.filePath());
        const QString start = document.open(QIODevice::ReadOnly) ? QString::fromUtf8(document.read(4096)) : QString();
        session.id = textUnder(start, "sessionId");
        session.title = textUnder(start, "(?:content|text)");
        kind = textUnder(start, "kind");
    } else {
        isWhole = scanHead(file, {"\"sessionId\"", "\"user\""}, [&](const Json& record) {
            keepFirst(session.id, record["sessionId"].string());
            keepFirst(kind, record["kind"].string());
            session.title = gemini_cli::promptIn(record);
            return !session.title.isEmpty();
        });
    }
    // Every start of the harness leaves a chat, even if nothing was asked.
    if (!session.id.isEmpty() && kind != "subagent" && !isWhole)
        found.push_back(std::move(session));
}

void findGeminiCli(const QString& root, Sessions& found, const std::stop_token& stop)
{
    for (const QFileInfo& project : foldersIn(root)) {
        const QString chats = project.filePath() + "/chats";
        const QString folder = gemini_cli::workingFolderOf(chats);
        for (const QFileInfo& file : filesIn(chats, {"*.jsonl", "*.json"})) {
            if (stop.stop_requested())
                return;
            if (!QFileInfo::exists(file.filePath() + u'l'))
                addGeminiChat(file, folder, found);
        }
    }
}

void findOpenCode(const QString& root, Sessions& found, const std::stop_token&)
{
    for (const QFileInfo& file : filesIn(root, {"opencode*.db"})) {
        SessionStore store(file.filePath());
        for (const StoredSession& session : opencode::sessionsIn(store)) {
            found.push_back({"OpenCode", session.id, session.title, session.folder, session.updated.value_or(0),
                             std::nullopt, file.absoluteFilePath()});
        }
    }
}

void findCline(const QString& root, Sessions& found, const std::stop_token& stop)
{
    for (const QFileInfo& folder : foldersIn(root)) {
        if (stop.stop_requested())
            return;
        const QString stem = folder.filePath() + u'/' + folder.fileName();
        const QFileInfo messages(stem + ".messages.json");
        if (!messages.isFile())
            continue;
        const Result<QByteArray> text = readText(stem + ".json", mostHeadBytes);
        const Result<Json> parsed = text ? Json::parseMending(*text) : Json();
        const Json manifest = parsed ? *parsed : Json();
        FoundSession session = sessionAt("Cline", messages);
        session.id = folder.fileName();
        session.folder = manifest["cwd"].string();
        session.title = manifest["metadata"]["title"].string();
        keepFirst(session.title, cline::barePrompt(manifest["prompt"].string()));
        found.push_back(std::move(session));
    }
}

struct Place {
    /// Relative to the home.
    QStringView usualBase;
    /// Names another base.
    const char* variable;
    QStringView folder;
    void (*find)(const QString& root, Sessions& found, const std::stop_token& stop);
};

constexpr std::array places{Place{u".claude", "CLAUDE_CONFIG_DIR", u"projects", findClaudeCode},
                            Place{u".codex", "CODEX_HOME", u"sessions", findCodex},
                            Place{u".", "GEMINI_CLI_HOME", u".gemini/tmp", findGeminiCli},
                            Place{u".local/share", "XDG_DATA_HOME", u"opencode", findOpenCode},
                            Place{u".cline/data", "CLINE_DATA_DIR", u"sessions", findCline}};

QStringList rootsOf(const Place& place, const QString& home)
{
    const auto under = [&](const QString& base) {
        return QDir::cleanPath(QDir(base).absoluteFilePath(place.folder.toString()));
    };
    QStringList roots{under(QDir(home).filePath(place.usualBase.toString()))};
    const QString named = qEnvironmentVariable(place.variable);
    if (!named.isEmpty() && QDir(home) == QDir::home() && QDir(under(named)) != QDir(roots.first()))
        roots.append(under(named));
    return roots;
}

} // namespace
} // namespace discovery

std::vector<FoundSession> findSessions(const QString& home, const std::stop_token& stop)
{
    std::vector<FoundSession> found;
    for (const discovery::Place& place : discovery::places) {
        for (const QString& root : discovery::rootsOf(place, home))
            place.find(root, found, stop);
    }
    for (FoundSession& session : found)
        session.title = oneLine(session.title, discovery::mostTitleCharacters);
    std::ranges::sort(found, [](const FoundSession& left, const FoundSession& right) {
        return std::tie(right.time, left.path, left.id) < std::tie(left.time, right.path, right.id);
    });
    return found;
}

QStringList sessionFolders(const QString& home)
{
    QStringList folders;
    for (const discovery::Place& place : discovery::places)
        folders += discovery::rootsOf(place, home);
    return folders;
}

QString formatSessionTime(Millis time)
{
    return QDateTime::fromMSecsSinceEpoch(time).toString("yyyy-MM-dd HH:mm");
}

} // namespace workset
