#pragma once

#include "core/base/json.h"
#include "core/models/explorer/clues.h"
#include "core/trace/request.h"

namespace workset::explorer {

/// A tool call, by anyone, with what the window now holds of its result.
struct PastCall {
    QString id;
    QString tool;
    Json arguments;
    /// The text of the reply that made the call.
    QString remark;
    /// The result, read back if need be. Empty for one that failed, was removed or is offloaded.
    QString result;
    /// The pointer that stands for the result, and the material it names.
    QString pointer;
    QString material;
    /// The paths that a failed call offered in place of the one that it was given.
    QStringList nearNames;
    /// Made since the newest question.
    bool isCurrent = false;

    bool isOffloaded() const { return result.isEmpty() && !material.isEmpty(); }
};

/// A file, or part of one, that was preloaded or that the user added.
struct GivenFile {
    QString path;
    int firstLine = 1;
    QString text;
    bool isWhole = true;
    /// A chunk that was preloaded for fitting the question. The best come first.
    bool isRetrieved = false;
};

/// Other text that the strategy put in the window, such as a listing or a map.
struct SuppliedBlock {
    QString tag;
    QString attributes;
    QString text;
};

/// A request, sorted into what the explorer needs.
struct Conversation {
    Question question;
    bool isSubagent = false;
    std::vector<GivenFile> files;
    std::vector<SuppliedBlock> supplied;
    bool holdsWholeWorkspace = false;
    /// Summaries, cards and materials that stand outside any tool's result.
    QStringList standIns;
    /// The progress file, as the run found it. A later copy may hold this run's own findings.
    QString storedProgress;
    /// How many calls a summary or an index has replaced, if it came after the newest question.
    int foldedCalls = 0;
    std::vector<PastCall> calls;
    QStringList tools;
    int replies = 0;

    /// Whether the tool is offered, or a terminal that can do its work.
    bool can(const QString& tool) const
    {
        return tools.contains(tool) ||
               (tools.contains("shell") && (tool == "glob" || tool == "grep" || tool == "read"));
    }
};

Conversation readConversation(const Request& request);

/// The task for a subagent, which `readConversation` turns back into the question.
QString briefFor(const Question& question);

} // namespace workset::explorer
