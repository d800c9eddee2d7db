#pragma once

#include "core/workspace/workspace.h"

#include <functional>

// The git history of a workspace's allowed files. It is read in-process by libgit2, from the object store alone, so
// nothing that the repository's configuration or attributes name is ever run.
namespace workset {

struct CommitSummary {
    /// Abbreviated.
    QString id;
    /// In the author's time zone.
    QString date;
    QString author;
    QString subject;
};

struct BlamedLine {
    int number = 0;
    QByteArray text;
    CommitSummary commit;
};

struct Blame {
    std::vector<BlamedLine> lines;
    int totalLines = 0;
    /// True if the file on disk has the text of that revision.
    bool isPresentText = false;
};

struct ChangedLine {
    /// '+', '-' or ' '.
    char change = ' ';
    /// In the newer text; 0 for a line that was removed.
    int number = 0;
    QByteArray text;
};

/// The changed lines of two texts, with a few around them. Needs no repository.
std::vector<ChangedLine> linesChanged(const QByteArray& before, const QByteArray& after);

struct FileDiff {
    QString path;
    std::vector<ChangedLine> lines;
    /// The length of the newer text if that is what the file holds now, else 0.
    int presentLines = 0;
};

struct DiffSummary {
    /// Set for the diff of one commit, if it shows any file.
    std::optional<CommitSummary> commit;
    /// Changed files in the scope that are not allowed now, or that were then secret, binary or too large.
    int withheld = 0;
};

/// What to ask about.
struct GitQuery {
    const Workspace& workspace;
    /// A file or folder of the workspace, or "" for all of it.
    QString path;
    /// Anything that git takes for a commit; HEAD if empty.
    QString revision;
    std::stop_token stop;
};

/// Up to `limit` of the commits that changed allowed files there, newest first.
Result<std::vector<CommitSummary>> gitLog(const GitQuery& query, qint64 limit);
Result<Blame> gitBlame(const GitQuery& query, qint64 firstLine, qint64 lineCount);
/// What the commit changed; for "A..B", what differs between the two; with no revision, what is not yet committed.
Result<DiffSummary> gitDiff(const GitQuery& query, const std::function<void(const FileDiff&)>& visit);

} // namespace workset
