#include "core/tools/mcp/mcp_client.h"

#include "core/tools/mcp/mcp_launch.h"

namespace workset {
namespace {

/// From this version on there is no handshake.
constexpr QLatin1StringView statelessVersion("2026-07-28");
constexpr QLatin1StringView handshakeVersion("2025-11-25");

Json clientIdentity()
{
    return Json::object({{"name", "workset"}, {"version", WORKSET_VERSION}});
}

bool offersStateless(const RpcReply& reply)
{
    return reply.outcome == RpcReply::Answered &&
           std::ranges::count(reply.value["supportedVersions"].items(), Json(QString(statelessVersion))) > 0;
}

ToolDefinition listedTool(const Json& listed)
{
    // Providers refuse the whole request over one schema that is no object with properties.
    Json schema = listed["inputSchema"];
    schema.set("type", "object");
    if (!schema["properties"].isObject())
        schema.set("properties", Json::object());
    return {listed["name"].string(), listed["description"].string(), schema.dump()};
}

QByteArray contentText(const Json& content)
{
    const Json item = content.contains("resource") ? content["resource"] : content;
    if (item["text"].isString())
        return item["text"].utf8();
    if (content["type"].view() == "resource_link")
        return "[link: " + item["uri"].utf8() + ']';
    const Json base64 = item.contains("data") ? item["data"] : item["blob"];
    return QString("[%1 left out: %2, %3 bytes]")
        .arg(oneLine(content["type"].string(), 30), oneLine(item["mimeType"].string(), 60),
             QString::number(QByteArray::fromBase64(base64.utf8()).size()))
        .toUtf8();
}

QByteArray resultText(const Json& result)
{
    QByteArrayList parts;
    for (const Json& content : result["content"].items())
        parts += contentText(content);
    if (parts.isEmpty() && result.contains("structuredContent"))
        parts += result["structuredContent"].dump();
    const QByteArray text = parts.join('\n');
    return text.trimmed().isEmpty() ? QByteArray("[The tool gave no output.]") : text;
}

} // namespace

McpClient::Allowance::Allowance(double limit, std::stop_token token)
    : seconds(limit), deadline(std::chrono::steady_clock::now() + std::chrono::milliseconds(qint64(limit * 1000))),
      stop(std::move(token))
{}

McpClient::McpClient(McpServer server, QString workspaceRoot)
    : m_server(std::move(server)), m_workspaceRoot(std::move(workspaceRoot))
{}

Result<std::vector<ToolDefinition>> McpClient::listTools(double seconds, const std::stop_token& stop)
{
    constexpr size_t mostTools = 2000;
    const Allowance allowed(seconds, stop);
    if (const Result<> connected = connect(allowed); !connected)
        return connected.error();
    std::vector<ToolDefinition> tools;
    QStringList cursors;
    for (Json parameters = Json::object();;) {
        const RpcReply page = request("tools/list", parameters, allowed);
        if (page.outcome != RpcReply::Answered)
            return failureOf(page, allowed);
        for (const Json& listed : page.value["tools"].items()) {
            if (!listed["name"].view().empty())
                tools.push_back(listedTool(listed));
        }
        // An empty string is a cursor like any other.
        const Json next = page.value["nextCursor"];
        if (!next.isString())
            return tools;
        if (cursors.contains(next.string()) || tools.size() > mostTools)
            return Error{QT_TRANSLATE_NOOP("Workset", "its list of tools does not end")};
        cursors += next.string();
        parameters.set("cursor", next);
    }
}

Result<McpResult> McpClient::call(const QString& tool, const Json& arguments, double startSeconds, double seconds,
                                  const std::stop_token& stop)
{
    if (const Result<> connected = connect({startSeconds, stop}); !connected)
        return connected.error();
    const Allowance allowed(seconds, stop);
    const RpcReply reply = request("tools/call", Json::object({{"name", tool}, {"arguments", arguments}}), allowed);
    m_timeoutsInARow = reply.outcome == RpcReply::TimedOut ? m_timeoutsInARow + 1 : 0;
    if (reply.outcome == RpcReply::TimedOut || reply.outcome == RpcReply::Stopped)
        m_process->cancelRequest();
    if (reply.outcome != RpcReply::Answered)
        return failureOf(reply, allowed);
    if (reply.value["resultType"].view() == "input_required")
        return Error{"it asked for input from the user, which Workset cannot give"};
    return McpResult{withoutSecrets(resultText(reply.value)), reply.value["isError"].boolean().value_or(false)};
}

Result<> McpClient::connect(const Allowance& allowed)
{
    // One slow call is no reason to throw a server's state away.
    if (m_process && !m_process->ending() && m_timeoutsInARow < 2)
        return {};
    m_timeoutsInARow = 0;
    Result<> connected = launch();
    if (connected)
        connected = agreeOnVersion(allowed);
    if (!connected)
        m_process.reset();
    return connected;
}

Result<> McpClient::launch()
{
    m_process.reset();
    const Result<RpcLaunch> how = launchOf(m_server, m_workspaceRoot);
    Result<std::unique_ptr<RpcProcess>> started = how ? RpcProcess::start(*how) : how.error();
    if (!started)
        return started.error();
    m_secrets = secretsOf(*how);
    m_process = *std::move(started);
    return {};
}

Result<> McpClient::agreeOnVersion(const Allowance& allowed)
{
    const auto discover = [&](const Allowance& within) {
        m_version = statelessVersion;
        return request("server/discover", Json::object(), within);
    };
    const RpcReply probe = discover({std::min(3.0, allowed.seconds / 3), allowed.stop});
    if (offersStateless(probe))
        return {};
    // Some older servers die of a request that comes before the handshake.
    if (const Result<> again = probe.outcome == RpcReply::Ended ? launch() : Result<>(); !again)
        return again;
    m_version = handshakeVersion;
    const RpcReply greeting = request(
        "initialize",
        Json::object(
            {{"protocolVersion", m_version}, {"capabilities", Json::object()}, {"clientInfo", clientIdentity()}}),
        allowed);
    // A newer server that was slow to start has missed only the probe's time limit.
    if (greeting.outcome == RpcReply::Refused && offersStateless(discover(allowed)))
        return {};
    if (greeting.outcome != RpcReply::Answered)
        return failureOf(greeting, allowed);
    m_version = oneLine(greeting.value["protocolVersion"].string(), 40);
    if (!QStringList{handshakeVersion, "2025-06-18", "2025-03-26", "2024-11-05"}.contains(m_version))
        return Error{
            QString(QT_TRANSLATE_NOOP("Workset", "it speaks the unknown protocol version \"%1\"")).arg(m_version)};
    m_process->notify("notifications/initialized");
    return {};
}

RpcReply McpClient::request(const QString& method, Json parameters, const Allowance& allowed)
{
    if (m_version == statelessVersion) {
        parameters.set("_meta", Json::object({{"io.modelcontextprotocol/protocolVersion", m_version},
                                              {"io.modelcontextprotocol/clientInfo", clientIdentity()},
                                              {"io.modelcontextprotocol/clientCapabilities", Json::object()}}));
    }
    return m_process->request(method, parameters, allowed.deadline, allowed.stop);
}

Error McpClient::failureOf(const RpcReply& reply, const Allowance& allowed) const
{
    if (reply.outcome == RpcReply::Stopped)
        return {QT_TRANSLATE_NOOP("Workset", "it was stopped")};
    if (reply.outcome == RpcReply::Refused) {
        const Json message = reply.value["message"];
        return {QString(QT_TRANSLATE_NOOP("Workset", "it refused: %1"))
                    .arg(oneLine(withoutSecrets(message.isString() ? message.utf8() : reply.value.dump()), 1000))};
    }
    const QString what = m_process->ending().value_or(
        QString(QT_TRANSLATE_NOOP("Workset", "it gave no answer in %1 s")).arg(allowed.seconds));
    const QString lastWords = oneLine(withoutSecrets(m_process->log()).trimmed().split('\n').last(), 300);
    return {lastWords.isEmpty() ? what
                                : QString(QT_TRANSLATE_NOOP("Workset", "%1; its log ends: %2")).arg(what, lastWords)};
}

QByteArray McpClient::withoutSecrets(QByteArray text) const
{
    for (const QByteArray& secret : m_secrets)
        text.replace(secret, QByteArray("[key hidden]"));
    return text;
}

} // namespace workset
