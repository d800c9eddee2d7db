#include "core/tools/page.h"
#include "core/tools/scope.h"
#include "core/tools/spec.h"
#include "core/workspace/description.h"
#include "core/workspace/folders.h"

#include <QDateTime>
#include <QTimeZone>

#include <deque>

namespace workset {
namespace {

/// Folders are opened for as long as the listing stays within this many rows.
constexpr qint64 unfoldedRows = 40;

/// A file, or a folded folder.
struct ListedEntry {
    /// Ends in "/" for a folder.
    QString path;
    std::span<const FileEntry> files;

    bool isFolder() const { return path.endsWith(u'/'); }
};

std::vector<ListedEntry> entriesIn(const ListedEntry& folder)
{
    std::vector<ListedEntry> entries;
    for (const FileEntry& file : folder.files) {
        const qsizetype slash = file.path.indexOf(u'/', folder.path.size());
        const QString path = slash < 0 ? file.path : file.path.first(slash + 1);
        if (entries.empty() || entries.back().path != path)
            entries.push_back({path, {&file, 1}});
        else
            entries.back().files = {entries.back().files.data(), &file + 1};
    }
    return entries;
}

/// Opens the shallowest folders first. Those that stay folded come before the files.
std::vector<ListedEntry> unfolded(const ListedEntry& top, qint64 maxRows)
{
    const std::vector<ListedEntry> first = entriesIn(top);
    std::deque<ListedEntry> pending(first.begin(), first.end());
    std::vector<ListedEntry> entries;
    for (; !pending.empty(); pending.pop_front()) {
        const std::vector<ListedEntry> inner =
            pending.front().isFolder() ? entriesIn(pending.front()) : std::vector<ListedEntry>();
        if (!inner.empty() && std::ssize(entries) + std::ssize(pending) - 1 + std::ssize(inner) <= maxRows)
            pending.insert(pending.end(), inner.begin(), inner.end());
        else
            entries.push_back(pending.front());
    }
    std::ranges::sort(entries, {}, &ListedEntry::path);
    std::ranges::stable_partition(entries, &ListedEntry::isFolder);
    return entries;
}

/// What its README says, or else the names of its largest parts.
QString folderDescription(const ListedEntry& folder, const Workspace& workspace)
{
    std::vector<ListedEntry> inner = entriesIn(folder);
    for (const ListedEntry& entry : inner) {
        if (nameOf(entry.path).startsWith("readme", Qt::CaseInsensitive))
            return describeFile(workspace, entry.files.front());
    }
    std::ranges::stable_sort(inner, std::greater(), [](const ListedEntry& entry) {
        return std::pair(entry.files.size(), entry.files.front().bytes);
    });
    QStringList names;
    for (size_t i = 0; i < std::min<size_t>(inner.size(), 4); ++i)
        names += inner[i].path.sliced(folder.path.size());
    if (std::ssize(inner) > names.size())
        names += "…";
    return oneLine("Holds " + names.join(", "), 100);
}

QByteArray listRow(const ListedEntry& entry, qsizetype prefix, const Workspace& workspace)
{
    qint64 bytes = 0;
    Millis modified = 0;
    for (const FileEntry& file : entry.files) {
        bytes += file.bytes;
        modified = std::max(modified, file.modified);
    }
    const QString count = entry.isFolder() ? counted(std::ssize(entry.files), "file") + ", " : QString();
    const QStringList columns{shownPath(entry.path.sliced(prefix)), count + QString::number(bytes) + " B",
                              QDateTime::fromMSecsSinceEpoch(modified, QTimeZone::utc()).date().toString(Qt::ISODate),
                              entry.isFolder() ? folderDescription(entry, workspace)
                                               : describeFile(workspace, entry.files.front())};
    return columns.join(u'\t').toUtf8();
}

QString unreadDocuments(const QString& folder, const Workspace& workspace)
{
    constexpr qsizetype mostNamed = 5;
    QStringList named;
    for (const auto& [path, fault] : workspace.skipped().documents) {
        if (path.startsWith(folder))
            named += QString("%1 (%2)").arg(oneLine(path, 60), faultForModel(fault));
    }
    if (named.size() > mostNamed)
        named = named.first(mostNamed) << QString("%1 more").arg(named.size() - mostNamed);
    return named.isEmpty() ? QString() : "Cannot be read: " + named.join(", ") + u'.';
}

Result<ToolOutput> runList(const Arguments&, const Scope& scope, const ToolContext& context)
{
    const QString folder = scope.isFile ? folderOf(scope.path) : scope.path;
    const ListedEntry top{folder.isEmpty() ? folder : folder + u'/', scope.files};
    const std::vector<ListedEntry> entries = unfolded(top, std::min<qint64>(unfoldedRows, context.limits.listEntries));
    Page page(context.limits);
    qint64 shown = 0;
    for (const ListedEntry& entry : entries) {
        const auto files = entry.isFolder() ? std::vector<FileSpan>() : std::vector<FileSpan>{{entry.path}};
        if (shown == context.limits.listEntries || !page.add(listRow(entry, top.path.size(), context.workspace), files))
            break;
        ++shown;
    }
    QStringList notes;
    if (shown < std::ssize(entries)) {
        notes += QString("%1 left out of %2, from %3 on. Use glob to find them by name.")
                     .arg(counted(std::ssize(entries) - shown, "item"), scope.describe(),
                          shownPath(entries[size_t(shown)].path.sliced(top.path.size())));
    }
    if (!scope.isFile)
        notes += unreadDocuments(top.path, context.workspace);
    const QString size = counted(std::ssize(entries), "item");
    return page.finish(
        QString("%1 in %2, %3 in all").arg(size, scope.describe(), counted(std::ssize(scope.files), "file")),
        notes.join(u' ').trimmed(),
        QString("list %1 · %2").arg(scope.path.isEmpty() ? QString(".") : scope.describe(), size));
}

} // namespace

ToolSpec listTool(const ToolLimits&)
{
    return {"List files with size, date and gist. Large folders stay folded.",
            {{"path", ArgumentType::Text, "Default: the top folder"}},
            scoped<runList>};
}

} // namespace workset
