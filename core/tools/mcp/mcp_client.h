#pragma once

#include "core/tools/access.h"
#include "core/tools/mcp/rpc_process.h"
#include "core/trace/request.h"

namespace workset {

struct McpResult {
    QByteArray text;
    bool isError = false;
};

/// One MCP server over stdio, under either generation of the protocol. It starts when first needed, and again after it
/// has ended. Errors are in English, as models read them too.
class McpClient {
public:
    McpClient(McpServer server, QString workspaceRoot);

    const McpServer& server() const { return m_server; }
    /// The protocol's version, once started.
    const QString& version() const { return m_version; }

    /// Under the server's own names.
    Result<std::vector<ToolDefinition>> listTools(double seconds, const std::stop_token& stop);
    Result<McpResult> call(const QString& tool, const Json& arguments, double startSeconds, double seconds,
                           const std::stop_token& stop);

private:
    struct Allowance {
        Allowance(double limit, std::stop_token token);

        double seconds;
        RpcProcess::Deadline deadline;
        std::stop_token stop;
    };

    Result<> connect(const Allowance& allowed);
    Result<> launch();
    Result<> agreeOnVersion(const Allowance& allowed);
    RpcReply request(const QString& method, Json parameters, const Allowance& allowed);
    Error failureOf(const RpcReply& reply, const Allowance& allowed) const;
    QByteArray withoutSecrets(QByteArray text) const;

    McpServer m_server;
    QString m_workspaceRoot;
    std::unique_ptr<RpcProcess> m_process;
    QString m_version;
    QByteArrayList m_secrets;
    int m_timeoutsInARow = 0;
};

} // namespace workset
