#include "core/tools/page.h"

namespace workset {
namespace {

constexpr int headingAndNoteBytes = 1000;

} // namespace

Page::Page(const ToolLimits& limits)
    : m_room(limits.resultBytes - std::min(headingAndNoteBytes, limits.resultBytes / 2)),
      m_lineCharacters(std::max(1, std::min(limits.lineCharacters, int(m_room / 6))))
{}

bool Page::add(const QByteArray& rows, const std::vector<FileSpan>& shown)
{
    if (m_rows.size() + rows.size() + 1 > m_room)
        return false;
    m_rows += rows + '\n';
    for (const FileSpan& span : shown) {
        FileSpan* last = m_files.empty() ? nullptr : &m_files.back();
        if (last && last->path == span.path && last->lastLine > 0 && last->lastLine + 1 == span.firstLine)
            last->lastLine = span.lastLine;
        else
            m_files.push_back(span);
    }
    return true;
}

void Page::setTotalLines(const QString& path, int totalLines)
{
    for (auto span = m_files.rbegin(); span != m_files.rend() && span->path == path; ++span)
        span->totalLines = totalLines;
}

ToolOutput Page::finish(const QString& heading, const QString& note, const QString& label) const
{
    ToolOutput output{.text = m_rows, .files = m_files, .label = label};
    if (!heading.isEmpty())
        output.text.prepend(heading.toUtf8() + '\n');
    if (!note.isEmpty())
        output.text += '[' + note.toUtf8() + "]\n";
    return output;
}

QByteArray markedText(const LineExcerpt& line)
{
    const auto mark = [](qint64 bytes) {
        return bytes > 0 ? "[…" + QByteArray::number(bytes) + " bytes]" : QByteArray();
    };
    return mark(line.bytesBefore) + line.text + mark(line.bytesAfter);
}

QByteArray cutLine(QByteArrayView line, qsizetype bytes)
{
    const QByteArrayView start = utf8Prefix(line, bytes);
    return markedText({start.toByteArray(), 0, line.size() - start.size()});
}

QByteArray Page::cutToFit(QByteArrayView line) const
{
    return cutLine(line, m_lineCharacters);
}

QString lineRange(qint64 first, qint64 last, qint64 total)
{
    return QString("lines %1-%2 of %3").arg(first).arg(last).arg(total);
}

QString linesLeftOut(qint64 next, qint64 total)
{
    if (next > total)
        return {};
    return QString("%1 left out. Continue with offset=%2.").arg(counted(total - next + 1, "line")).arg(next);
}

QString counted(qint64 count, const QString& noun)
{
    return QString::number(count) + u' ' + (count == 1 ? noun : noun + u's');
}

} // namespace workset
