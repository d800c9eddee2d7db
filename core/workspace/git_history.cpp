#include "core/workspace/git_history.h"

#include "core/base/tr.h"
#include "core/workspace/git_repository.h"

namespace workset {
namespace {

/// As in git's own log, a merge counts only if it differs from every parent.
Result<bool> changesAllowedFile(const GitRepository& repository, const Workspace& workspace, const git_commit* commit,
                                std::vector<GitHandle<git_commit>> parents)
{
    parents.resize(std::max<size_t>(parents.size(), 1));
    std::map<QString, size_t> differences;
    for (const GitHandle<git_commit>& parent : parents) {
        const Result<std::vector<BlobChange>> changes = repository.changes(parent.get(), commit);
        if (!changes)
            return changes.error();
        for (const BlobChange& change : *changes) {
            if (workspace.find(change.path) && ++differences[change.path] == parents.size())
                return true;
        }
    }
    return false;
}

/// libgit2 before 1.7 does not know where a shallow clone's history ends.
git_oid oldestPresent(const GitRepository& repository)
{
    git_oid oldest{};
    const QString list = QFile::decodeName(git_repository_commondir(repository.handle())) + "shallow";
    if (const Result<QByteArray> ids = QFileInfo(list).isFile() ? readBytes(list, 1'000'000) : QByteArray();
        ids && ids->size() >= 40)
        git_oid_fromstrn(&oldest, ids->constData(), 40);
    return oldest;
}

/// Each file of the scope, with its version in `head` as the older one.
Result<std::vector<BlobChange>> againstDisk(const GitRepository& repository, const GitQuery& query,
                                            const git_commit* head)
{
    const Result<std::vector<BlobChange>> committed = repository.changes(nullptr, head);
    if (!committed)
        return committed.error();
    const Workspace& workspace = query.workspace;
    std::map<QString, git_oid> versions;
    for (const FileEntry& file : workspace.filesIn(query.path)) {
        if (workspace.target(file.path) == file.path)
            versions[file.path] = {};
    }
    if (workspace.find(query.path))
        versions[workspace.target(query.path)] = {};
    for (const BlobChange& file : *committed) {
        if (workspace.find(file.path) || !QFileInfo::exists(workspace.root() + u'/' + file.path))
            versions[file.path] = file.after;
    }
    std::vector<BlobChange> pairs;
    for (const auto& [path, blob] : versions)
        pairs.push_back({path, blob});
    return pairs;
}

} // namespace

std::vector<ChangedLine> linesChanged(const QByteArray& before, const QByteArray& after)
{
    [[maybe_unused]] static const int initialised = git_libgit2_init();
    std::vector<ChangedLine> lines;
    const auto collect = [](const git_diff_delta*, const git_diff_hunk*, const git_diff_line* line, void* list) {
        QByteArray text(line->content, qsizetype(line->content_len));
        if (text.endsWith('\n'))
            text.chop(1);
        if (QByteArrayView("+- ").contains(line->origin))
            static_cast<std::vector<ChangedLine>*>(list)->push_back(
                {line->origin, std::max(line->new_lineno, 0), text});
        return 0;
    };
    git_diff_buffers(before.constData(), size_t(before.size()), nullptr, after.constData(), size_t(after.size()),
                     nullptr, nullptr, nullptr, nullptr, nullptr, collect, &lines);
    return lines;
}

Result<std::vector<CommitSummary>> gitLog(const GitQuery& query, qint64 limit)
{
    const Result<GitRepository> repository = GitRepository::open(query.workspace, query.path);
    if (!repository)
        return repository.error();
    const Result<GitHandle<git_commit>> start = repository->commit(query.revision);
    if (!start)
        return start.error();
    // Walked here because libgit2's walk fails at the end of a shallow clone.
    std::multimap<git_time_t, GitHandle<git_commit>, std::greater<>> pending{{0, *start}};
    QSet<QByteArray> seen;
    std::vector<CommitSummary> log;
    while (!pending.empty() && std::ssize(log) < limit) {
        if (query.stop.stop_requested())
            return stoppedError();
        const GitHandle<git_commit> commit = pending.extract(pending.begin()).mapped();
        const std::vector<GitHandle<git_commit>> parents = repository->parents(commit.get());
        const Result<bool> counts = changesAllowedFile(*repository, query.workspace, commit.get(), parents);
        if (!counts)
            return counts.error();
        if (*counts)
            log.push_back(summaryOf(commit.get()));
        for (const GitHandle<git_commit>& parent : parents) {
            if (const QByteArray id = git_oid_tostr_s(git_commit_id(parent.get())); !seen.contains(id)) {
                seen.insert(id);
                pending.emplace(git_commit_time(parent.get()), parent);
            }
        }
    }
    return log;
}

Result<Blame> gitBlame(const GitQuery& query, qint64 firstLine, qint64 lineCount)
{
    const Result<GitRepository> repository = GitRepository::open(query.workspace, query.path);
    if (!repository)
        return repository.error();
    const Result<GitHandle<git_commit>> commit = repository->commit(query.revision);
    if (!commit)
        return commit.error();
    const Result<std::vector<BlobChange>> files = repository->changes(nullptr, commit->get());
    if (!files)
        return files.error();
    const auto file = std::ranges::find(*files, query.workspace.target(query.path), &BlobChange::path);
    if (file == files->end() || !query.workspace.find(query.path))
        return Error{Tr::tr("%1 is not a file of that commit.").arg(query.path)};
    const Result<QByteArray> text = repository->text(file->after);
    if (!text)
        return text.error();
    const Result<QByteArray> present = query.workspace.text(query.path, GitRepository::maxBlobBytes);
    const QList<QByteArrayView> lines = splitLines(*text);
    Blame blame{{}, int(lines.size()), present && *present == *text};
    const qint64 lastLine = std::min<qint64>(firstLine + lineCount - 1, lines.size());
    if (firstLine > lastLine)
        return blame;

    git_blame_options options;
    git_blame_options_init(&options, GIT_BLAME_OPTIONS_VERSION);
    options.newest_commit = *git_commit_id(commit->get());
    options.oldest_commit = oldestPresent(*repository);
    const FileEntry& entry = *query.workspace.find(query.path);
    const bool isOneLineToGit = blame.isPresentText && query.workspace.format(entry) == FileFormat::ClassicMacText;
    const auto lineInGit = [&](qint64 number) { return size_t(isOneLineToGit ? 1 : number); };
    options.min_line = lineInGit(firstLine);
    options.max_line = lineInGit(lastLine);
    const auto hunks =
        gitMake(git_blame_file, git_blame_free, repository->handle(), repository->scopePath().constData(), &options);
    if (!hunks)
        return gitError();
    for (qint64 number = firstLine; number <= lastLine; ++number) {
        const git_blame_hunk* hunk = git_blame_get_hunk_byline(hunks.get(), lineInGit(number));
        const auto origin =
            hunk ? gitMake(git_commit_lookup, git_commit_free, repository->handle(), &hunk->final_commit_id) : nullptr;
        if (!origin)
            return gitError();
        blame.lines.push_back({int(number), lines[number - 1].toByteArray(), summaryOf(origin.get())});
    }
    return blame;
}

Result<DiffSummary> gitDiff(const GitQuery& query, const std::function<void(const FileDiff&)>& visit)
{
    const Result<GitRepository> repository = GitRepository::open(query.workspace, query.path);
    if (!repository)
        return repository.error();
    const QStringList ends = query.revision.split("..");
    const Result<GitHandle<git_commit>> older = repository->commit(ends.first());
    const Result<GitHandle<git_commit>> newer =
        repository->commit(ends.size() > 1 ? query.revision.section("..", 1) : ends.first());
    if (!older || !newer)
        return (older ? newer : older).error();
    const bool isUncommitted = query.revision.isEmpty();
    const bool isOneCommit = !isUncommitted && ends.size() == 1;
    const std::vector<GitHandle<git_commit>> bases =
        isOneCommit ? repository->parents(newer->get()) : std::vector{*older};
    const Result<std::vector<BlobChange>> changes =
        isUncommitted ? againstDisk(*repository, query, newer->get())
                      : repository->changes(bases.empty() ? nullptr : bases.front().get(), newer->get());
    if (!changes)
        return changes.error();

    DiffSummary summary;
    for (const BlobChange& change : *changes) {
        if (query.stop.stop_requested())
            return stoppedError();
        if (!query.workspace.find(change.path)) {
            ++summary.withheld;
            continue;
        }
        const Result<QByteArray> present = query.workspace.sourceText(change.path, GitRepository::maxBlobBytes);
        const Result<QByteArray> before = repository->text(change.before);
        const Result<QByteArray> after = isUncommitted ? present : repository->text(change.after);
        if (!before || !after) {
            ++summary.withheld;
        } else if (*before != *after) {
            visit({change.path, linesChanged(*before, *after), present && *present == *after ? countLines(*after) : 0});
            if (isOneCommit)
                summary.commit = summaryOf(newer->get());
        }
    }
    return summary;
}

} // namespace workset
