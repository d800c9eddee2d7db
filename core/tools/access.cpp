#include "core/tools/access.h"

#include "core/base/user_files.h"

#include <QFileInfo>

namespace workset {

void fields(auto& f, EmbeddingEndpoint& endpoint)
{
    f("base_url", endpoint.baseUrl, required);
    f("model", endpoint.model, required);
    f("key_env", endpoint.keyVariable);
}

void fields(auto& f, McpServer& server)
{
    f("name", server.name, required);
    f("command", server.command, required);
    f("args", server.arguments);
    f("pass_env", server.variables);
    f("cwd", server.folder);
}

void fields(auto& f, Grants& grants)
{
    f("embeddings", grants.embeddings);
    f("mcp_servers", grants.servers);
    f("outside_files", grants.outsideFiles);
    f("approved_servers", grants.approvedServers);
}

Result<Grants> savedGrants()
{
    const QString path = configPath("access.json");
    return QFileInfo::exists(path) ? fromJsonFile<Grants>(path) : Grants();
}

Result<> saveGrants(const Grants& grants)
{
    return writeFile(configPath("access.json"), toJson(grants).dump() + '\n');
}

} // namespace workset
