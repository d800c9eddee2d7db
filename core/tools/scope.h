#pragma once

#include "core/tools/tool.h"
#include "core/workspace/workspace.h"

namespace workset {

/// What a tool's `path` argument names.
struct Scope {
    /// Relative to the workspace; empty for all of it.
    QString path;
    /// The allowed files there. None, if the path names nothing that may be seen.
    std::span<const FileEntry> files;
    bool isFile = false;

    /// "the workspace", "src/" or "src/a.ts"
    QString describe() const;
    /// The path of one of `files`, from the scope's folder.
    QString inner(const FileEntry& file) const;
};

/// Works on the names of the allowed files alone and never looks at the disk. Fails for a path that leads outside.
Result<Scope> resolveScope(const Workspace& workspace, const QString& argument);
/// The error for a scope with no files, which suggests near names.
ToolOutput noSuchPath(const Scope& scope, const ToolContext& context);
/// A glob that starts with the workspace's absolute path, made relative.
QString relativeGlob(const Workspace& workspace, const QString& glob);

} // namespace workset
