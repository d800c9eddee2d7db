#include "core/compress/source.h"

#include <QRegularExpression>
#include <QSet>

namespace workset {
namespace {

QString withoutMarkup(QString line, const QString& path)
{
    static const QRegularExpression page(R"(\.x?html?$)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression heading(R"(<h[1-6][^<>]*>)");
    static const QRegularExpression item(R"(<(?:li|tr)\b[^<>]*>)");
    static const QRegularExpression cell(R"(</t[dh]>)");
    static const QRegularExpression tag(R"(<[/!a-zA-Z][^<>]*>)");
    if (path.contains(page))
        line.replace(heading, "# ").replace(item, "- ").replace(cell, " ").remove(tag);
    return line.trimmed();
}

/// A row such as "src/a.ts:12:text" or, for a line of context, "src/a.ts-12-text".
std::optional<SourceLine> searchHit(const QString& row, const QSet<QString>& paths)
{
    static const QRegularExpression number(R"(([:-])(?=(\d{1,9})\1))");
    constexpr qsizetype longestPath = 1000;
    const QString start = row.size() > longestPath ? row.left(row.lastIndexOf(u' ', longestPath) + 1) : row;
    for (const QRegularExpressionMatch& match : number.globalMatch(start)) {
        if (const QString path = row.left(match.capturedStart()); paths.contains(path))
            return SourceLine{row.mid(match.capturedEnd(2) + 1), path, match.captured(2).toInt()};
    }
    return std::nullopt;
}

std::vector<SourceLine> numberedLines(const QStringList& rows, const std::vector<FileSpan>& files)
{
    static const QRegularExpression numbered(R"(^ *(\d{1,9})[\t→])");
    QSet<QString> paths;
    for (const FileSpan& span : files)
        paths.insert(span.path);
    std::vector<SourceLine> lines;
    for (int row = 0; row < rows.size(); ++row) {
        if (const QRegularExpressionMatch match = numbered.match(rows[row]); match.hasMatch()) {
            const QString path = paths.size() == 1 ? files.front().path : QString();
            const int line = path.isEmpty() ? row + 1 : match.captured(1).toInt();
            lines.push_back({rows[row].mid(match.capturedEnd()), path, line, row + 1});
        } else if (std::optional<SourceLine> hit = searchHit(rows[row], paths)) {
            hit->row = row + 1;
            lines.push_back(*hit);
        }
    }
    return lines;
}

std::vector<SourceLine> bareLines(const QStringList& rows, const FileSpan& file, int tagRows)
{
    std::vector<SourceLine> lines;
    for (int row = tagRows; row < rows.size() - tagRows; ++row)
        lines.push_back({rows[row], file.path, std::max(1, file.firstLine) + row - tagRows, row + 1});
    return lines;
}

} // namespace

SourceText sourceOf(const Block& block, const QString& id)
{
    const bool isText = block.content.type() == ContentType::Text;
    return {id, titleOf(block), isText ? QString::fromUtf8(block.content.bytes()) : QString(), block.origin.files};
}

QString placeText(const SourcePlace& place)
{
    QString text = (place.source + u' ' + place.path).trimmed();
    if (place.firstLine > 0)
        text += u':' + QString::number(place.firstLine);
    if (place.lastLine > place.firstLine)
        text += u'-' + QString::number(place.lastLine);
    return text;
}

SourcePlace parsePlace(const QString& text)
{
    static const QRegularExpression id(R"((?:^|(?<=[\s(\[]))[Ss]-(\d{1,9})(?=$|[\s:,;)\]]))");
    static const QRegularExpression lines(
        R"((?::\s*L?|#L|\b[Ll]ines?\s*|第\s*)(\d{1,9})(?:\s*(?:[-–]|to)\s*L?(\d{1,9}))?)");
    static const QRegularExpression padding(R"(^[\s,;:()\[\]`]+|[\s,;:()\[\]`]+$)");
    SourcePlace place;
    QString rest = text;
    if (const QRegularExpressionMatch match = id.match(text); match.hasMatch()) {
        place.source = materialKey(match.captured(1).toInt());
        rest.remove(match.capturedStart(), match.capturedLength());
    }
    const QRegularExpressionMatch match = lines.match(rest);
    place.firstLine = match.captured(1).toInt();
    place.lastLine = std::max(place.firstLine, match.captured(2).toInt());
    place.path = rest.left(match.capturedStart()).remove(padding);
    return place;
}

std::vector<SourceLine> linesOf(const SourceText& source)
{
    QStringList rows = source.text.split(u'\n');
    if (rows.last().isEmpty())
        rows.removeLast();
    const bool isTagged =
        source.files.size() == 1 && (source.text.startsWith("<file ") || source.text.startsWith("<instructions "));
    std::vector<SourceLine> lines =
        isTagged ? bareLines(rows, source.files.front(), 1) : numberedLines(rows, source.files);
    // A few rows that start with a number do not make numbered text.
    constexpr qsizetype framingRows = 3;
    if (!isTagged && (lines.empty() || qsizetype(lines.size()) * 3 + framingRows < rows.size()))
        lines = bareLines(rows, {}, 0);
    for (SourceLine& line : lines)
        line.text = withoutMarkup(line.text, line.path);
    return lines;
}

} // namespace workset
