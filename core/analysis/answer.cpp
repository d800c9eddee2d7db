#include "core/analysis/answer.h"

#include <QRegularExpression>

namespace workset {
namespace {

/// The workspace's files by their last path segment.
using FilesByName = QMultiHash<QStringView, const FileEntry*>;

QStringView fileNameOf(QStringView path)
{
    return path.sliced(path.lastIndexOf(u'/') + 1);
}

bool endsWithPath(QStringView whole, QStringView tail)
{
    return whole == tail || (whole.endsWith(tail) && whole[whole.size() - tail.size() - 1] == u'/');
}

const FileEntry* resolve(QString written, const FilesByName& files)
{
    written.replace(u'\\', u'/');
    if (written.startsWith("./"))
        written.remove(0, 2);
    const FileEntry* longestInside = nullptr;
    QList<const FileEntry*> completions;
    for (const FileEntry* file : files.values(fileNameOf(written))) {
        if (endsWithPath(written, file->path)) {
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

/// A path that holds spaces or other unusual characters, ending just before `end`.
const FileEntry* unusualPathBefore(const QString& text, qsizetype end, const QList<const FileEntry*>& unusual)
{
    const FileEntry* longest = nullptr;
    for (const FileEntry* file : unusual) {
        if (QStringView(text).first(end).endsWith(file->path) && (!longest || file->path.size() > longest->path.size()))
            longest = file;
    }
    return longest;
}

bool wasShown(const Trace& trace, std::span<const CallId> calls, const FileSpan& cited)
{
    std::vector<std::pair<int, int>> shown;
    for (const CallId call : calls) {
        if (trace.calls[call].status != CallStatus::Ok)
            continue;
        for (const Slot& slot : trace.calls[call].window.tail) {
            for (const FileSpan& span : trace.blocks[slot.block].origin.files) {
                if (span.firstLine > 0 && span.path == cited.path)
                    shown.emplace_back(span.firstLine, span.lastLine);
            }
        }
    }
    std::ranges::sort(shown);
    qint64 next = cited.firstLine;
    for (const auto& [first, last] : shown) {
        if (first <= next)
            next = std::max(next, qint64(last) + 1);
    }
    return next > cited.lastLine;
}

} // namespace

std::vector<Citation> findCitations(const QString& text, const std::vector<FileEntry>& files)
{
    static const QString pathCharacter = R"([A-Za-z0-9_./\\@+~\-])";
    static const QRegularExpression mention(
        "(?<!" + pathCharacter + ")(" + pathCharacter + "{0,400}[A-Za-z0-9_])" +
        R"((?:(?::|：|#L|", line |\()(\d{1,9})(?:[-–]L?(\d{1,9}))?(?![\w.]*[A-Za-z_]))?)");
    static const QRegularExpression usualPath("^" + pathCharacter + "+$");
    static const QRegularExpression looksLikeFile(R"(^(?!//).*\w\.[A-Za-z]\w{0,7}$)");

    FilesByName byName;
    QList<const FileEntry*> unusual;
    for (const FileEntry& file : files) {
        byName.insert(fileNameOf(file.path), &file);
        if (!usualPath.match(file.path).hasMatch())
            unusual.append(&file);
    }
    std::vector<Citation> citations;
    for (const QRegularExpressionMatch& match : mention.globalMatch(text)) {
        const QString written = match.captured(1);
        const int first = match.captured(2).toInt();
        Citation citation{match.capturedStart(),
                          match.capturedLength(),
                          {written, first, std::max(first, match.captured(3).toInt())}};
        const FileEntry* file = unusualPathBefore(text, match.capturedEnd(1), unusual);
        if (file) {
            citation.start = match.capturedEnd(1) - file->path.size();
            citation.length = match.capturedEnd() - citation.start;
        } else if (first > 0 || written.contains(u'.') || written.contains(u'/')) {
            file = resolve(written, byName);
        }
        citation.exists = file != nullptr;
        if (file)
            citation.place.path = file->path;
        else if (first == 0 || text[match.capturedEnd(1)] == u'(' || !looksLikeFile.match(written).hasMatch())
            continue;
        // The start of an unusual path may already have matched on its own.
        std::erase_if(citations,
                      [&](const Citation& earlier) { return earlier.start + earlier.length > citation.start; });
        citations.push_back(citation);
    }
    return citations;
}

QStringList Answer::files() const
{
    QStringList paths;
    for (const bool withLine : {true, false}) {
        for (const Citation& citation : citations) {
            if (citation.exists && (citation.place.firstLine > 0) == withLine)
                paths.append(citation.place.path);
        }
    }
    paths.removeDuplicates();
    return paths;
}

QString replyText(const Trace& trace, CallId call)
{
    QStringList parts;
    for (const BlockId id : trace.calls[call].reply) {
        const Block& block = trace.blocks[id];
        if (block.kind == BlockKind::Assistant && block.content.type() == ContentType::Text)
            parts.append(QString::fromUtf8(block.content.bytes()));
    }
    return parts.join(u'\n').trimmed();
}

std::optional<Answer> answerOf(const Trace& trace, std::span<const CallId> calls)
{
    for (; !calls.empty(); calls = calls.first(calls.size() - 1)) {
        const Call& call = trace.calls[calls.back()];
        const auto isToolCall = [&](BlockId block) { return trace.blocks[block].kind == BlockKind::ToolCall; };
        if (call.role != CallRole::Main || call.status != CallStatus::Ok || std::ranges::any_of(call.reply, isToolCall))
            continue;
        Answer answer{calls.back(), replyText(trace, calls.back())};
        if (answer.text.isEmpty())
            continue;
        if (call.listing)
            answer.citations = findCitations(answer.text, trace.listings[call.listing].files);
        for (Citation& citation : answer.citations)
            citation.wasSeen = citation.place.firstLine == 0 || wasShown(trace, calls, citation.place);
        return answer;
    }
    return std::nullopt;
}

} // namespace workset
