#include "core/tools/mcp/mcp_config.h"

#include "core/base/key_lines.h"
#include "core/workspace/workspace.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

namespace workset {
namespace {

struct WrittenServer {
    QString command;
    QStringList arguments;
    Json environment;
    QString folder;
};

void fields(auto& f, WrittenServer& server)
{
    f("command", server.command, required);
    f("args", server.arguments);
    f("env", server.environment);
    f("cwd", server.folder);
}

Result<McpServer> serverIn(const QString& name, const Json& json, const QString& folder)
{
    if (!json.contains("command") && (json.contains("url") || json.contains("httpUrl")))
        return Error{Tr::tr("it is served over HTTP, and only stdio is supported")};
    const Result<WrittenServer> written = fromJson<WrittenServer>(json, UnknownKeys::Ignore);
    if (!written)
        return written.error();
    if (!written->environment.isNull() && !written->environment.isObject())
        return Error{Tr::tr("env: expected an object in braces")};
    McpServer server{name, written->command, written->arguments, {}, {}, folder};
    if (!written->folder.isEmpty()) {
        const bool isExpandedLater = written->folder.startsWith(u'$') || written->folder.startsWith(u'~');
        server.folder = isExpandedLater ? written->folder : QDir(folder).absoluteFilePath(written->folder);
    }
    for (const auto& [variable, value] : written->environment.members())
        server.settings +=
            QString::fromUtf8(variable) + u'=' + QString::fromUtf8(value.isString() ? value.utf8() : value.dump());
    return server;
}

Result<McpConfig> configIn(const Json& json, const QString& file, const QString& folder)
{
    const Json listed = json.contains("servers") ? json["servers"] : json["mcpServers"];
    if (!listed.isObject())
        return Error{Tr::tr("%1: expected an object named mcpServers").arg(file)};
    McpConfig config;
    for (const auto& [key, written] : listed.members()) {
        if (written["disabled"].boolean().value_or(false))
            continue;
        const QString name = oneLine(QByteArrayView(key), 100);
        if (Result<McpServer> server = serverIn(name, written, folder))
            config.servers.push_back(*std::move(server));
        else
            config.problems += file + ": " + name + ": " + server.error().message;
    }
    return config;
}

QString shellWord(const QString& word)
{
    static const QRegularExpression plain(R"(\A[\w@%+=:,./~${}-]+\z)");
    if (plain.match(word).hasMatch())
        return word;
    QString shown;
    for (const QChar c : word) {
        if (c == u'\'')
            shown += "'\\''";
        else if (c != u' ' && (c.isSpace() || !c.isPrint()))
            shown += QString("\\u%1").arg(int(c.unicode()), 4, 16, QChar(u'0'));
        else
            shown += c;
    }
    return u'\'' + shown + u'\'';
}

} // namespace

Result<McpConfig> readMcpConfig(const QString& path)
{
    const Result<Json> json = readJsonFile(path);
    return json ? configIn(*json, path, QFileInfo(path).absolutePath()) : json.error();
}

McpConfig offeredServers(const Workspace& workspace)
{
    const QString file = ".mcp.json";
    if (!workspace.find(file))
        return {};
    const Result<QByteArray> text = workspace.text(file);
    const Result<Json> json = text ? parseHandwritten(*text, file) : Error{file + ": " + text.error().message};
    Result<McpConfig> config = json ? configIn(*json, file, workspace.root()) : json.error();
    if (!config)
        return {.problems = {config.error().message}};
    // An approval is bound to the folder, so it must not be one that another workspace could name too.
    for (McpServer& server : config->servers)
        server.folder = workspace.root();
    return *std::move(config);
}

Result<McpServer> serverRunning(const QString& name, const QString& command)
{
    QStringList words;
    QChar quote;
    bool isInWord = false;
    for (qsizetype i = 0; i < command.size(); ++i) {
        const QChar c = command[i];
        const bool separates = quote.isNull() && c.isSpace();
        if (!separates && !isInWord)
            words.emplace_back();
        isInWord = !separates;
        if (c == u'\\' && quote != u'\'' && i + 1 < command.size())
            words.back() += command[++i];
        else if (quote.isNull() ? c == u'"' || c == u'\'' : c == quote)
            quote = quote.isNull() ? c : QChar();
        else if (isInWord)
            words.back() += c;
    }
    if (name.trimmed().isEmpty())
        return Error{Tr::tr("The server needs a name.")};
    if (!quote.isNull())
        return Error{Tr::tr("The command of %1 has a %2 that is never closed.").arg(name, quote)};
    if (words.value(0).isEmpty())
        return Error{Tr::tr("The server %1 needs a command.").arg(name)};
    return McpServer{name.trimmed(), words.first(), words.mid(1)};
}

QString commandLineOf(const McpServer& server)
{
    QStringList words;
    for (const QString& variable : server.variables)
        words += variable + "=${" + variable + u'}';
    words += server.settings + QStringList(server.command) + server.arguments;
    std::ranges::transform(words, words.begin(), shellWord);
    return words.join(u' ');
}

QString approvalOf(const McpServer& server)
{
    const QByteArray all =
        Json::array({server.folder, server.name, server.command, server.arguments, server.variables, server.settings})
            .dump();
    return QString::fromLatin1(QCryptographicHash::hash(all, QCryptographicHash::Sha256).toHex());
}

} // namespace workset
