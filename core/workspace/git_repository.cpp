#include "core/workspace/git_repository.h"

#include "core/base/tr.h"
#include "core/workspace/demos.h"
#include "core/workspace/folder_walk.h"
#include "core/workspace/secrets.h"

#include <QTimeZone>

namespace workset {

Error gitError()
{
    const git_error* last = git_error_last();
    return {Tr::tr("Cannot read the git history: %1.").arg(QString::fromUtf8(last ? last->message : "unknown cause"))};
}

CommitSummary summaryOf(const git_commit* commit)
{
    constexpr int idDigits = 10;
    const git_signature* author = git_commit_author(commit);
    const QDateTime written =
        QDateTime::fromSecsSinceEpoch(author->when.time + 60 * author->when.offset, QTimeZone::utc());
    return {QString::fromLatin1(git_oid_tostr_s(git_commit_id(commit))).left(idDigits),
            written.date().toString(Qt::ISODate), oneLine(QString::fromUtf8(author->name), 40),
            oneLine(QString::fromUtf8(git_commit_message(commit)).section(u'\n', 0, 0), 100)};
}

Result<GitRepository> GitRepository::open(const Workspace& workspace, const QString& scope)
{
    const QString top = isDemoSource(workspace.source()) ? QString() : enclosingRepository(workspace.root());
    if (top.isEmpty())
        return Error{Tr::tr("The workspace is not in a git repository.")};
    static const int initialised = git_libgit2_init();
    GitRepository repository;
    // Opened as bare, it has no working folder for its configuration to move elsewhere.
    const unsigned flags = GIT_REPOSITORY_OPEN_NO_SEARCH | GIT_REPOSITORY_OPEN_BARE;
    if (initialised > 0) {
        repository.m_repository = gitMake(git_repository_open_ext, git_repository_free,
                                          QFile::encodeName(top + "/.git").constData(), flags, nullptr);
    }
    if (!repository.m_repository)
        return gitError();
    if (top != workspace.root())
        repository.m_prefix = QDir(top).relativeFilePath(workspace.root()) + u'/';
    repository.m_scope = workspace.target(scope);
    return repository;
}

QByteArray GitRepository::scopePath() const
{
    return (m_scope.isEmpty() ? m_prefix.left(m_prefix.size() - 1) : m_prefix + m_scope).toUtf8();
}

Result<GitHandle<git_commit>> GitRepository::commit(const QString& revision) const
{
    if (revision.isEmpty() && git_repository_head_unborn(handle()) == 1)
        return Error{Tr::tr("The repository has no commits yet.")};
    const QString name = revision.isEmpty() ? QString("HEAD") : revision;
    const auto named = gitMake(git_revparse_single, git_object_free, handle(), name.toUtf8().constData());
    const auto peeled = named ? gitMake(git_object_peel, git_object_free, named.get(), GIT_OBJECT_COMMIT) : nullptr;
    if (!peeled)
        return Error{Tr::tr("%1 names no commit of this repository.").arg(oneLine(name, 80))};
    if (auto found = gitMake(git_commit_lookup, git_commit_free, handle(), git_object_id(peeled.get())))
        return found;
    return gitError();
}

std::vector<GitHandle<git_commit>> GitRepository::parents(const git_commit* commit) const
{
    std::vector<GitHandle<git_commit>> present;
    for (unsigned i = 0; i < git_commit_parentcount(commit); ++i) {
        if (auto parent = gitMake(git_commit_parent, git_commit_free, commit, i))
            present.push_back(std::move(parent));
    }
    return present;
}

Result<std::vector<BlobChange>> GitRepository::changes(const git_commit* before, const git_commit* after) const
{
    const auto oldTree = before ? gitMake(git_commit_tree, git_tree_free, before) : nullptr;
    const auto newTree = gitMake(git_commit_tree, git_tree_free, after);
    if (!newTree || (before && !oldTree))
        return gitError();
    std::vector<BlobChange> changed;
    git_diff_options options;
    git_diff_options_init(&options, GIT_DIFF_OPTIONS_VERSION);
    QByteArray scope = scopePath();
    char* paths = scope.data();
    if (!scope.isEmpty()) {
        // Most commits leave the scope alone, and comparing two ids is far quicker than a diff.
        const auto oldEntry =
            oldTree ? gitMake(git_tree_entry_bypath, git_tree_entry_free, oldTree.get(), paths) : nullptr;
        const auto newEntry = gitMake(git_tree_entry_bypath, git_tree_entry_free, newTree.get(), paths);
        if (oldEntry && newEntry && git_oid_equal(git_tree_entry_id(oldEntry.get()), git_tree_entry_id(newEntry.get())))
            return changed;
        options.pathspec = {&paths, 1};
        options.flags = GIT_DIFF_DISABLE_PATHSPEC_MATCH;
    }
    const auto diff = gitMake(git_diff_tree_to_tree, git_diff_free, handle(), oldTree.get(), newTree.get(), &options);
    if (!diff)
        return gitError();
    const auto blobOf = [](const git_diff_file& file) {
        return file.mode == GIT_FILEMODE_BLOB || file.mode == GIT_FILEMODE_BLOB_EXECUTABLE ? file.id : git_oid{};
    };
    for (size_t i = 0; i < git_diff_num_deltas(diff.get()); ++i) {
        const git_diff_delta* delta = git_diff_get_delta(diff.get(), i);
        const QString path = QString::fromUtf8(delta->new_file.path);
        const BlobChange change{path.mid(m_prefix.size()), blobOf(delta->old_file), blobOf(delta->new_file)};
        if (path.startsWith(m_prefix) && !git_oid_equal(&change.before, &change.after))
            changed.push_back(change);
    }
    return changed;
}

Result<QByteArray> GitRepository::text(const git_oid& blob) const
{
    if (git_oid_is_zero(&blob))
        return QByteArray();
    const Error withheld{Tr::tr("In that revision the file is binary, too large or a likely secret.")};
    const auto store = gitMake(git_repository_odb, git_odb_free, handle());
    size_t size = 0;
    git_object_t type{};
    if (!store || git_odb_read_header(&size, &type, store.get(), &blob) != 0)
        return gitError();
    if (size > size_t(maxBlobBytes))
        return withheld;
    const auto object = gitMake(git_odb_read, git_odb_object_free, store.get(), &blob);
    if (!object)
        return gitError();
    const QByteArray bytes(static_cast<const char*>(git_odb_object_data(object.get())),
                           qsizetype(git_odb_object_size(object.get())));
    if (detectEncoding(bytes) == TextEncoding::Binary)
        return withheld;
    QByteArray decoded = decodeText(bytes);
    if (holdsPrivateKey(decoded))
        return withheld;
    return decoded;
}

} // namespace workset
