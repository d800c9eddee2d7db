#pragma once

#include "core/tools/arguments.h"
#include "core/tools/tool.h"

namespace workset {

/// One tool. Its definition and the checks on its arguments both come from `parameters`.
struct ToolSpec {
    QString description;
    std::vector<ToolParameter> parameters;
    Result<ToolOutput> (*run)(const Arguments&, const ToolContext&) = nullptr;
    /// In place of those two, for a tool that checks its own arguments.
    Json ownSchema;
    Result<ToolOutput> (*runUnchecked)(const QByteArray&, const ToolContext&) = nullptr;
};

/// With an error as a result, and within the size limit.
ToolOutput finishedOutput(const QString& tool, Result<ToolOutput> result, const ToolLimits& limits);

ToolSpec globTool(const ToolLimits& limits);
ToolSpec listTool(const ToolLimits& limits);
ToolSpec grepTool(const ToolLimits& limits);
ToolSpec readTool(const ToolLimits& limits);
ToolSpec restoreTool(const ToolLimits& limits);
ToolSpec exploreTool(const ToolLimits& limits);
ToolSpec historyTool(const ToolLimits& limits);
ToolSpec notesTool(const ToolLimits& limits);
ToolSpec searchTool(const ToolLimits& limits);
ToolSpec tiersTool(const ToolLimits& limits);
ToolSpec shellTool(const ToolLimits& limits);

} // namespace workset
