#pragma once

#include "core/tools/access.h"
#include "core/tools/mcp/rpc_process.h"

namespace workset {

/// With ${NAME}, ${NAME:-default}, ${workspaceFolder} and a leading ~/ expanded, and an environment that holds only
/// the basics, such as PATH and HOME, and what the server names.
Result<RpcLaunch> launchOf(const McpServer& server, const QString& workspaceRoot);
/// The values of the variables, Workset's and the launch's, whose names suggest a key.
QByteArrayList secretsOf(const RpcLaunch& launch);

} // namespace workset
