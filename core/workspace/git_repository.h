#pragma once

#include "core/workspace/git_history.h"

#include <git2.h>

namespace workset {

/// Owns a libgit2 object.
template <class T>
using GitHandle = std::shared_ptr<T>;

/// Calls a libgit2 function that returns its object through the first parameter. Empty on failure.
template <class T, class... Parameters, class... Arguments>
GitHandle<T> gitMake(int (*make)(T**, Parameters...), void (*release)(T*), Arguments... arguments)
{
    T* made = nullptr;
    return make(&made, arguments...) == 0 ? GitHandle<T>(made, release) : nullptr;
}

/// The cause of this thread's last libgit2 failure.
Error gitError();
CommitSummary summaryOf(const git_commit* commit);

/// One file's two versions. An id of zeros stands for no file.
struct BlobChange {
    /// Relative to the workspace.
    QString path;
    git_oid before{};
    git_oid after{};
};

/// The repository around a workspace, seen through one of the workspace's files or folders.
class GitRepository {
public:
    static Result<GitRepository> open(const Workspace& workspace, const QString& scope);

    git_repository* handle() const { return m_repository.get(); }
    /// The scope's path from the top of the repository.
    QByteArray scopePath() const;

    Result<GitHandle<git_commit>> commit(const QString& revision) const;
    /// Those that are present; a shallow clone lacks some.
    std::vector<GitHandle<git_commit>> parents(const git_commit* commit) const;
    /// The ordinary files in the scope that differ, allowed or not. A null `before` stands for no files.
    Result<std::vector<BlobChange>> changes(const git_commit* before, const git_commit* after) const;
    /// Decoded. Fails for content that would keep a file out of the workspace, or that is too large to compare.
    Result<QByteArray> text(const git_oid& blob) const;

    static constexpr qint64 maxBlobBytes = 8'000'000;

private:
    GitRepository() = default;

    GitHandle<git_repository> m_repository;
    /// The workspace's path from the top of the repository, with a final "/" unless it is empty.
    QString m_prefix;
    QString m_scope;
};

} // namespace workset
