#include "core/context/file_list.h"

#include "core/workspace/folders.h"
#include "core/workspace/glob.h"

namespace workset {
namespace {

/// Sorts without regard to case and with numbers by value, alike in every locale.
QString naturalKey(const QString& name)
{
    constexpr qsizetype digits = 20;
    QString key;
    for (qsizetype start = 0; start < name.size();) {
        qsizetype end = start;
        while (end < name.size() && name[end].isDigit())
            ++end;
        key += end > start ? name.sliced(start, end - start).rightJustified(digits, u'0') : name[start].toCaseFolded();
        start = std::max(end, start + 1);
    }
    return key + QChar(1) + name + QChar(1);
}

} // namespace

FileList::FileList(std::span<const FileEntry> files, const ListingRule& rule) : m_style(rule.style)
{
    const Result<GlobSet> closed = GlobSet::compile(rule.closed, GlobSet::Reach::Files);
    enter({.files = files});
    for (size_t i = 0; i < m_entries.size(); ++i) {
        if (!m_entries[i].path.endsWith(u'/'))
            continue;
        const bool isClosed = closed && closed->matches(m_entries[i].path.chopped(1));
        if (!isClosed)
            enter(m_entries[i]);
        m_entries[i].childrenEnd = isClosed ? std::numeric_limits<qsizetype>::max() : size();
    }
}

void FileList::enter(Item folder)
{
    const qsizetype first = size();
    for (const FileEntry& file : folder.files) {
        if (size() > first && m_entries.back().path.endsWith(u'/') && file.path.startsWith(m_entries.back().path)) {
            m_entries.back().files = {m_entries.back().files.data(), &file + 1};
            continue;
        }
        const qsizetype slash = file.path.indexOf(u'/', folder.path.size());
        const QString name = file.path.mid(folder.path.size(), slash < 0 ? -1 : slash - folder.path.size());
        const QChar rank = m_style == ListingStyle::Tree && slash >= 0 ? u'1' : u'0';
        m_entries.push_back(
            {slash < 0 ? file.path : file.path.first(slash + 1), folder.sortKey + rank + naturalKey(name), {&file, 1}});
    }
    std::ranges::sort(m_entries.begin() + first, m_entries.end(), {}, &Item::sortKey);
}

Block FileList::block(qsizetype count, Rule why) const
{
    const bool isTree = m_style == ListingStyle::Tree;
    std::vector<std::pair<QString, QString>> rows;
    std::vector<FileSpan> spans;
    for (const Item& entry : std::span(m_entries).first(size_t(count))) {
        const qsizetype nameStart = entry.path.lastIndexOf(u'/', -2) + 1;
        const QString indent(2 * entry.path.first(nameStart).count(u'/'), u' ');
        rows.emplace_back(entry.sortKey,
                          isTree ? indent + shownPath(entry.path.sliced(nameStart)) : shownPath(entry.path));
        if (isTree && entry.childrenEnd > count)
            rows.emplace_back(entry.sortKey + u'2', indent + "  ...");
        if (!entry.path.endsWith(u'/'))
            spans.push_back({entry.path});
    }
    std::ranges::sort(rows);
    QString text =
        QString("<listing%1 entries=\"%2\" of=\"%3\">\n")
            .arg(isTree ? QString(" style=\"tree\"") : QString(), QString::number(count), QString::number(size()));
    for (const auto& [key, row] : rows)
        text += row + u'\n';
    if (count < size())
        text += QString("[%1 more entries are not shown.]\n").arg(size() - count);
    return {.kind = BlockKind::Preload,
            .content = Content::text(text + "</listing>\n"),
            .origin = {.label = "file list", .files = std::move(spans)},
            .why = {why, {qint64(count), qint64(size())}}};
}

} // namespace workset
