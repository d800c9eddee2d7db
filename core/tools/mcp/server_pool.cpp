#include "core/tools/mcp/server_pool.h"

#include "core/base/language.h"
#include "core/tools/mcp/mcp_config.h"

#include <thread>

namespace workset {
namespace {

Reason serverLeftOut(const McpServer& server, const QString& cause)
{
    return {Rule::NotImported, {Tr::tr("The MCP server %1").arg(server.name), cause}};
}

} // namespace

std::vector<Reason> ServerPool::update(const Workspace& workspace, const Access& access, const CatalogueRule& rule,
                                       Starting starting, const std::stop_token& stop)
{
    std::vector<Reason> missing;
    const std::vector<McpServer> wanted = permitted(workspace, access, starting, stop, missing);
    if (!std::ranges::equal(wanted, m_members, {}, {}, &Member::server)) {
        std::vector<Member> members;
        for (const McpServer& server : wanted) {
            const auto kept = std::ranges::find(m_members, server, &Member::server);
            members.push_back(kept == m_members.end() ? Member{server} : std::exchange(*kept, {}));
        }
        m_members = std::move(members);
        ++m_version;
    }
    if (starting == Starting::Allowed)
        startUntried(workspace.root(), access, rule.startSeconds, stop);
    for (const Member& member : m_members) {
        if (!member.tools)
            missing.push_back(serverLeftOut(member.server, Tr::tr("it starts when a call is sent")));
        else if (!*member.tools)
            missing.push_back({Rule::ServerFailed, {member.server.name, member.tools->error().message}});
    }
    return missing;
}

std::vector<McpServer> ServerPool::permitted(const Workspace& workspace, const Access& access, Starting starting,
                                             const std::stop_token& stop, std::vector<Reason>& missing)
{
    std::vector<McpServer> servers;
    const auto isNew = [&](const McpServer& server) {
        return std::ranges::count(servers, server.name, &McpServer::name) == 0;
    };
    for (const McpServer& server : access.grants.servers) {
        if (isNew(server))
            servers.push_back(server);
    }
    const McpConfig offered = offeredServers(workspace);
    for (const QString& problem : offered.problems)
        missing.push_back({Rule::NotImported, {Tr::tr("An MCP server"), problem}});
    for (const McpServer& server : offered.servers) {
        if (!isNew(server))
            continue;
        const QString approval = approvalOf(server);
        const bool isSaved = access.grants.approvedServers.contains(approval);
        if (!isSaved && !m_answers.contains(approval) && starting == Starting::Allowed && !stop.stop_requested()) {
            const WordingIn shown(installedLanguage());
            const QString question = Tr::tr("This workspace names the MCP server “%1”. Start it? It would run in the "
                                            "workspace's folder with all your rights.");
            const bool agrees =
                access.ask({ConsentRequest::Server, question.arg(server.name), commandLineOf(server)}, stop);
            if (!stop.stop_requested())
                m_answers.insert(approval, agrees);
        }
        if (isSaved || m_answers.value(approval))
            servers.push_back(server);
        else
            missing.push_back(serverLeftOut(server, Tr::tr("the workspace names it, and you have not approved it")));
    }
    return servers;
}

void ServerPool::startUntried(const QString& workspaceRoot, const Access& access, double seconds,
                              const std::stop_token& stop)
{
    std::vector<std::jthread> starts;
    for (Member& member : m_members) {
        if (member.tools || stop.stop_requested())
            continue;
        member.client = std::make_unique<McpClient>(member.server, workspaceRoot);
        starts.emplace_back([&member, seconds, stop] {
            const WordingIn english(Language::English);
            Result<std::vector<ToolDefinition>> tools = member.client->listTools(seconds, stop);
            if (!tools)
                member.client.reset();
            if (tools || !stop.stop_requested())
                member.tools = std::move(tools);
        });
    }
    if (starts.empty())
        return;
    const QString what = Tr::tr("Starting MCP servers");
    for (qint64 done = 0; std::jthread & start : starts) {
        access.progress(what, done++, std::ssize(starts));
        start.join();
    }
    access.progress(what, std::ssize(starts), std::ssize(starts));
    ++m_version;
}

void ServerPool::adopt(const McpServer& server, std::vector<ToolDefinition> tools)
{
    m_members.push_back({server, nullptr, std::move(tools)});
    ++m_version;
}

void ServerPool::addToolsTo(Catalogue& catalogue) const
{
    constexpr qsizetype longestDescription = 2048;
    for (const Member& member : m_members) {
        if (!member.tools || !*member.tools)
            continue;
        for (const ToolDefinition& tool : **member.tools)
            catalogue.addServerTool(member.server.name, tool, longestDescription);
    }
}

McpResult ServerPool::call(const CatalogueEntry& tool, const Json& arguments, const CatalogueRule& rule,
                           const std::stop_token& stop)
{
    const auto member = std::ranges::find(m_members, tool.source, [](const Member& one) { return one.server.name; });
    const Result<McpResult> result =
        member == m_members.end() || !member->client
            ? Error{"it is not running"}
            : member->client->call(tool.nameOnServer, arguments, rule.startSeconds, rule.callSeconds, stop);
    if (result)
        return *result;
    return {QString("The MCP server %1 failed: %2").arg(tool.source, result.error().message).toUtf8(), true};
}

} // namespace workset
