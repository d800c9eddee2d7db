#pragma once

#include "core/context/catalogue_rule.h"
#include "core/retrieval/catalogue/catalogue.h"
#include "core/tools/mcp/mcp_client.h"
#include "core/trace/reason.h"

namespace workset {

/// The MCP servers of one run. Each lists its tools once, so that a change or a death leaves the prefix intact.
class ServerPool {
public:
    enum class Starting : quint8 { Allowed, Never };

    /// Starts those that the user has configured or approves, and ends any that are no longer granted. It asks once
    /// about each that the workspace names. Gives the reasons for all whose tools are missing.
    std::vector<Reason> update(const Workspace& workspace, const Access& access, const CatalogueRule& rule,
                               Starting starting, const std::stop_token& stop);
    /// Takes a server's tools as listed elsewhere, to show them. They cannot be called.
    void adopt(const McpServer& server, std::vector<ToolDefinition> tools);

    void addToolsTo(Catalogue& catalogue) const;
    /// Changes whenever the tools may have.
    int version() const { return m_version; }
    McpResult call(const CatalogueEntry& tool, const Json& arguments, const CatalogueRule& rule,
                   const std::stop_token& stop);

private:
    struct Member {
        McpServer server;
        std::unique_ptr<McpClient> client;
        /// Nothing until it has been tried.
        std::optional<Result<std::vector<ToolDefinition>>> tools;
    };

    std::vector<McpServer> permitted(const Workspace& workspace, const Access& access, Starting starting,
                                     const std::stop_token& stop, std::vector<Reason>& missing);
    void startUntried(const QString& workspaceRoot, const Access& access, double seconds, const std::stop_token& stop);

    std::vector<Member> m_members;
    /// By approvalOf.
    QHash<QString, bool> m_answers;
    int m_version = 0;
};

} // namespace workset
