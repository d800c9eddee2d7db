#pragma once

#include "core/tools/access.h"

namespace workset {

class Workspace;

struct McpConfig {
    std::vector<McpServer> servers;
    /// What was passed over, each with its cause.
    QStringList problems;
};

/// A file in the usual shape: {"mcpServers": {NAME: {"command", "args", "env"}}}. Its servers start in its folder.
Result<McpConfig> readMcpConfig(const QString& path);
/// The servers that the workspace's .mcp.json names. None may start without the user's approval.
McpConfig offeredServers(const Workspace& workspace);

/// `command` is split as a shell would, but nothing in it is expanded.
Result<McpServer> serverRunning(const QString& name, const QString& command);
/// Its variables and command as one would type them, with every character visible.
QString commandLineOf(const McpServer& server);
/// What Grants::approvedServers holds for it. Any change to the folder, the command or its variables changes this.
QString approvalOf(const McpServer& server);

} // namespace workset
