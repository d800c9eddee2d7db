#include "app/access_options.h"

#include "core/base/language.h"
#include "core/base/phrasebook.h"
#include "core/models/remote/endpoint.h"
#include "core/tools/mcp/mcp_config.h"

#include <QDir>
#include <QElapsedTimer>

#include <cstdio>
#include <mutex>
#include <poll.h>
#include <termios.h>
#include <unistd.h>

namespace workset {
namespace {

/// Asks and shows progress on the terminal, for all the runs of one command.
class Console {
public:
    explicit Console(bool maySendWorkspace) : m_maySendWorkspace(maySendWorkspace) {}

    bool ask(const ConsentRequest& request, const std::stop_token& stop)
    {
        if (request.kind == ConsentRequest::Embedding && m_maySendWorkspace)
            return true;
        const WordingIn shown(installedLanguage());
        const std::scoped_lock lock(m_mutex);
        const QString question = request.question + "\n  " + request.detail;
        if (m_answers.contains(question))
            return m_answers[question];
        rewriteLine({});
        printNote(question);
        const bool canAsk = isatty(STDIN_FILENO) && isatty(STDERR_FILENO);
        const bool agrees = canAsk && readYes(stop);
        if (!canAsk)
            printNote(Tr::tr("No, as there is no terminal to ask on.") + wayToAgree(request.kind));
        if (request.kind != ConsentRequest::Command)
            m_answers[question] = agrees;
        return agrees;
    }

    void show(const QString& what, qint64 done, qint64 total)
    {
        constexpr qint64 intervalMs = 200;
        const std::scoped_lock lock(m_mutex);
        if (done >= total) {
            m_sinceShown.invalidate();
            rewriteLine({});
        } else if (!m_sinceShown.isValid()) {
            m_sinceShown.start();
        } else if (m_sinceShown.hasExpired(intervalMs) && isatty(STDERR_FILENO)) {
            m_sinceShown.start();
            const WordingIn shown(installedLanguage());
            rewriteLine(
                Tr::tr("%1: %2 of %3").arg(oneLine(shownText(what), 50), formatCount(done), formatCount(total)));
        }
    }

private:
    static QString wayToAgree(ConsentRequest::Kind kind)
    {
        if (kind == ConsentRequest::Command)
            return {};
        return u' ' + (kind == ConsentRequest::Embedding ? Tr::tr("--send-workspace agrees to it.")
                                                         : Tr::tr("Name its file with --mcp to start it."));
    }

    static bool readYes(const std::stop_token& stop)
    {
        // What was typed before the question is no answer to it.
        tcflush(STDIN_FILENO, TCIFLUSH);
        std::fputs(Tr::tr("Allow it? [y/N] ").toUtf8().constData(), stderr);
        pollfd input{STDIN_FILENO, POLLIN, 0};
        while (poll(&input, 1, 100) <= 0) {
            if (stop.stop_requested())
                return false;
        }
        QByteArray typed(256, '\0');
        typed.resize(std::max<ssize_t>(0, read(STDIN_FILENO, typed.data(), size_t(typed.size()))));
        typed = typed.trimmed().toLower();
        return typed == "y" || typed == "yes";
    }

    void rewriteLine(const QString& text)
    {
        if (m_showsProgress || !text.isEmpty())
            std::fputs(("\r\x1b[K" + text).toUtf8().constData(), stderr);
        m_showsProgress = !text.isEmpty();
    }

    bool m_maySendWorkspace;
    std::mutex m_mutex;
    QHash<QString, bool> m_answers;
    QElapsedTimer m_sinceShown;
    bool m_showsProgress = false;
};

Result<> readEmbeddingOptions(const CommandLine& line, Grants& grants)
{
    const QString url = line.text("embeddings");
    if (!line.has("embeddings") || url == "off") {
        if (line.has("embedding-model") || line.has("embedding-key-env"))
            return Error{Tr::tr("--embedding-model and --embedding-key-env need --embeddings with a URL.")};
        if (url == "off")
            grants.embeddings.reset();
        return {};
    }
    if (url.trimmed().isEmpty() || line.text("embedding-model").isEmpty())
        return Error{Tr::tr("--embeddings needs a URL, and --embedding-model with the model's name.")};
    const Result<Endpoint> endpoint = endpointAt(Api::Chat, url, line.text("embedding-key-env"));
    if (!endpoint)
        return Error{"--embeddings: " + endpoint.error().message};
    grants.embeddings = {endpoint->baseUrl.toString(), line.text("embedding-model"), endpoint->keyVariable};
    return {};
}

Result<McpConfig> serversNamedBy(const QString& option, const QStringList& variables)
{
    if (!option.contains(u'=') || QFileInfo::exists(option))
        return readMcpConfig(option);
    Result<McpServer> server = serverRunning(option.section(u'=', 0, 0), option.section(u'=', 1));
    if (!server)
        return server.error();
    server->variables = variables;
    server->folder = QDir::currentPath();
    return McpConfig{{*server}};
}

Result<> readServerOptions(const CommandLine& line, Grants& grants)
{
    for (const QString& variable : line.texts("mcp-env")) {
        if (!qEnvironmentVariableIsSet(variable.toUtf8().constData()))
            return Error{Tr::tr("--mcp-env takes the name of a variable that is set, without its value.")};
    }
    for (const QString& option : line.texts("mcp")) {
        if (option == "off") {
            grants.servers.clear();
            grants.approvedServers.clear();
            continue;
        }
        const Result<McpConfig> config = serversNamedBy(option, line.texts("mcp-env"));
        if (!config)
            return Error{"--mcp: " + config.error().message};
        if (config->servers.empty() && !config->problems.isEmpty())
            return Error{"--mcp: " + config->problems.first()};
        for (const QString& problem : config->problems)
            printNote(Tr::tr("A server was skipped. %1").arg(problem));
        for (const McpServer& server : config->servers) {
            std::erase_if(grants.servers, [&](const McpServer& other) { return other.name == server.name; });
            grants.servers.push_back(server);
        }
    }
    return {};
}

Access askingOnTerminal(const CommandLine& line, Grants grants)
{
    const auto console = std::make_shared<Console>(line.has("send-workspace"));
    return {std::move(grants), std::bind_front(&Console::ask, console), std::bind_front(&Console::show, console)};
}

} // namespace

void addEmbeddingOptions(CommandLine& line)
{
    line.add("embeddings", "URL",
             Tr::tr("An OpenAI-compatible endpoint for the index's vectors, or off to ignore the saved one."));
    line.add("embedding-model", "NAME", Tr::tr("The model at that endpoint."));
    line.add("embedding-key-env", "NAME", Tr::tr("Send the key in this environment variable to that endpoint."));
    line.add("send-workspace", {}, Tr::tr("Agree to send the workspace's text to a remote embeddings endpoint."));
}

Result<Access> readEmbeddingAccess(const CommandLine& line)
{
    Result<Grants> grants = savedGrants();
    if (!grants)
        return grants.error();
    if (const Result<> done = readEmbeddingOptions(line, *grants); !done)
        return done.error();
    return askingOnTerminal(line, *std::move(grants));
}

void addAccessOptions(CommandLine& line)
{
    line.add(
        "mcp", "FILE|NAME=COMMAND",
        Tr::tr("Start these MCP servers if the strategy has a catalogue. May be repeated; off drops the saved ones."));
    line.add("mcp-env", "NAME", Tr::tr("Pass this variable to servers given as NAME=COMMAND. May be repeated."));
    line.add("outside-files", {},
             Tr::tr("Also read instructions, rules and skills above the workspace and in your home folder."));
    addEmbeddingOptions(line);
}

Result<Access> readAccessOptions(const CommandLine& line)
{
    Result<Access> access = readEmbeddingAccess(line);
    if (!access)
        return access;
    if (const Result<> done = readServerOptions(line, access->grants); !done)
        return done.error();
    access->grants.outsideFiles |= line.has("outside-files");
    return access;
}

} // namespace workset
