#include "core/retrieval/instructions/outside_folder.h"

#include "core/base/tr.h"
#include "core/workspace/demos.h"
#include "core/workspace/folder_walk.h"
#include "core/workspace/folders.h"
#include "core/workspace/secrets.h"

#include <QDir>
#include <QSet>

namespace workset {
namespace {

bool liesWithin(const QString& path, const QString& folder)
{
    return !path.isEmpty() && !folder.isEmpty() &&
           (path == folder || path.startsWith(folder.endsWith(u'/') ? folder : folder + u'/'));
}

QString canonicalHome()
{
    return QDir::home().canonicalPath();
}

} // namespace

OutsideFolder::OutsideFolder(QString path, bool isInHome, Workspace workspace)
    : m_path(std::move(path)), m_isInHome(isInHome), m_workspace(std::move(workspace))
{}

std::optional<OutsideFolder> OutsideFolder::inHome(const QString& relative, const Workspace& workspace)
{
    const QFileInfo folder(QDir::cleanPath(canonicalHome() + u'/' + relative));
    if (!folder.isDir() || !liesWithin(folder.canonicalFilePath(), canonicalHome()))
        return std::nullopt;
    return OutsideFolder(folder.filePath(), true, workspace);
}

std::vector<OutsideFolder> OutsideFolder::above(const Workspace& workspace, Reach reach)
{
    const QString top = reach == Reach::Repository ? enclosingRepository(workspace.root()) : QDir::rootPath();
    std::vector<OutsideFolder> folders;
    if (top.isEmpty() || isDemoSource(workspace.source()))
        return folders;
    for (QDir folder(workspace.root()); folder.path() != top && folder.cdUp();)
        folders.insert(folders.begin(), OutsideFolder(folder.path(), false, workspace));
    return folders;
}

QString OutsideFolder::resolved(const QString& relative) const
{
    const QString named = QDir::cleanPath(m_path + u'/' + relative);
    const QString target = liesWithin(named, m_path) ? QFileInfo(named).canonicalFilePath() : QString();
    return liesWithin(target, m_isInHome ? canonicalHome() : m_path) ? target : QString();
}

bool OutsideFolder::holds(const QString& relative) const
{
    return QFileInfo(m_path + u'/' + relative).isFile();
}

QStringList OutsideFolder::files(const QString& folder) const
{
    constexpr qsizetype mostFiles = 5000;
    QStringList found;
    QSet<QString> entered;
    for (QStringList pending{folder}; !pending.isEmpty() && found.size() < mostFiles;) {
        const QString next = pending.takeFirst();
        const QString target = resolved(next);
        if (target.isEmpty() || entered.contains(target))
            continue;
        entered.insert(target);
        for (const QFileInfo& item :
             QDir(target).entryInfoList(QDir::Files | QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot, QDir::Name)) {
            const QString path = joinPath(next, item.fileName());
            if (item.isDir() && !skippedFolders().contains(item.fileName()))
                pending += path;
            else if (item.isFile() && !hasSecretName(item.filePath()) && !resolved(path).isEmpty())
                found += path;
        }
    }
    found = found.mid(0, mostFiles);
    found.sort();
    return found;
}

Result<QByteArray> OutsideFolder::text(const QString& relative, qint64 maxBytes) const
{
    const QString target = resolved(relative);
    if (target.isEmpty())
        return Error{holds(relative) ? Tr::tr("it leads out of its folder") : Tr::tr("there is no such file")};
    if (hasSecretName(m_path + u'/' + relative) || hasSecretName(target))
        return Error{Tr::tr("it is a likely secret")};
    if (!QFileInfo(target).isFile() || target.contains("/.git/"))
        return Error{Tr::tr("it is not an ordinary file")};
    if (isMarkdownName(relative) && !isMarkdownName(target))
        return Error{Tr::tr("it is a link to a file that is not Markdown")};
    if (liesWithin(target, m_workspace.root()) && !m_workspace.find(QDir(m_workspace.root()).relativeFilePath(target)))
        return Error{Tr::tr("it is not among the workspace's allowed files")};
    Result<QByteArray> text = readText(target, maxBytes);
    if (text && holdsPrivateKey(*text))
        return Error{Tr::tr("it holds a private key")};
    return text;
}

QString OutsideFolder::shownPath(const QString& relative) const
{
    const QString path = QDir::cleanPath(m_path + u'/' + relative);
    return m_isInHome ? "~/" + QDir(canonicalHome()).relativeFilePath(path)
                      : QDir(m_workspace.root()).relativeFilePath(path);
}

} // namespace workset
