#include "core/workspace/folder_walk.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/workspace/folders.h"
#include "core/workspace/ripgrep.h"

#include <QDir>
#include <QRegularExpression>
#include <QSet>
#include <QTemporaryFile>

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>

namespace workset {
namespace {

QByteArray folderBytes(const QString& folder)
{
    return QFile::encodeName(folder.isEmpty() || folder.endsWith(u'/') ? folder : folder + u'/');
}

/// Each name is decoded behind its "/". Otherwise a byte-order mark would be dropped, and ".." might be left.
QString pathFromDisk(const QByteArray& bytes)
{
    if (bytes.isValidUtf8())
        return QString::fromUtf8('/' + bytes).sliced(1);
    QString path;
    for (const QByteArray& name : bytes.split('/'))
        path += QString::fromUtf8(toUtf8('/' + name));
    return path.sliced(1);
}

/// The text of an ignore file that ripgrep misreads, or else nothing. It takes a byte-order mark for a part of the
/// first rule, and stops at the first line that is not UTF-8, be it only a comment.
QByteArray misreadRules(const QByteArray& path)
{
    constexpr qint64 mostBytes = 4'000'000;
    const int descriptor = ::open(path.constData(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    QFile file;
    if (descriptor < 0 || !file.open(descriptor, QIODevice::ReadOnly, QFile::AutoCloseHandle))
        return {};
    QByteArray bytes = file.read(std::min(file.size(), mostBytes));
    const QByteArray text = decodeText(bytes);
    return text == bytes.replace("\r\n", "\n") ? QByteArray() : text;
}

struct FolderContent {
    QStringList folders;
    QStringList links;
    bool hasFiles = false;
    int special = 0;
};

FolderContent contentOf(DIR* stream, const QString& folder)
{
    FolderContent content;
    while (const dirent* item = ::readdir(stream)) {
        int type = item->d_type;
        if (struct stat status{};
            type == DT_UNKNOWN && ::fstatat(::dirfd(stream), item->d_name, &status, AT_SYMLINK_NOFOLLOW) == 0)
            type = IFTODT(status.st_mode);
        if (type == DT_REG) {
            content.hasFiles = true;
            continue;
        }
        const QString name = pathFromDisk(static_cast<const char*>(item->d_name));
        if (type == DT_LNK)
            content.links += joinPath(folder, name);
        else if (type != DT_DIR)
            ++content.special;
        else if (name != "." && name != ".." && !skippedFolders().contains(name))
            content.folders += joinPath(folder, name);
    }
    return content;
}

} // namespace

FolderWalk::FolderWalk(const QString& root, const QString& repository, std::stop_token stop)
    : m_root(folderBytes(root)), m_repository(folderBytes(repository)), m_stop(std::move(stop))
{}

Result<FolderWalk::Files> FolderWalk::files() const
{
    Result<QByteArrayList> paths = listed(m_root, {}, {});
    if (!paths)
        return paths.error();

    QSet<QByteArray> folders{m_root};
    const qsizetype topSize = (m_repository.isEmpty() ? m_root : m_repository).size();
    const auto addAbove = [&](QByteArray path) {
        do {
            path.truncate(path.lastIndexOf('/', -2) + 1);
        } while (path.size() >= topSize && !folders.contains(path) && folders.insert(path)->size() > topSize);
    };
    if (m_root.size() > topSize)
        addAbove(m_root);
    for (const QByteArray& path : std::as_const(*paths))
        addAbove(m_root + path);
    Result<> obeyed = m_repository.isEmpty() ? Result<>() : obeyMisreadRules(m_repository, ".git/info/exclude", *paths);
    for (auto folder = folders.cbegin(); folder != folders.cend() && obeyed; ++folder)
        obeyed = obeyMisreadRules(*folder, ".gitignore", *paths);
    if (!obeyed)
        return obeyed.error();

    Files files;
    QByteArrayList foreign;
    for (const QByteArray& path : std::as_const(*paths)) {
        if (path.isValidUtf8())
            files.paths += pathFromDisk(path);
        else
            foreign += path;
    }
    files.paths.sort();
    std::ranges::sort(foreign, std::less());
    for (const QByteArray& bytes : std::as_const(foreign)) {
        const QString path = pathFromDisk(bytes);
        if (std::ranges::binary_search(std::as_const(files.paths), path) || files.foreignPaths.contains(path))
            ++files.clashes;
        else
            files.foreignPaths.insert(path, bytes);
    }
    if (!foreign.isEmpty())
        (files.paths += files.foreignPaths.keys()).sort();
    return files;
}

/// Where `rules` and an ignore file disagree, the file wins.
Result<QByteArrayList> FolderWalk::listed(const QByteArray& folder, const QByteArray& rules,
                                          QByteArrayList arguments) const
{
    QByteArrayList options{"--files", "--hidden", "--no-ignore-global", "--no-ignore-dot", "--glob=!.git"};
    // Without --no-require-git, ripgrep stops looking upwards at the repository's top.
    if (m_repository.isEmpty())
        options += QByteArrayList{"--no-require-git", "--no-ignore-parent"};
    for (const QString& name : skippedFolders())
        options += "--glob=!" + name.toUtf8() + '/';
    QTemporaryFile file;
    if (!rules.isEmpty()) {
        if (!file.open() || file.write(rules) != rules.size() || !file.flush())
            return Error{Tr::tr("Cannot write a temporary file: %1.").arg(file.errorString())};
        options += "--ignore-file=" + QFile::encodeName(file.fileName());
    }
    QByteArrayList paths;
    const auto consume = [&](QByteArrayView output) {
        qsizetype start = 0;
        for (qsizetype end = 0; (end = output.indexOf('\0', start)) >= 0; start = end + 1)
            paths += output.sliced(start, end - start).toByteArray();
        return start;
    };
    if (const Result<RipgrepEnding> ran = runRipgrep(folder, options + arguments, consume, m_stop); !ran)
        return ran.error();
    return paths;
}

/// Lists `folder` again with its decoded rules, and keeps only those of its paths that are still there.
Result<> FolderWalk::obeyMisreadRules(const QByteArray& folder, const char* ignoreFile, QByteArrayList& paths) const
{
    const QByteArray rules = misreadRules(folder + ignoreFile);
    if (rules.isEmpty())
        return {};
    const QByteArray downToRoot = m_root.mid(folder.size());
    const QByteArray fromRoot = folder.mid(m_root.size());
    const Result<QByteArrayList> again =
        listed(folder, rules, downToRoot.isEmpty() ? QByteArrayList() : QByteArrayList{"--", downToRoot});
    if (!again)
        return again.error();
    const QSet<QByteArray> kept(again->begin(), again->end());
    paths.removeIf([&](const QByteArray& path) {
        return path.startsWith(fromRoot) && !kept.contains(downToRoot + path.sliced(fromRoot.size()));
    });
    return {};
}

FolderWalk::Others FolderWalk::othersBeside(const QStringList& files) const
{
    QSet<QString> listedFolders{QString()};
    for (const QString& path : files) {
        for (QString folder = folderOf(path); !listedFolders.contains(folder); folder = folderOf(folder))
            listedFolders.insert(folder);
    }
    Others others;
    for (QStringList pending{QString()}; !pending.isEmpty() && !m_stop.stop_requested();) {
        const QString folder = pending.takeLast();
        DIR* stream = ::opendir(QByteArray(m_root + QFile::encodeName(folder)).constData());
        if (!stream) {
            others.unreadableFolders += errno == EACCES;
            continue;
        }
        const FolderContent content = contentOf(stream, folder);
        ::closedir(stream);
        if (content.hasFiles && !listedFolders.contains(folder))
            continue; // It has files and ripgrep named none: it is ignored.
        pending += content.folders;
        others.links += content.links;
        others.special += content.special;
    }
    return others;
}

/// Asks ripgrep about these links alone, with rules that ignore all else.
Result<QStringList> FolderWalk::unignoredLinks(const QStringList& links) const
{
    static const QRegularExpression special(R"([\\*?\[\]{} \n])");
    QSet<QString> rules;
    qsizetype depth = 0;
    for (const QString& link : links) {
        depth = std::max(depth, link.count(u'/') + 1);
        for (QString path = link; !path.isEmpty(); path = folderOf(path))
            rules.insert("!/" + QString(path).replace(special, "?"));
    }
    const Result<QByteArrayList> found = listed(m_root, "*\n" + rules.values().join(u'\n').toUtf8(),
                                                {"--follow", "--max-depth", QByteArray::number(depth)});
    if (!found)
        return found.error();
    QStringList paths;
    std::ranges::transform(*found, std::back_inserter(paths), pathFromDisk);
    paths.sort();
    paths.removeDuplicates();
    return paths;
}

QStringList skippedFolders()
{
    static const QStringList names{"node_modules", "dist", ".git", "coverage"};
    return names;
}

QString enclosingRepository(const QString& folder)
{
    for (QDir parent(folder);;) {
        if (parent.exists(".git"))
            return parent.path();
        if (!parent.cdUp())
            return {};
    }
}

} // namespace workset
