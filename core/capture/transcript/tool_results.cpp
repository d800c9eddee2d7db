#include "core/capture/transcript/tool_results.h"

#include "core/base/json.h"
#include "core/base/text.h"

#include <QDir>
#include <QRegularExpression>

namespace workset {
namespace {

constexpr qsizetype noteReach = 1200;

/// Notes about a result stand at its start or its end.
QString edgesOf(QByteArrayView text)
{
    if (text.size() <= 2 * noteReach)
        return QString::fromUtf8(text);
    return QString::fromUtf8(text.first(noteReach)) + u'\n' + QString::fromUtf8(text.last(noteReach));
}

/// The number that starts a line, as in "12\t", "12→", "12: " and "12 | "; else 0.
int leadingNumber(QByteArrayView line)
{
    constexpr int largest = 100'000'000;
    const char* at = std::ranges::find_if(line, [](char c) { return c != ' '; });
    int number = 0;
    for (; at != line.end() && *at >= '0' && *at <= '9' && number < largest; ++at)
        number = number * 10 + (*at - '0');
    const QByteArrayView rest(at, line.end());
    const bool isSetOff = rest.isEmpty() || rest == ":" || rest.startsWith('\t') || rest.startsWith(": ") ||
                          rest.startsWith(" |") || rest.startsWith("| ") || rest.startsWith("→");
    return isSetOff ? number : 0;
}

struct AskedRange {
    QString path;
    int firstLine = 1;
    bool isWhole = true;
};

FileSpan linesIn(const AskedRange& asked, QByteArrayView text)
{
    static const QRegularExpression cutNote(R"(truncated|Output capped|Showing (?:lines|first)|too large|omitted)",
                                            QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype mostHeaderLines = 8;
    constexpr int usualLineCap = 2000;
    const QList<QByteArrayView> lines = splitLines(text);
    const bool isCut = edgesOf(text).contains(cutNote);
    FileSpan span{asked.path};
    for (qsizetype i = 0; i < lines.size() && (span.firstLine > 0 || i < mostHeaderLines); ++i) {
        const int number = leadingNumber(lines[i]);
        // Some tools number the nothing that follows a file's last line end.
        const bool isAfterLast = i > 0 && i + 1 == lines.size() && lines[i].trimmed() == QByteArray::number(number);
        if (span.firstLine > 0 && (number != span.lastLine + 1 || isAfterLast))
            break;
        span.firstLine = span.firstLine > 0 ? span.firstLine : number;
        span.lastLine = number;
    }
    if (span.lineCount() < (lines.size() > 2 ? 2 : 1)) {
        // Without numbers, lines can be told only if none is missing.
        if (isCut || lines.isEmpty())
            return {asked.path};
        span = {asked.path, asked.firstLine, asked.firstLine + int(lines.size()) - 1};
    }
    if (asked.isWhole && !isCut && span.firstLine == 1 && span.lastLine != usualLineCap)
        span.totalLines = span.lastLine;
    return span;
}

std::optional<AskedRange> rangeInArguments(const Json& arguments)
{
    AskedRange asked;
    for (const char* key : {"file_path", "filePath", "absolute_path", "target_file", "path", "file", "filename"})
        asked.path = asked.path.isEmpty() ? arguments[key].string() : asked.path;
    for (const char* key : {"offset", "start_line", "startLine", "limit", "end_line", "endLine", "view_range"})
        asked.isWhole = asked.isWhole && arguments[key].isNull();
    for (const char* key : {"offset", "start_line", "startLine"})
        asked.firstLine = int(std::clamp<qint64>(arguments[key].integer().value_or(asked.firstLine), 1, 100'000'000));
    return asked.path.isEmpty() ? std::nullopt : std::optional(asked);
}

/// A shell command that does nothing but print one file or a range of it.
std::optional<AskedRange> rangeInCommand(const QString& command)
{
    static const QRegularExpression printing(
        R"(^(?:cd \S+ && )?(?:(?:cat(?: -n)?|nl(?: -ba)?|(?<head>head)(?: -n ?\d+| -\d+)?|sed -n ['"]?(?<from>\d{1,8}),\d+p['"]?))"
        R"( (?<path>[^\s|&;<>*$'"-][^\s|&;<>*$]*|'[^']+'|"[^"$]+")(?: \| sed -n ['"]?(?<later>\d{1,8}),\d+p['"]?)?)$)");
    const QRegularExpressionMatch match = printing.match(command.trimmed());
    if (!match.hasMatch())
        return std::nullopt;
    const QString from = match.captured("from") + match.captured("later");
    return AskedRange{match.captured("path").remove(u'\'').remove(u'"'), std::max(1, from.toInt()),
                      from.isEmpty() && !match.hasCaptured(u"head")};
}

QString commandIn(const Json& arguments, const QByteArray& source)
{
    for (const char* key : {"command", "cmd", "commands"}) {
        const Json value = arguments[key];
        if (value.isString())
            return value.string();
        // ["bash", "-lc", "cat a"], or a list of one command
        if (value.size() == 1 || value.at(1).view().ends_with('c'))
            return value.at(value.size() - 1).string();
    }
    // A tool that takes a program, which in turn calls the shell once.
    static const QRegularExpression inProgram(R"re(\bcmd"?\s*:\s*("(?:[^"\\]|\\.)*+"))re");
    const QRegularExpressionMatch match =
        source.count("cmd") == 1 ? inProgram.match(QString::fromUtf8(source)) : QRegularExpressionMatch();
    const Result<Json> quoted = match.hasMatch() ? Json::parse(match.captured(1).toUtf8()) : Json();
    return quoted ? quoted->string() : QString();
}

QByteArrayView commandOutput(QByteArrayView result)
{
    constexpr qsizetype longestHeader = 300;
    constexpr QByteArrayView label("Output:\n");
    const qsizetype at = result.first(std::min(result.size(), longestHeader)).indexOf(label);
    return at < 0 ? result : result.sliced(at + label.size());
}

/// Search hits of the form "path:line:text".
std::vector<FileSpan> hitsIn(QByteArrayView result)
{
    constexpr size_t mostHits = 500;
    constexpr qsizetype longestPlace = 300;
    static const QRegularExpression hit(R"(^([^\s:"]+\.[A-Za-z]\w*):([1-9]\d{0,7}):)");
    std::vector<FileSpan> hits;
    for (const QByteArrayView line : splitLines(result)) {
        const QRegularExpressionMatch match = hit.match(QString::fromUtf8(utf8Prefix(line, longestPlace)));
        if (match.hasMatch())
            hits.push_back({match.captured(1), match.captured(2).toInt(), match.captured(2).toInt()});
        if (hits.size() == mostHits)
            break;
    }
    return hits;
}

} // namespace

std::vector<FileSpan> filesShown(const Block& toolCall, QByteArrayView result)
{
    const Result<Json> parsed = Json::parse(toolCall.content.bytes());
    const Json arguments = parsed ? *parsed : Json();
    const QString tool = toolCall.origin.toolName.toLower();
    const bool reads = tool.startsWith("read") || tool.contains("_read") || tool.startsWith("view") ||
                       arguments["command"].view() == "view";
    if (const std::optional<AskedRange> asked = reads ? rangeInArguments(arguments) : std::nullopt)
        return {linesIn(*asked, result)};
    if (reads && arguments["files"].isArray()) {
        const Result<Json> answers = Json::parse(result);
        std::vector<FileSpan> spans;
        for (qsizetype i = 0; answers && i < arguments["files"].size(); ++i) {
            const Json answer = answers->at(i);
            const std::optional<AskedRange> asked = rangeInArguments(arguments["files"].at(i));
            if (asked && answer["success"].boolean().value_or(true))
                spans.push_back(linesIn(*asked, answer["result"].utf8()));
        }
        return spans;
    }
    const QString command = commandIn(arguments, toolCall.content.bytes());
    if (const std::optional<AskedRange> asked = rangeInCommand(command)) {
        const QByteArrayView output = commandOutput(result);
        if (edgesOf(output).contains("No such file"))
            return {};
        const bool isWrapped = output.startsWith("[{") || output.startsWith("{\"output") || output.startsWith('<');
        return {isWrapped ? FileSpan{asked->path} : linesIn(*asked, output)};
    }
    const bool searches = tool.contains("grep") || command.contains("grep ") || command.contains("rg ");
    return searches ? hitsIn(result) : std::vector<FileSpan>();
}

QString subjectOf(const Block& toolCall)
{
    const QByteArray& source = toolCall.content.bytes();
    const Result<Json> parsed = Json::parse(source);
    const Json arguments = parsed ? *parsed : Json();
    if (QString command = commandIn(arguments, source); !command.isEmpty())
        return command;
    if (!parsed)
        return oneLine(source, 200);
    for (const char* key : {"pattern", "file_path", "filePath"}) {
        if (arguments[key].isString())
            return arguments[key].string();
    }
    for (const auto& [name, value] : arguments.members()) {
        const Json first = value.isArray() ? value.at(0) : value;
        if (first.isString() || first["path"].isString())
            return first.isString() ? first.string() : first["path"].string();
    }
    return {};
}

std::optional<SavedNote> savedNoteIn(QByteArrayView result)
{
    static const QRegularExpression note(
        R"((?m)^(?![ \t]*\d+(?:\t|→|: | \| ))(?:[^\n]*?(?:[Ff]ull (?:output|content|result)|(?:[Oo]utput|[Rr]esult) has been))"
        R"([^\n/]{0,40}?(?:saved|written|see)[^\n/]{0,12}?)((?:/|[A-Za-z]:\\)(?:[^\n"]*?\.(?:txt|json|log)\b|[^\s"]*[^\s".,)])))");
    static const QRegularExpression size(R"(\((\d{1,6}(?:\.\d+)?) ?([KM])B\))");
    static const QRegularExpression opening("ull (?:output|content|result)|(?:utput|esult) has been");
    const QString edges = edgesOf(result);
    const QRegularExpressionMatch match = edges.contains(opening) ? note.match(edges) : QRegularExpressionMatch();
    if (!match.hasMatch())
        return std::nullopt;
    SavedNote saved{match.captured(1).replace(u'\\', u'/').section(u'/', -1)};
    if (const QRegularExpressionMatch stated = size.match(match.captured()); stated.hasMatch())
        saved.bytes = qint64(stated.captured(1).toDouble() * (stated.captured(2) == "K" ? 1024 : 1024 * 1024));
    return saved;
}

QString pathWithin(const QString& folder, const QString& path)
{
    const auto tidied = [](QString written) { return QDir::cleanPath(written.replace(u'\\', u'/')); };
    const QString whole = tidied(path);
    const QString root = tidied(folder) + u'/';
    return !folder.isEmpty() && whole.startsWith(root) ? whole.sliced(root.size()) : whole;
}

} // namespace workset
