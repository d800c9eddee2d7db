#include "core/tools/page.h"
#include "core/tools/scope.h"
#include "core/tools/spec.h"
#include "core/workspace/folders.h"

#include <QTimeZone>

namespace workset {
namespace {

/// A file, or a folder with the number of its files and the date of the newest.
struct ListedEntry {
    /// Ends in "/" for a folder.
    QString name;
    QString path;
    qint64 files = 0;
    /// Only a file's is shown.
    qint64 bytes = 0;
    Millis modified = 0;

    bool isFolder() const { return name.endsWith(u'/'); }
};

std::vector<ListedEntry> entriesOf(const Scope& scope)
{
    std::vector<ListedEntry> entries;
    for (const FileEntry& file : scope.files) {
        QString name = scope.inner(file);
        if (const qsizetype slash = name.indexOf(u'/'); slash >= 0)
            name.truncate(slash + 1);
        if (entries.empty() || entries.back().name != name)
            entries.push_back({name, file.path});
        ListedEntry& entry = entries.back();
        ++entry.files;
        entry.bytes += file.bytes;
        entry.modified = std::max(entry.modified, file.modified);
    }
    std::ranges::stable_partition(entries, &ListedEntry::isFolder);
    return entries;
}

QByteArray listRow(const ListedEntry& entry)
{
    const QString size = entry.isFolder() ? counted(entry.files, "file") : QString("%1 B").arg(entry.bytes);
    const QDate date = QDateTime::fromMSecsSinceEpoch(entry.modified, QTimeZone::utc()).date();
    return QStringList{shownPath(entry.name), size, date.toString(Qt::ISODate)}.join(u'\t').toUtf8();
}

Result<ToolOutput> runList(const Arguments&, const Scope& scope, const ToolContext& context)
{
    const std::vector<ListedEntry> entries = entriesOf(scope);
    Page page(context.limits);
    qint64 shown = 0;
    for (const ListedEntry& entry : entries) {
        const auto files = entry.isFolder() ? std::vector<FileSpan>() : std::vector<FileSpan>{{entry.path}};
        if (shown == context.limits.listEntries || !page.add(listRow(entry), files))
            break;
        ++shown;
    }
    QString note;
    if (shown < std::ssize(entries)) {
        note = QString("%1 left out of %2, from %3 on. Use glob to find them by name.")
                   .arg(counted(std::ssize(entries) - shown, "item"), scope.describe(),
                        shownPath(entries[size_t(shown)].name));
    }
    const QString size = counted(std::ssize(entries), "item");
    return page.finish(
        QString("%1 in %2, %3 in all").arg(size, scope.describe(), counted(std::ssize(scope.files), "file")), note,
        QString("list %1 · %2").arg(scope.path.isEmpty() ? QString(".") : scope.describe(), size));
}

} // namespace

ToolSpec listTool(const ToolLimits& limits)
{
    return {QString("List one folder with sizes and dates, up to %1 items.").arg(limits.listEntries),
            {{"path", ArgumentType::Text, "Default: the top folder"}},
            scoped<runList>};
}

} // namespace workset
