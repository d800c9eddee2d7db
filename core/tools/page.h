#pragma once

#include "core/tools/tool.h"
#include "core/workspace/line_reader.h"

namespace workset {

/// Builds a result row by row within the size limit, and keeps account of what each row shows.
class Page {
public:
    explicit Page(const ToolLimits& limits);

    /// False, with nothing added, where the rows do not fit.
    bool add(const QByteArray& rows, const std::vector<FileSpan>& shown = {});
    void setTotalLines(const QString& path, int totalLines);
    /// Either of `heading` and `note` may be empty. The note comes last, in square brackets.
    ToolOutput finish(const QString& heading, const QString& note, const QString& label) const;
    /// More rows than this cannot fit.
    qint64 maxRows() const { return m_room / 4 + 1; }
    /// The longest piece of a file's line that is sure to fit on an empty page.
    int lineCharacters() const { return m_lineCharacters; }
    /// The same for prose, where a line is often a whole paragraph.
    int paragraphCharacters() const
    {
        return int(std::clamp<qsizetype>(m_room / 6, 1, 16 * qsizetype(m_lineCharacters)));
    }
    /// The line, cut and marked if it is longer than that.
    QByteArray cutToFit(QByteArrayView line) const;

private:
    qsizetype m_room;
    int m_lineCharacters;
    QByteArray m_rows;
    std::vector<FileSpan> m_files;
};

/// A line's text with a mark on each side where it was cut.
QByteArray markedText(const LineExcerpt& line);
/// The start of a line, marked if there is more.
QByteArray cutLine(QByteArrayView line, qsizetype bytes);
/// "lines 1-40 of 120"
QString lineRange(qint64 first, qint64 last, qint64 total);
/// The note for lines `next` to `total`, or nothing if there are none.
QString linesLeftOut(qint64 next, qint64 total);
/// "1 hit", "6 hits"
QString counted(qint64 count, const QString& noun);

} // namespace workset
