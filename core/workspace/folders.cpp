#include "core/workspace/folders.h"

#include <QStringList>

namespace workset {

QString folderOf(const QString& path)
{
    return path.first(std::max<qsizetype>(path.lastIndexOf(u'/'), 0));
}

QString nameOf(const QString& path)
{
    return path.sliced(path.lastIndexOf(u'/') + 1);
}

QString joinPath(const QString& folder, const QString& name)
{
    return folder.isEmpty() ? name : folder + u'/' + name;
}

QString shownPath(QString path)
{
    return path.replace(u'\n', "\\n").replace(u'\r', "\\r").replace(u'\t', "\\t");
}

void FolderTally::add(const QString& path, qint64 count)
{
    m_counts[folderOf(path)] += count;
    m_total += count;
}

QString FolderTally::describe(size_t maxFolders) const
{
    using Group = std::pair<QString, qint64>;
    std::vector<Group> groups;
    qint64 elsewhere = 0;
    // Go deeper for as long as the largest folders still account for most of the total.
    for (int depth = 1, deeper = 1; deeper > 0; ++depth) {
        std::map<QString, qint64> merged;
        deeper = 0;
        for (const auto& [folder, count] : m_counts) {
            merged[folder.section(u'/', 0, depth - 1)] += count;
            deeper += folder.count(u'/') >= depth;
        }
        std::vector<Group> largest(merged.begin(), merged.end());
        std::ranges::stable_sort(largest, std::greater(), &Group::second);
        qint64 rest = 0;
        for (; largest.size() > maxFolders; largest.pop_back())
            rest += largest.back().second;
        if (depth > 1 && rest > m_total / 3)
            break;
        groups = std::move(largest);
        elsewhere = rest;
    }
    QStringList parts;
    for (const auto& [folder, count] : groups)
        parts += QString("%1/ (%2)").arg(folder.isEmpty() ? QString(".") : shownPath(folder), QString::number(count));
    if (elsewhere > 0)
        parts += QString("elsewhere (%1)").arg(elsewhere);
    return parts.join(", ");
}

} // namespace workset
