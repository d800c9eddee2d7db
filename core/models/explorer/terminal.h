#pragma once

#include "core/models/explorer/conversation.h"

// The file tools, as commands for an agent that has only a terminal.
namespace workset::explorer {

/// The command that does the work of a `glob`, `grep` or `read`.
QString commandFor(const QString& tool, const Json& arguments);
/// A `shell` call as the file tool that it stood for, with its output in that tool's form. Anyone else's command is
/// taken for a search, in case it printed path:line:text.
PastCall asFileTool(PastCall call);

} // namespace workset::explorer
