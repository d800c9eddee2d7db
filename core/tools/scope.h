#pragma once

#include "core/tools/arguments.h"
#include "core/tools/tool.h"
#include "core/workspace/workspace.h"

namespace workset {

/// What a tool's `path` argument names.
struct Scope {
    /// Relative to the workspace; empty for all of it.
    QString path;
    /// The allowed files there.
    std::span<const FileEntry> files;
    bool isFile = false;

    /// "the workspace", "src/" or "src/a.ts"
    QString describe() const;
    /// The path of one of `files`, from the scope's folder.
    QString inner(const FileEntry& file) const;
};

using ScopedRun = Result<ToolOutput> (*)(const Arguments&, const Scope&, const ToolContext&);

/// Runs a tool on what its `path` names, judging by the names of the allowed files and never by the disk. A path that
/// leads outside is an error; so is one that names nothing, which gets suggestions.
Result<ToolOutput> runInScope(ScopedRun run, const Arguments& arguments, const ToolContext& context);

template <ScopedRun run>
Result<ToolOutput> scoped(const Arguments& arguments, const ToolContext& context)
{
    return runInScope(run, arguments, context);
}

/// A glob that starts with the workspace's absolute path, made relative.
QString relativeGlob(const Workspace& workspace, const QString& glob);

} // namespace workset
