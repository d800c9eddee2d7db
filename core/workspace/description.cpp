#include "core/workspace/description.h"

#include "core/workspace/folders.h"

#include <QFile>
#include <QRegularExpression>

namespace workset {
namespace {

constexpr qsizetype describedBytes = 8192;
constexpr qsizetype longestDescription = 100;
constexpr auto byLine = QRegularExpression::MultilineOption;

QString firstSentence(const QString& text)
{
    static const QRegularExpression end(R"((?<=[^\s.]{2}[.!?])\s|(?<=[。！？]))");
    return text.left(text.indexOf(end));
}

QString proseDescription(QString text)
{
    static const QRegularExpression frontMatter(R"(\A---\n(?s:.*?)\n---\n)");
    static const QRegularExpression titleField(R"re(^title:\s*["']?(.+?)["']?$)re", byLine);
    static const QRegularExpression markup(
        R"((?s:<!--.*?-->)|!\[[^\]\n]*\]|\]\([^)\n]*\)|\([^)\s]*/[^)\s]*\)|<[^>\n]*>|^\[page \d+.*|^\.\. .*|^[#>]+|[*`\[])",
        byLine);
    static const QRegularExpression letters(R"(\p{L}{2})");
    QStringList lines;
    if (const QRegularExpressionMatch front = frontMatter.match(text); front.hasMatch()) {
        lines += titleField.match(front.captured()).captured(1);
        text.remove(0, front.capturedLength());
    }
    lines += text.remove(markup).split(u'\n');
    lines.removeIf([](const QString& line) { return !line.contains(letters); });
    for (QString& line : lines)
        line = line.trimmed();
    lines.removeDuplicates();
    if (lines.size() < 2 || lines.first().size() > longestDescription / 2 + 20)
        return firstSentence(lines.value(0));
    return lines.first() + " — " + firstSentence(lines.mid(1, 2).join(u' '));
}

QString namesIn(const QString& text, const QRegularExpression& pattern, const QString& lead)
{
    constexpr qsizetype mostNames = 5;
    QStringList names;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text))
        names += match.captured(match.lastCapturedIndex());
    names.removeDuplicates();
    if (names.isEmpty())
        return {};
    return lead + names.mid(0, mostNames).join(", ") + (names.size() > mostNames ? QString(", …") : QString());
}

QString codeDescription(const QString& text)
{
    static const QRegularExpression definition(
        R"(^(?:(?:export|default|pub(?:\(\w+\))?|public|abstract|final|static|async|data|local) )*)"
        R"((?:class|struct|interface|enum(?: class)?|trait|type|def|fn|fun|function\*?|func(?: \([^)\n]*\))?) +(\w+)\b(?!;))"
        R"(|^export (?:const|let) (\w+)|^(?:module\.)?exports\.(\w+) =|^(?!(?:return|typedef|for|if|while)\b)\w[\w:<>*& ]{0,80}[ *&]([\w:]+)\()",
        byLine);
    // A later comment is about one definition, not the file.
    const QString comment = leadingComment(text.left(text.indexOf(definition)));
    const QString names = namesIn(text, definition, "Defines ");
    return comment.isEmpty() || names.isEmpty() ? comment + names : oneLine(comment, 60) + " — " + names;
}

QString dataDescription(const QString& text)
{
    static const QRegularExpression stated(R"re(^ {0,4}"?(?:description|title)"? ?[:=] *["']?([^"'\n|>]{4,}))re",
                                           byLine);
    static const QRegularExpression key(R"re(^(?: {0,4}|\t|\{)"([^"\n]{1,40})" ?:|^([\w.-]+) ?[:=]|^\[+([\w. -]+)\])re",
                                        byLine);
    const QString said = stated.match(text).captured(1);
    return said.isEmpty() ? namesIn(text, key, "Keys: ") : said;
}

} // namespace

QString leadingComment(const QString& text)
{
    static const QRegularExpression comment(
        R"re(^(?:/\*(?s:.*?)\*/|r?"""(?s:.*?)"""|<!--(?s:.*?)-->|(?:(?://|#(?=[ \n])|-- |;;).*\n)+))re", byLine);
    static const QRegularExpression marks(
        R"(^[ \t]*(?:/?\*+/?|//[/!]?|#|--|;;|r?"""|<!--)|\*/|"""|-->|[-=*]{4,}|[@\\]brief)", byLine);
    static const QRegularExpression noise(
        R"(copyright|licen[cs]e|spdx|coding[:=]|eslint|pylint|noqa|@ts-|@flow|prettier|clang-format|go:build|frozen_string|<reference)",
        QRegularExpression::CaseInsensitiveOption);
    for (const QRegularExpressionMatch& match : comment.globalMatch(text)) {
        const QString words = match.captured().remove(marks).simplified();
        if (words.toUtf8().size() > 10 && !words.contains(noise))
            return firstSentence(words);
    }
    return {};
}

QString describeText(const QString& path, const QString& head)
{
    static const QRegularExpression data(R"(\.(?:jsonl?|ya?ml|toml|ini|cfg|properties)$)");
    static const QRegularExpression table(R"(\.[ct]sv$)");
    static const QRegularExpression title(R"(<(?:title|h1)[^>]*>\s*([^<]+))");
    static const QRegularExpression anyWords(
        R"(^(?!(?:import|from|using|package|use|#include|#pragma) |#!).*\p{L}{2}.*$)", byLine);
    QString line;
    if (isHtmlName(path) && head.trimmed().startsWith(u'<'))
        line = title.match(head).captured(1);
    else if (isProseName(path) || nameOf(path) == "README")
        line = proseDescription(head);
    else if (path.contains(table))
        line = "Columns: " + head.section(u'\n', 0, 0);
    else
        line = path.contains(data) ? dataDescription(head) : codeDescription(head);
    return oneLine(line.isEmpty() ? anyWords.match(head).captured() : line, longestDescription);
}

QString describeFile(const Workspace& workspace, const FileEntry& file)
{
    const Result<std::unique_ptr<QFile>> opened = workspace.openText(file.path);
    if (!opened)
        return {};
    QByteArray head = (*opened)->read(describedBytes);
    if (head.size() == describedBytes && detectEncoding(head, true) == TextEncoding::Utf8)
        head.truncate(utf8Prefix(head, describedBytes - 1).size());
    return describeText(file.path, QString::fromUtf8(decodeText(head)));
}

} // namespace workset
