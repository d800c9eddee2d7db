#include "core/analysis/citations.h"

#include <QHash>
#include <QRegularExpression>

namespace workset {
namespace {

/// What a usual path has beside ASCII letters and digits.
constexpr QStringView pathPunctuation = u"_./\\@+~-";

bool isUsualPath(QStringView path)
{
    // It is asked of every file of the workspace, and a regular expression takes ten times as long.
    const auto isUsual = [](QChar c) {
        return c.unicode() < 0x80 && (c.isLetterOrNumber() || pathPunctuation.contains(c));
    };
    return !path.isEmpty() && std::ranges::all_of(path, isUsual);
}

QStringView fileNameOf(QStringView path)
{
    return path.sliced(path.lastIndexOf(u'/') + 1);
}

bool endsWithPath(QStringView whole, QStringView tail)
{
    return whole == tail || (whole.endsWith(tail) && whole[whole.size() - tail.size() - 1] == u'/');
}

/// Whether `written`, which ends with the workspace's `path`, can be that file seen from further out.
bool namesFromOutside(const QString& written, const QString& path)
{
    static const QRegularExpression dependency("(^|/)(node_modules|site-packages|dist-packages|vendor)/");
    const QString lead = written.chopped(path.size());
    // "lib/index.js" is no way to name the root's "index.js".
    const bool isPlausible = lead.isEmpty() || lead.startsWith(u'/') || lead.startsWith(u'~') || path.contains(u'/');
    return isPlausible && !lead.contains(dependency);
}

class FileFinder {
public:
    explicit FileFinder(const std::vector<FileEntry>& files)
    {
        m_byName.reserve(std::ssize(files));
        for (const FileEntry& file : files) {
            m_byName.insert(fileNameOf(file.path), &file);
            if (!isUsualPath(file.path))
                m_unusual.append(&file);
        }
    }

    /// The file that a path names, with more or fewer leading folders than the workspace has.
    const FileEntry* named(QString written) const
    {
        written.replace(u'\\', u'/');
        while (written.startsWith("./") || written.startsWith("../"))
            written = written.section(u'/', 1);
        const FileEntry* longestInside = nullptr;
        QList<const FileEntry*> completions;
        for (const FileEntry* file : m_byName.values(fileNameOf(written))) {
            if (endsWithPath(written, file->path) && namesFromOutside(written, file->path)) {
                if (!longestInside || file->path.size() > longestInside->path.size())
                    longestInside = file;
            } else if (endsWithPath(file->path, written)) {
                completions.append(file);
            }
        }
        if (completions.size() == 1 && (!longestInside || longestInside->path != written))
            return completions.first();
        return longestInside;
    }

    /// A path with spaces or letters beyond ASCII has no clear start, so it is matched from its end. Gives the file
    /// that `text` ends with, and the length of its mention.
    std::pair<const FileEntry*, qsizetype> unusualEnding(QStringView text) const
    {
        const auto endsWithWord = [&](QStringView tail) {
            const QChar before = text.size() > tail.size() ? text[text.size() - tail.size() - 1] : u' ';
            return text.endsWith(tail) && !(before.unicode() < 0x80 && before.isLetterOrNumber());
        };
        std::pair<const FileEntry*, qsizetype> longest{nullptr, 0};
        for (const FileEntry* file : m_unusual) {
            const QStringView name = fileNameOf(file->path);
            if (!text.endsWith(name))
                continue;
            const bool nameSuffices = m_byName.count(name) == 1 && !isUsualPath(name);
            const qsizetype length = endsWithWord(file->path)             ? file->path.size()
                                     : nameSuffices && endsWithWord(name) ? name.size()
                                                                          : 0;
            if (length > longest.second)
                longest = {file, length};
        }
        return longest;
    }

private:
    QMultiHash<QStringView, const FileEntry*> m_byName;
    QList<const FileEntry*> m_unusual;
};

/// Whether text that names no file of the workspace still reads as a file's name, and not as a host's.
bool looksLikeFile(const QString& written)
{
    static const QRegularExpression withExtension(R"(\w\.[A-Za-z]\w{0,7}$)");
    static const QRegularExpression host(
        R"(^[\w.@-]+\.(com|org|net|edu|gov|io|dev|app|ai|co|cn|de|uk|local|internal|lan|test|example)$)");
    return written.contains(withExtension) && !written.contains(host);
}

bool isInWebAddress(const QString& text, qsizetype position)
{
    static const QRegularExpression address(R"(\b(?!file:)[a-z][a-z0-9+]*:(//[!#-'*+\--;=?-Z_a-z~]*)?$)");
    constexpr qsizetype longestAddress = 300;
    const qsizetype start = std::max<qsizetype>(0, position - longestAddress);
    const QRegularExpressionMatch match = address.match(text.sliced(start, position - start));
    return match.hasMatch() && (match.capturedLength(1) > 0 || QStringView(text).sliced(position).startsWith(u"//"));
}

} // namespace

std::vector<Citation> findCitations(const QString& text, const std::vector<FileEntry>& files)
{
    static const QRegularExpression mention(
        QString("(?<!%1)(%1{0,400}[A-Za-z0-9_])")
            .arg("[A-Za-z0-9" + QRegularExpression::escape(pathPunctuation) + u']') +
        R"((?:(:|：|#L|["`]?,? lines? |\()(\d{1,9})(?:[-–]L?(\d{1,9}))?(?![\w.]*[A-Za-z_]))?)");

    const FileFinder finder(files);
    std::vector<Citation> citations;
    for (const QRegularExpressionMatch& match : mention.globalMatch(text)) {
        const QString written = match.captured(1);
        const int first = match.captured(3).toInt();
        const int last = first > 0 ? std::max(first, match.captured(4).toInt()) : 0;
        const bool looksLikeCall = match.capturedView(2) == u"(";
        Citation citation{match.capturedStart(), match.capturedLength(), {written, first, last}};
        auto [file, length] = finder.unusualEnding(QStringView(text).first(match.capturedEnd(1)));
        if (file) {
            citation.start = match.capturedEnd(1) - length;
            citation.length = match.capturedEnd() - citation.start;
        } else if (written.contains(u'.') || written.contains(u'/') || (first > 0 && !looksLikeCall)) {
            file = finder.named(written);
        }
        if ((!file && (first == 0 || looksLikeCall || !looksLikeFile(written))) || isInWebAddress(text, citation.start))
            continue;
        citation.exists = file != nullptr;
        if (file)
            citation.place.path = file->path;
        // The start of an unusual path may already have matched on its own.
        while (!citations.empty() && citations.back().start + citations.back().length > citation.start)
            citations.pop_back();
        citations.push_back(citation);
    }
    return citations;
}

} // namespace workset
