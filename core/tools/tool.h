#pragma once

#include "core/base/json.h"
#include "core/context/tool_limits.h"
#include "core/notes/note_store.h"
#include "core/trace/file_span.h"
#include "core/trace/ids.h"
#include "core/trace/request.h"
#include "core/trace/retrieval.h"

#include <functional>
#include <stop_token>

namespace workset {

class Workspace;
struct Access;
struct Facilities;
struct Strategy;

/// An offloaded result, as `restore` sees it.
struct MaterialView {
    Content content;
    std::vector<FileSpan> files;
};

struct ToolContext {
    const Workspace& workspace;
    ToolLimits limits;
    /// The run's materials by id ("S-01").
    std::map<QString, MaterialView> materials;
    std::stop_token stop;
    /// See NoteStore.
    QString notesHome;
    /// Without one, as in a preview, the notes are only read.
    std::optional<NoteAuthor> noteAuthor;
    /// These three are null in a preview. A tool that needs them then says that it runs only when sent.
    const Strategy* strategy = nullptr;
    const Access* access = nullptr;
    Facilities* facilities = nullptr;
    /// Whose call it is. Each agent has a terminal of its own, and a fork starts a new one.
    AgentId agent = mainAgent;
    BranchId branch = firstBranch;
    /// Whether the agent's history holds a result of this tool.
    bool wasUsedBefore = false;
};

struct ToolOutput {
    /// What the model is told.
    QByteArray text;
    bool isError = false;
    /// Exactly the paths and lines that `text` shows.
    std::vector<FileSpan> files;
    /// What the text holds, for lists and pointers, such as "grep returnTo · 6 hits in 3 files".
    QString label;
    /// The material that was read back.
    QString restored;
    /// Set in place of `text` when a subagent is to do this task; the loop runs it and supplies the result.
    QString delegatedTask;
    /// Materials and file ranges, as the model named them. With any, the subagent makes one call without tools.
    QStringList delegatedSources;
    std::optional<Retrieval> retrieval;
    /// The subagent type of the catalogue that is to do the delegated task, if any.
    QString delegatedType;
    /// The catalogue's entries that `text` holds.
    QStringList admitted;
};

/// The names of all tools, in the order in which they are offered.
QStringList toolNames();
/// `name` is one of `toolNames()`. The definition states the limits.
ToolDefinition toolDefinition(const QString& name, const ToolLimits& limits);
/// Any failure, malformed arguments included, is an error result that tells the model how to do better.
ToolOutput runTool(const QString& name, const QByteArray& arguments, const ToolContext& context);

} // namespace workset
