#pragma once

#include "core/models/explorer/step.h"
#include "core/notes/progress.h"

namespace workset::explorer {

/// A line of code, or a sentence of a document, with its place.
struct Statement {
    QString path;
    int line = 0;
    QString quote;
    /// The exceptions that follow it.
    QString limit;
    /// Of a PDF, where known.
    int page = 0;
};

/// What a progress file says about the present question.
struct Memory {
    TaskProgress progress;
    /// Best first, stale or not.
    std::vector<Statement> findings;
    /// Files that were read and added nothing.
    QStringList alsoRead;
    QStringList changed;
    QStringList gone;

    bool isStale() const { return !changed.isEmpty() || !gone.isEmpty(); }
    bool holds(const Statement& finding) const
    {
        return !changed.contains(finding.path) && !gone.contains(finding.path);
    }
    bool isOfDocuments() const;
};

/// From the notes that the run started with. Empty unless their goal is this question.
Memory recalledMemory(const Conversation& conversation);
/// What the explorer has itself written for this question, if it has.
std::optional<Memory> writtenMemory(const Conversation& conversation);
/// Writes the progress file, unless the tool is not offered or `earlier` says the same.
std::optional<Reply> remember(const std::vector<Statement>& findings, const QStringList& filesRead,
                              const Memory& earlier, const Conversation& conversation);

/// `a.md:12 "quote" Limit: "exception"`, which `statementsIn` finds at the start of any line or list item.
QString statementText(const Statement& statement);
std::vector<Statement> statementsIn(const QString& text);

} // namespace workset::explorer
