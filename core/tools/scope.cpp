#include "core/tools/scope.h"

#include "core/tools/page.h"
#include "core/workspace/folders.h"

#include <QDir>

#include <numeric>

namespace workset {
namespace {

Scope scopeAt(const Workspace& workspace, const QString& path)
{
    if (const FileEntry* file = workspace.find(path))
        return {path, {file, 1}, true};
    return {path, workspace.filesIn(path)};
}

qsizetype editDistance(QStringView left, QStringView right)
{
    std::vector<qsizetype> costs(size_t(right.size()) + 1);
    std::iota(costs.begin(), costs.end(), 0);
    qsizetype* row = costs.data();
    for (const QChar letter : left) {
        qsizetype diagonal = row[0]++;
        for (qsizetype j = 1; j <= right.size(); ++j) {
            const qsizetype replaced = diagonal + (letter != right[j - 1]);
            diagonal = std::exchange(row[j], std::min({replaced, row[j] + 1, row[j - 1] + 1}));
        }
    }
    return costs.back();
}

/// Paths whose last name is nearly the wanted one, or differs only in its extension. Folders end in "/".
QStringList nearNames(const Workspace& workspace, const QString& wanted)
{
    constexpr size_t most = 5;
    const QString name = nameOf(wanted).toLower();
    const QString stem = name.section(u'.', 0, 0);
    const qsizetype tolerance = std::min<qsizetype>(stem.size() / 3, 2);
    std::vector<std::pair<qsizetype, QString>> near;
    const auto consider = [&](const QString& path, const QString& suffix) {
        const QString other = nameOf(path).toLower();
        if ((!stem.isEmpty() && other.section(u'.', 0, 0) == stem) ||
            (std::abs(other.size() - name.size()) <= tolerance && editDistance(name, other) <= tolerance))
            near.emplace_back(4 * editDistance(name, other) + editDistance(wanted.right(200), path), path + suffix);
    };
    QSet<QString> folders{QString()};
    for (const FileEntry& file : workspace.files()) {
        consider(file.path, {});
        for (QString folder = folderOf(file.path); !folders.contains(folder); folder = folderOf(folder))
            consider(*folders.insert(folder), "/");
    }
    std::ranges::sort(near);
    QStringList paths;
    for (size_t i = 0; i < std::min(near.size(), most); ++i)
        paths += near[i].second;
    return paths;
}

Result<Scope> resolveScope(const Workspace& workspace, const QString& argument)
{
    QString path = QDir::cleanPath(argument);
    const bool isAbsolute = path.startsWith(u'/') && path != "/";
    if (isAbsolute)
        path = QDir(workspace.root()).relativeFilePath(path);
    if (path == ".." || path.startsWith("../")) {
        // Models often write "/src" for the workspace's own "src".
        if (const Scope rooted = scopeAt(workspace, QDir::cleanPath(argument).sliced(1));
            isAbsolute && !rooted.files.empty())
            return rooted;
        return Error{QString("%1 is outside the workspace. Give a path relative to its top folder.")
                         .arg(oneLine(argument, 200))};
    }
    if (path == "." || path == "/")
        path.clear();
    const QString unescaped = QString(path).replace("\\n", "\n").replace("\\r", "\r").replace("\\t", "\t");
    // A Mac stores an accent apart from its letter, and a model joins them.
    for (const QString& spelling : {path, unescaped, QString(path).replace(u'\\', u'/'), path.trimmed(),
                                    path.normalized(QString::NormalizationForm_D)}) {
        if (const Scope scope = scopeAt(workspace, spelling); !scope.files.empty())
            return scope;
    }
    return Scope{path};
}

ToolOutput noSuchPath(const Scope& scope, const ToolContext& context)
{
    const auto& unread = context.workspace.skipped().documents;
    if (const auto document = unread.find(scope.path); document != unread.end()) {
        const QString text =
            QString("%1 cannot be read: %2.").arg(shownPath(scope.path), faultForModel(document->second));
        return {.text = text.toUtf8(), .isError = true};
    }
    const QStringList near = nearNames(context.workspace, scope.path);
    Page page(context.limits);
    for (const QString& path : near)
        page.add(shownPath(path).toUtf8(),
                 path.endsWith(u'/') ? std::vector<FileSpan>() : std::vector<FileSpan>{{path}});
    const QString heading = QString("%1 does not exist, or is hidden (ignored, binary or secret). %2")
                                .arg(oneLine(scope.path, 200), near.isEmpty() ? u"Try glob." : u"Near names:");
    ToolOutput output = page.finish(heading, {}, {});
    output.isError = true;
    return output;
}

} // namespace

QString Scope::describe() const
{
    if (path.isEmpty())
        return "the workspace";
    return shownPath(isFile ? path : path + u'/');
}

QString Scope::inner(const FileEntry& file) const
{
    if (isFile)
        return nameOf(path);
    return path.isEmpty() ? file.path : file.path.sliced(path.size() + 1);
}

Result<ToolOutput> runInScope(ScopedRun run, const Arguments& arguments, const ToolContext& context)
{
    const Result<Scope> scope = resolveScope(context.workspace, arguments.text("path"));
    if (!scope)
        return scope.error();
    return scope->files.empty() ? noSuchPath(*scope, context) : run(arguments, *scope, context);
}

QString relativeGlob(const Workspace& workspace, const QString& glob)
{
    return glob.startsWith(workspace.root() + u'/') ? glob.sliced(workspace.root().size()) : glob;
}

} // namespace workset
