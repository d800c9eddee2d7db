#include "core/tools/material_search.h"

#include "core/tools/page.h"
#include "core/workspace/folders.h"

#include <QRegularExpression>

namespace workset {
namespace {

bool rowShows(QByteArrayView row, const QString& path, int line)
{
    const QByteArray name = shownPath(path).toUtf8();
    static const QRegularExpression searchPrefix(R"(\AS-\d+:\d+:)");
    if (row.startsWith("S-"))
        row = row.sliced(searchPrefix.match(QString::fromLatin1(utf8Prefix(row, 30))).capturedLength());
    if (line == 0) { // A listing's paths start from its own folder.
        const QByteArray column = row.first(row.contains('\t') ? row.indexOf('\t') : row.size()).toByteArray();
        return column == name || name.endsWith('/' + column);
    }
    const QByteArray number = QByteArray::number(line);
    return row.startsWith(number + '\t') || row.startsWith(name + ':' + number + ':') ||
           row.startsWith(name + '-' + number + '-');
}

/// The part of a row around a match.
QByteArray excerptAround(const QString& row, qsizetype match, qsizetype width)
{
    qsizetype from = row.size() <= width ? 0 : std::max<qsizetype>(match - width / 4, 0);
    from -= from > 0 && row[from].isLowSurrogate();
    qsizetype to = std::min(from + width, row.size());
    to += to < row.size() && row[to].isLowSurrogate();
    return markedText(
        {row.sliced(from, to - from).toUtf8(), row.first(from).toUtf8().size(), row.sliced(to).toUtf8().size()});
}

struct MaterialHit {
    QString id;
    qsizetype row = 0;
    qsizetype column = 0;
};

/// Keeps the hits numbered from `first` up to `end`, and counts them all.
struct MaterialScan {
    QRegularExpression pattern;
    qint64 first = 1;
    qint64 end = 1;
    std::vector<MaterialHit> hits;
    QStringList holders;
    qint64 total = 0;
    qint64 lines = 0;

    Result<> add(const QString& id, const QByteArray& text, const std::stop_token& stop)
    {
        const QList<QByteArrayView> rows = splitLines(text);
        for (qsizetype row = 0; row < rows.size(); ++row, ++lines) {
            const QRegularExpressionMatch match = pattern.match(QString::fromUtf8(rows[row]));
            if (stop.stop_requested())
                return stoppedError();
            if (!match.isValid())
                return Error{"The pattern takes too long to match. Use a simpler one."};
            if (!match.hasMatch())
                continue;
            if (++total >= first && total < end)
                hits.push_back({id, row, match.capturedStart()});
            if (!holders.endsWith(id))
                holders += id;
        }
        return {};
    }
};

/// The number of hits that fit.
qint64 addHits(Page& page, const std::vector<MaterialHit>& hits, const ToolContext& context)
{
    QList<QByteArrayView> rows;
    std::vector<std::vector<FileSpan>> spans;
    for (size_t i = 0; i < hits.size(); ++i) {
        const auto& [id, row, column] = hits[i];
        if (i == 0 || hits[i - 1].id != id) {
            const MaterialView& material = context.materials.at(id);
            rows = splitLines(material.content.bytes());
            spans = spansByRow(rows, material.files);
        }
        const QByteArray text = excerptAround(QString::fromUtf8(rows[row]), column, page.lineCharacters());
        if (!page.add(id.toUtf8() + ':' + QByteArray::number(row + 1) + ':' + text, spans[size_t(row)]))
            return qint64(i);
    }
    return std::ssize(hits);
}

/// "S-01 is from a.md.", since numbered lines do not say which file they are from.
QStringList originsOf(const QStringList& ids, const ToolContext& context)
{
    QStringList warnings;
    QStringList notes;
    for (const QString& id : ids) {
        const MaterialView& material = context.materials.at(id);
        if (const QString kind = uncheckedKindOf(material); !kind.isEmpty())
            warnings += QString("%1 holds %2.").arg(id, kind);
        else if (const QString path = fileShownBy(material); !path.isEmpty())
            notes += QString("%1 is from %2.").arg(id, oneLine(path, 80));
    }
    return (warnings + notes).mid(0, 8);
}

} // namespace

QString uncheckedKindOf(const MaterialView& material)
{
    const QByteArray& text = material.content.bytes();
    if (text.startsWith("[Unchecked report "))
        return "an unchecked report by a subagent";
    return text.startsWith("<summary kind=") ? QString("an unchecked summary") : QString();
}

QString fileShownBy(const MaterialView& material)
{
    return material.files.size() == 1 && material.files.front().firstLine > 0 ? material.files.front().path : QString();
}

std::vector<std::vector<FileSpan>> spansByRow(const QList<QByteArrayView>& rows, const std::vector<FileSpan>& files)
{
    std::vector<std::vector<FileSpan>> shown(size_t(rows.size()));
    // A preloaded file has an opening tag and then bare lines.
    const bool isBare =
        files.size() == 1 && (rows.first().startsWith("<file ") || rows.first().startsWith("<instructions "));
    qsizetype row = isBare ? 1 : 0;
    for (const FileSpan& span : files) {
        for (int line = span.firstLine; line <= span.lastLine; ++line, ++row) {
            while (row < rows.size() && !isBare && !rowShows(rows[row], span.path, line))
                ++row;
            if (row >= rows.size())
                return shown;
            shown[size_t(row)] = {{span.path, line, line, span.totalLines}};
        }
    }
    return shown;
}

Result<ToolOutput> searchMaterials(const QString& only, const Arguments& arguments, const ToolContext& context)
{
    const QString text = arguments.text("pattern");
    Page page(context.limits);
    MaterialScan scan{QRegularExpression(text, QRegularExpression::CaseInsensitiveOption),
                      arguments.count("offset", 1)};
    scan.end = scan.first + std::min(arguments.count("limit", context.limits.grepResults), page.maxRows());
    const bool isLiteral = !scan.pattern.isValid();
    if (isLiteral)
        scan.pattern.setPattern(QRegularExpression::escape(text));
    qint64 searched = 0;
    for (const auto& [id, material] : context.materials) {
        if ((!only.isEmpty() && id != only) || material.content.type() != ContentType::Text)
            continue;
        ++searched;
        if (const Result<> added = scan.add(id, material.content.bytes(), context.stop); !added)
            return added.error();
    }
    const QString label = QString("restore %1 in %2 · ").arg(oneLine(text, 60), only.isEmpty() ? QString("all") : only);
    if (scan.total == 0) {
        const qint64 others = std::ssize(context.materials) - searched;
        const QString heading =
            QString("No hits for %1 in %2 of %3 (%4; any case). Not searched: %5the window and the workspace.")
                .arg(oneLine(text, 120), counted(scan.lines, "line"),
                     only.isEmpty() ? counted(searched, "material") : only, isLiteral ? u"literal" : u"regex",
                     others > 0 ? counted(others, "other material") + ", " : QString());
        return page.finish(heading, {}, label + "no hits");
    }
    const QString summary = counted(scan.total, "hit") + " in " + counted(scan.holders.size(), "material");
    if (scan.hits.empty())
        return Error{QString("The offset is past the end: there are %1.").arg(summary)};
    const qint64 next = scan.first + addHits(page, scan.hits, context);
    QStringList notes = originsOf(scan.holders, context);
    if (next <= scan.total)
        notes += QString("%1 left out. Continue with offset=%2.").arg(counted(scan.total - next + 1, "hit")).arg(next);
    ToolOutput output = page.finish(summary, notes.join(u' '), label + summary);
    output.restored = scan.holders.size() == 1 ? scan.holders.first() : QString();
    return output;
}

} // namespace workset
