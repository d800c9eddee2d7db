#include "core/tools/terminal/shown_lines.h"

#include "core/tools/terminal/sandbox.h"
#include "core/workspace/folders.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>

namespace workset {
namespace {

class SpanFinder {
public:
    SpanFinder(const QString& command, QString folder, const Workspace& workspace)
        : m_workspace(workspace), m_folder(std::move(folder))
    {
        constexpr qsizetype mostNamed = 16;
        static const QRegularExpression punctuation(R"([;|&<>()\n])");
        const QString plain = QString(command).replace(punctuation, " ");
        // The second reading is for paths with spaces, in either kind of quotes.
        for (const QString& word : QString(plain).remove(u'"').remove(u'\'').split(u' ') +
                                       QProcess::splitCommand(QString(plain).replace(u'\'', u'"'))) {
            if (const QString path = resolve(word); !path.isEmpty() && m_named.size() < mostNamed)
                m_named.append(path);
        }
        m_named.removeDuplicates();
    }

    std::vector<FileSpan> find(const QStringList& rows)
    {
        for (qsizetype at = 0; at < rows.size();) {
            const bool isPlaced = addWithPath(rows[at]) || addNumbered(rows[at]);
            const qsizetype run = isPlaced ? 1 : addRun(rows, at);
            if (run == 0)
                addPathAlone(rows[at]);
            at += std::max<qsizetype>(run, 1);
        }
        return std::move(m_spans);
    }

private:
    /// The allowed file of that name, or nothing.
    QString resolve(const QString& name) const
    {
        const QString top = Sandbox::inside().workspace + u'/';
        for (const QString& path :
             name.startsWith(top) ? QStringList{name.mid(top.size())} : QStringList{joinPath(m_folder, name), name}) {
            if (const FileEntry* file = m_workspace.find(QDir::cleanPath(path)))
                return file->path;
        }
        return {};
    }

    const QStringList& linesOf(const QString& path)
    {
        const auto [known, isNew] = m_lines.try_emplace(path);
        if (isNew) {
            const Result<QByteArray> text = m_workspace.text(path, 8'000'000);
            for (const QByteArrayView line : text ? splitLines(*text) : QList<QByteArrayView>())
                known->second.append(QString::fromUtf8(line));
        }
        return known->second;
    }

    void add(const QString& path, int first, int last)
    {
        if (!m_spans.empty() && m_spans.back().path == path && m_spans.back().firstLine > 0 &&
            m_spans.back().lastLine + 1 == first)
            m_spans.back().lastLine = last;
        else
            m_spans.push_back({path, first, last, int(linesOf(path).size())});
    }

    /// The text may be only the start of the line, as `cut` leaves it.
    bool addIfThere(const QString& path, int line, const QString& text)
    {
        const QStringList& lines = linesOf(path);
        if (line < 1 || line > lines.size())
            return false;
        const QString there = lines[line - 1].trimmed();
        const QString shown = text.trimmed();
        if (shown.isEmpty() ? !there.isEmpty() : !there.startsWith(shown))
            return false;
        add(path, line, line);
        return true;
    }

    /// path:12:text, or path-12-text for context.
    bool addWithPath(const QString& row)
    {
        static const QRegularExpression number(R"(([:-])(?=(\d{1,9})\1))");
        for (auto matches = number.globalMatch(row.left(400)); matches.hasNext();) {
            const QRegularExpressionMatch match = matches.next();
            const QString path = resolve(row.left(match.capturedStart()));
            if (!path.isEmpty() && addIfThere(path, match.captured(2).toInt(), row.mid(match.capturedEnd(2) + 1)))
                return true;
        }
        return false;
    }

    /// As grep -n, cat -n and nl write a line.
    bool addNumbered(const QString& row)
    {
        static const QRegularExpression numbered(R"(\A *(\d{1,9})[:\t-])");
        const QRegularExpressionMatch match = numbered.match(row);
        QStringList candidates = m_named;
        // A blank line or a brace fits many files, and the one of the row before is the likeliest.
        if (!m_spans.empty() && candidates.removeOne(m_spans.back().path))
            candidates.prepend(m_spans.back().path);
        return match.hasMatch() && std::ranges::any_of(candidates, [&](const QString& path) {
                   return addIfThere(path, match.captured(1).toInt(), row.mid(match.capturedEnd()));
               });
    }

    /// The longest run of rows that stands in just one place, and says enough to be no accident.
    qsizetype addRun(const QStringList& rows, qsizetype from)
    {
        FileSpan best;
        bool isTied = false;
        for (const QString& path : std::as_const(m_named)) {
            const QStringList& lines = linesOf(path);
            for (qsizetype start = -1; (start = lines.indexOf(rows[from], start + 1)) >= 0;) {
                const auto length =
                    int(std::mismatch(rows.begin() + from, rows.end(), lines.begin() + start, lines.end()).first -
                        (rows.begin() + from));
                isTied = length == best.lineCount() || (isTied && length < best.lineCount());
                if (length > best.lineCount())
                    best = {path, int(start) + 1, int(start) + length, int(lines.size())};
            }
        }
        constexpr qsizetype leastTelling = 8;
        if (isTied || rows.mid(from, best.lineCount()).join(QString()).trimmed().size() < leastTelling)
            return 0;
        add(best.path, best.firstLine, best.lastLine);
        return best.lineCount();
    }

    void addPathAlone(const QString& row)
    {
        const QString path = resolve(row.section(u':', 0, 0));
        if (!path.isEmpty() && (m_spans.empty() || m_spans.back().path != path))
            m_spans.push_back({path});
    }

    const Workspace& m_workspace;
    QString m_folder;
    QStringList m_named;
    std::map<QString, QStringList> m_lines;
    std::vector<FileSpan> m_spans;
};

} // namespace

std::vector<FileSpan> linesShownIn(const QByteArray& output, const QString& command, const QString& folder,
                                   const Workspace& workspace)
{
    QStringList rows = QString::fromUtf8(output).split(u'\n');
    if (rows.last().isEmpty())
        rows.removeLast();
    return SpanFinder(command, folder, workspace).find(rows);
}

} // namespace workset
