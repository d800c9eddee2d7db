#include "core/notes/staleness.h"

#include "core/workspace/folders.h"
#include "core/workspace/workspace.h"

#include <QCryptographicHash>
#include <QFile>
#include <QHash>
#include <QRegularExpression>

namespace workset {
namespace {

bool isPathLetter(QChar letter)
{
    return letter.unicode() < 128 && (letter.isLetterOrNumber() || QStringView(u"_-./").contains(letter));
}

class FileNamer {
public:
    explicit FileNamer(const Workspace& workspace) : m_workspace(workspace)
    {
        for (const FileEntry& file : workspace.files()) {
            const QString name = nameOf(file.path);
            m_byName.insert(name, m_byName.contains(name) ? nullptr : &file);
        }
    }

    QStringList filesIn(const QString& line) const
    {
        QStringList paths;
        for (qsizetype end = 1; end <= line.size(); ++end) {
            if (!isPathLetter(line[end - 1]) || (end < line.size() && isPathLetter(line[end])))
                continue;
            const FileEntry* file = longestEnding(line.first(end - (line[end - 1] == u'.')));
            if (file && !paths.contains(file->path))
                paths += file->path;
        }
        return paths;
    }

private:
    /// Names may hold spaces and any script, so every start that is not inside a word is tried.
    const FileEntry* longestEnding(const QString& text) const
    {
        constexpr qsizetype longestPath = 240;
        static const QRegularExpression plainWord(R"((?:^|[^\w./-])[a-z]*$)");
        if (plainWord.match(text.right(40)).hasMatch())
            return nullptr;
        for (qsizetype start = std::max<qsizetype>(text.size() - longestPath, 0); start < text.size(); ++start) {
            if (start > 0 && isPathLetter(text[start - 1]))
                continue;
            const QString path = text.sliced(start + (QStringView(text).sliced(start).startsWith(u"./") ? 2 : 0));
            if (const FileEntry* file = m_workspace.find(path))
                return file;
            if (const FileEntry* file = m_byName.value(path))
                return file;
        }
        return nullptr;
    }

    const Workspace& m_workspace;
    /// Null for a name that several files have.
    QHash<QString, const FileEntry*> m_byName;
};

class FileHasher {
public:
    explicit FileHasher(const Workspace& workspace) : m_workspace(workspace) {}

    /// Empty for a file that cannot be read.
    QString hashOf(const QString& path)
    {
        if (!m_hashes.contains(path)) {
            QCryptographicHash hash(QCryptographicHash::Sha256);
            const Result<std::unique_ptr<QFile>> file = m_workspace.openFile(path);
            // Reading gigabytes before every call would take seconds, so a huge file is known by its size and time.
            const FileStatus status = m_workspace.status(path).value_or(FileStatus());
            const bool isHuge = status.bytes > Workspace::maxTextBytes;
            if (isHuge)
                hash.addData(QByteArray::number(status.bytes) + ' ' + QByteArray::number(status.modified));
            const bool isRead = file && (isHuge || hash.addData(file->get()));
            m_hashes.insert(path, isRead ? QString::fromLatin1(hash.result().toHex().first(32)) : QString());
        }
        return m_hashes.value(path);
    }

private:
    const Workspace& m_workspace;
    QHash<QString, QString> m_hashes;
};

const QRegularExpression& staleMarkPattern()
{
    static const QRegularExpression mark(R"( ?\[stale: (.*?) (?:(is gone)|has changed)\])");
    return mark;
}

} // namespace

void rewriteNote(Note& note, const QString& text, const Workspace& workspace, const QStringList& confirmed)
{
    const QStringList before = note.text.split(u'\n');
    const QStringList after = text.split(u'\n');
    const FileNamer namer(workspace);
    FileHasher hasher(workspace);
    std::vector<NoteSource> sources;
    for (int line = 1; line <= after.size(); ++line) {
        const QString& words = after[line - 1];
        const qsizetype earlier = confirmed.contains(words) ? 0 : before.indexOf(words) + 1;
        for (const NoteSource& source : note.sources) {
            if (source.line == earlier)
                sources.push_back({line, source.path, source.hash});
        }
        for (const QString& path : earlier == 0 ? namer.filesIn(words) : QStringList())
            sources.push_back({line, path, hasher.hashOf(path)});
    }
    note.text = text;
    note.sources = std::move(sources);
}

std::vector<StaleMark> staleMarks(const Note& note, const Workspace& workspace)
{
    FileHasher hasher(workspace);
    std::vector<StaleMark> marks;
    for (const NoteSource& source : note.sources) {
        if (const QString hash = hasher.hashOf(source.path); hash != source.hash)
            marks.push_back({source.line, source.path, hash.isEmpty()});
    }
    return marks;
}

QString withStaleMarks(const QString& text, const std::vector<StaleMark>& marks)
{
    QStringList lines = text.split(u'\n');
    for (const StaleMark& mark : marks) {
        if (mark.line >= 1 && mark.line <= lines.size())
            lines[mark.line - 1] +=
                QString(" [stale: %1 %2]").arg(shownPath(mark.path), mark.isGone ? u"is gone" : u"has changed");
    }
    return lines.join(u'\n');
}

QString withoutStaleMarks(QString text)
{
    return text.remove(staleMarkPattern());
}

std::vector<StaleMark> staleMarksIn(const QString& text)
{
    std::vector<StaleMark> marks;
    for (const QRegularExpressionMatch& match : staleMarkPattern().globalMatch(text)) {
        const auto line = int(QStringView(text).first(match.capturedStart()).count(u'\n')) + 1;
        marks.push_back({line, match.captured(1), match.hasCaptured(2)});
    }
    return marks;
}

} // namespace workset
