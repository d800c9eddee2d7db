#include "core/lab/bench_tree.h"

#include "core/base/tr.h"
#include "core/base/user_files.h"

#include <QDir>

namespace workset {
namespace {

namespace fs = std::filesystem;

GitHandle<git_repository> repositoryAt(const QString& folder)
{
    const QString store = QFileInfo::exists(folder + "/.git") ? folder + "/.git" : folder;
    return gitMake(git_repository_open_ext, git_repository_free, QFile::encodeName(store).constData(),
                   unsigned(GIT_REPOSITORY_OPEN_NO_SEARCH | GIT_REPOSITORY_OPEN_BARE), nullptr);
}

Result<GitHandle<git_repository>> findBenchRepository(const QString& repos, const QString& name)
{
    static const int initialised = git_libgit2_init();
    if (initialised <= 0)
        return gitError();
    Error error{Tr::tr("%1 has no folder %2.").arg(repos, name)};
    for (const QString& candidate : QStringList{name, name + ".git"}) {
        const QDir folder(repos + u'/' + candidate);
        if (!folder.exists())
            continue;
        if (auto repository = repositoryAt(folder.path()))
            return repository;
        error = {folder.path() + ": " + gitError().message};
        std::vector<GitHandle<git_repository>> below;
        for (const QString& inner : folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            if (auto repository = repositoryAt(folder.filePath(inner)))
                below.push_back(std::move(repository));
        }
        if (below.size() == 1)
            return below.front();
        if (below.size() > 1)
            error = {Tr::tr("%1 holds more than one git repository.").arg(folder.path())};
    }
    return error;
}

/// Git itself refuses to check out any other.
bool isOrdinaryEntryName(QByteArrayView name)
{
    return !name.isEmpty() && name != "." && name != ".." && !name.contains('/') &&
           name.compare(".git", Qt::CaseInsensitive) != 0;
}

} // namespace

Result<std::unique_ptr<BenchTree>> BenchTree::open(const QString& repos, const QString& name)
{
    const auto repository = findBenchRepository(repos, name);
    if (!repository)
        return repository.error();
    std::unique_ptr<BenchTree> tree(new BenchTree);
    tree->m_name = name;
    tree->m_repository = *repository;
    if (const Result<> claimed = tree->claimFolder(); !claimed)
        return claimed.error();
    return tree;
}

BenchTree::~BenchTree()
{
    if (std::error_code ignored; !m_root.empty())
        fs::remove_all(m_root, ignored);
}

/// The path is the same from one bench to the next, so indexes are reused and what a kill left behind is cleared.
Result<> BenchTree::claimFolder()
{
    for (int slot = 1;; ++slot) {
        const QString parent = cachePath("bench/trees/" + QString::number(slot));
        QDir().mkpath(parent);
        m_lock = std::make_unique<QLockFile>(parent + u'/' + m_name + "~lock");
        m_lock->setStaleLockTime(0);
        if (m_lock->tryLock()) {
            m_root = (parent + u'/' + m_name).toStdString();
            clear();
            return {};
        }
        if (m_lock->error() != QLockFile::LockFailedError)
            return Error{Tr::tr("Cannot write in the scratch folder %1.").arg(parent)};
    }
}

void BenchTree::clear()
{
    std::error_code ignored; // The first write reports it.
    fs::remove_all(m_root, ignored);
    // It marks the top, so that the ignore rules and history of a repository further up do not apply.
    fs::create_directories(m_root / ".git", ignored);
    m_present.clear();
}

Result<QString> BenchTree::resolve(const QString& revision) const
{
    const auto named = gitMake(git_revparse_single, git_object_free, m_repository.get(), revision.toUtf8().constData());
    const auto commit = named ? gitMake(git_object_peel, git_object_free, named.get(), GIT_OBJECT_COMMIT) : nullptr;
    if (!commit)
        return Error{Tr::tr("%1 has no commit %2.").arg(m_name, oneLine(revision, 80))};
    return QString::fromLatin1(git_oid_tostr_s(git_object_id(commit.get())));
}

bool BenchTree::holds(const QString& commit, const QString& path) const
{
    const QByteArray name = (commit + u':' + path).toUtf8();
    return gitMake(git_revparse_single, git_object_free, m_repository.get(), name.constData()) != nullptr;
}

Result<BenchTree::Blobs> BenchTree::blobsOf(const QString& commit, const std::stop_token& stop) const
{
    constexpr size_t mostEntries = 2'000'000;
    const auto top = gitMake(git_revparse_single, git_object_free, m_repository.get(),
                             QString(commit + "^{tree}").toLatin1().constData());
    if (!top)
        return gitError();
    Blobs blobs;
    size_t entries = 0;
    for (std::vector<std::pair<std::string, git_oid>> folders{{"", *git_object_id(top.get())}}; !folders.empty();) {
        const auto [folder, id] = folders.back();
        folders.pop_back();
        const auto tree = gitMake(git_tree_lookup, git_tree_free, m_repository.get(), &id);
        if (!tree)
            return gitError();
        if (stop.stop_requested())
            return Error{Tr::tr("Stopped.")};
        if ((entries += git_tree_entrycount(tree.get())) > mostEntries)
            return Error{Tr::tr("The commit has more than %1 files.").arg(formatCount(mostEntries))};
        for (size_t i = 0; i < git_tree_entrycount(tree.get()); ++i) {
            const git_tree_entry* entry = git_tree_entry_byindex(tree.get(), i);
            const char* name = git_tree_entry_name(entry);
            if (!isOrdinaryEntryName(name))
                continue;
            if (git_tree_entry_type(entry) == GIT_OBJECT_TREE)
                folders.emplace_back(folder + name + '/', *git_tree_entry_id(entry));
            else if (git_tree_entry_type(entry) == GIT_OBJECT_BLOB)
                blobs.emplace(folder + name, Blob{*git_tree_entry_id(entry), git_tree_entry_filemode(entry)});
        }
    }
    return blobs;
}

Result<> BenchTree::write(const std::string& path, const Blob& blob) const
{
    const auto content = gitMake(git_blob_lookup, git_blob_free, m_repository.get(), &blob.id);
    if (!content)
        return gitError();
    const std::string_view bytes(static_cast<const char*>(git_blob_rawcontent(content.get())),
                                 size_t(git_blob_rawsize(content.get())));
    const auto failure = [&](const QString& cause) {
        return Error{Tr::tr("Cannot unpack %1: %2.").arg(oneLine(QString::fromStdString(path), 200), cause)};
    };
    std::error_code error;
    fs::path folder = m_root;
    for (const fs::path& name : fs::path(path).parent_path()) {
        folder /= name;
        if (fs::is_symlink(folder, error))
            return failure(Tr::tr("a folder on its path is a symbolic link"));
        if (fs::create_directory(folder, error); error)
            return failure(QString::fromStdString(error.message()));
    }
    if (blob.mode == GIT_FILEMODE_LINK) {
        fs::create_symlink(bytes, m_root / path, error);
        return error ? failure(QString::fromStdString(error.message())) : Result<>();
    }
    // "x" refuses a name that exists, and so any link.
    FILE* file = std::fopen((m_root / path).c_str(), "wxe");
    const bool isWritten = file && std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
    if ((file && std::fclose(file) != 0) || !isWritten)
        return failure(qt_error_string(errno));
    if (blob.mode == GIT_FILEMODE_BLOB_EXECUTABLE)
        fs::permissions(m_root / path, fs::perms::owner_exec, fs::perm_options::add, error);
    return {};
}

Result<> BenchTree::moveTo(const QString& commit, const std::stop_token& stop)
{
    Result<Blobs> wanted = blobsOf(commit, stop);
    if (!wanted) {
        clear();
        return wanted.error();
    }
    for (const auto& [path, blob] : m_present) {
        if (const auto kept = wanted->find(path); kept != wanted->end() && kept->second == blob)
            continue;
        // The file, and then each folder that this leaves empty.
        std::error_code notEmpty;
        for (fs::path part = path; !part.empty() && fs::remove(m_root / part, notEmpty);)
            part = part.parent_path();
    }
    for (const auto& [path, blob] : *wanted) {
        if (const auto kept = m_present.find(path); kept != m_present.end() && kept->second == blob)
            continue;
        if (const Result<> written = stop.stop_requested() ? Error{Tr::tr("Stopped.")} : write(path, blob); !written) {
            clear();
            return written;
        }
    }
    m_present = *std::move(wanted);
    return {};
}

} // namespace workset
