#include "core/context/block_text.h"

#include "core/base/text.h"
#include "core/compress/relevance.h"
#include "core/context/system_prompt.h"

#include <QRegularExpression>

#include <ranges>

namespace workset {
namespace {

QByteArray tagged(const char* tag, const QString& attributes, QByteArrayView body)
{
    QByteArray text = '<' + QByteArray(tag) + attributes.toUtf8() + ">\n";
    text.reserve(text.size() + body.size() + 20);
    text += body;
    if (!body.isEmpty() && !body.endsWith('\n'))
        text += '\n';
    return text + "</" + tag + ">\n";
}

QString pathAttribute(const QString& path)
{
    return " path=\"" + path.toHtmlEscaped().replace(u'\n', "&#10;") + u'"';
}

} // namespace

Block fileBlock(BlockKind kind, const QString& path, const QByteArray& text)
{
    const int lines = std::max(1, countLines(text));
    const char* tag = kind == BlockKind::Instructions ? "instructions" : "file";
    return {.kind = kind,
            .content = Content::text(tagged(tag, pathAttribute(path), text)),
            .origin = {.label = path, .files = {{path, 1, lines, lines}}}};
}

Block excerptBlock(const FileSpan& span, QByteArrayView lines)
{
    const QString range = QString("%1-%2").arg(span.firstLine).arg(span.lastLine);
    return {.kind = BlockKind::Preload,
            .content = Content::text(tagged("file", pathAttribute(span.path) + " lines=\"" + range + u'"', lines)),
            .origin = {.label = span.path + u' ' + range, .files = {span}}};
}

Block addedFileBlock(FileSpan span, const QByteArray& wholeText)
{
    const QList<QByteArrayView> lines = splitLines(wholeText);
    span.totalLines = int(lines.size());
    Block block = span.firstLine == 0
                      ? fileBlock(BlockKind::Preload, span.path, wholeText)
                      : excerptBlock(span, {lines[span.firstLine - 1].begin(), lines[span.lastLine - 1].end()});
    block.why = {Rule::UserAdded};
    return block;
}

Block pastedBlock(const QString& text)
{
    return {.kind = BlockKind::Preload,
            .content = Content::text(tagged("pasted", {}, text.toUtf8())),
            .origin = {.label = oneLine(text, 60)},
            .why = {Rule::UserAdded}};
}

Block leftOutNote(const QStringList& paths, const QStringList& tools)
{
    constexpr size_t mostNames = 10;
    std::map<QString, int> byFolder;
    for (const QString& path : paths)
        ++byFolder[paths.size() <= qsizetype(mostNames) ? path
                   : path.contains(u'/')                ? path.section(u'/', 0, -2).section(u'/', 0, 1) + u'/'
                                                        : QString("./")];
    std::vector<std::pair<QString, int>> groups(byFolder.begin(), byFolder.end());
    std::ranges::stable_sort(groups, std::greater(), &std::pair<QString, int>::second);

    QStringList names;
    for (const auto& [name, count] : groups | std::views::take(mostNames))
        names.append(oneLine(name, 80) + (name.endsWith(u'/') ? QString(" (%1)").arg(count) : QString()));
    if (groups.size() > mostNames)
        names.append(QString("and %1 more folders").arg(groups.size() - mostNames));
    const QString text =
        QString("Files not shown above: %1. They are: %2.").arg(QString::number(paths.size()), names.join(", ")) +
        promptFor("{glob grep read| Use glob, grep and read to reach them.}", tools);
    return {.kind = BlockKind::Preload,
            .content = Content::text(tagged("left-out", {}, text.toUtf8())),
            .origin = {.label = "<left-out>"},
            .why = {Rule::LeftOutNote}};
}

Block pointerTo(const Trace& trace, MaterialId material, Tokens tokens, Reason why, const QString& about)
{
    constexpr qsizetype mostPaths = 3;
    const QString& key = trace.materials[material].key;
    const Block& original = trace.blocks[trace.materials[material].block];
    const QString label = oneLine(titleOf(original), 120);

    QStringList paths;
    for (const FileSpan& span : original.origin.files)
        paths.append(span.path);
    paths.removeDuplicates();
    const QStringList named = paths.mid(0, mostPaths);
    QString text = QString("[offloaded %1: %2; %3 tokens.").arg(key, label, QString::number(tokens));
    if (!paths.isEmpty() && !(paths.size() == 1 && label.contains(paths.first()))) {
        text += " Files: " + named.join(", ");
        text += paths.size() > mostPaths ? QString(" and %1 more.").arg(paths.size() - mostPaths) : QString(".");
    }
    if (const int version = trace.materials[material].version; version > 1)
        text += QString(" Version %1 of this source.").arg(version);
    if (trace.materials[material].status == MaterialStatus::Superseded)
        text += " Superseded: the source has changed since.";
    if (!about.isEmpty())
        text += u' ' + about;
    text += QString(" Call restore with id %1 to read it again.]").arg(key);
    if (why.rule == Rule::Masked)
        text = QString("[offloaded %1: masked; %2 tokens.]").arg(key, QString::number(tokens));
    if (!original.answersToolCall())
        text += u'\n';

    Origin origin{key + u' ' + label, {}, original.origin.toolCallId, original.origin.toolName, material};
    for (const QString& path : named)
        origin.files.push_back({path});
    return {BlockKind::Pointer, Content::text(text), std::move(origin), std::move(why)};
}

Content withoutWayBack(const Content& text)
{
    static const QRegularExpression pointer(R"(Call restore with id S-\d+ to read it again\.)");
    static const QRegularExpression others(R"( Call restore with (?:id S-\d+|a source id)[^.\n]*\.)");
    if (text.type() != ContentType::Text)
        return text;
    return Content::text(
        QString::fromUtf8(text.bytes()).replace(pointer, "Repeat the call to see it again.").remove(others));
}

QString gistOf(const Block& block, const QString& goal, qsizetype characters)
{
    constexpr qsizetype shortestQuote = 40;
    constexpr qsizetype longestQuote = 120;
    if (characters < shortestQuote)
        return {};
    const std::vector<Passage> passages = passagesOf(std::array{sourceOf(block)});
    QStringList headings;
    for (const Passage& passage : passages) {
        if (passage.isHeading)
            headings += passage.text;
    }
    QString gist = headings.isEmpty() ? QString() : "Headings: " + oneLine(headings.join("; "), characters / 2) + ". ";
    std::vector<size_t> best = bestFirst(passages, relevanceOf(passages, {.goal = goal}));
    if (best.empty() && !passages.empty() && headings.isEmpty())
        best.push_back(0);
    for (auto next = best.begin(); next != best.end() && characters - gist.size() >= shortestQuote; ++next) {
        const Passage& passage = passages[*next];
        gist += QString("Row %1: \"%2\" ")
                    .arg(QString::number(passage.firstRow),
                         oneLine(passage.text, std::min(longestQuote, characters - gist.size())));
    }
    return gist.trimmed();
}

Block droppedResult(const Block& result)
{
    return {.kind = BlockKind::Result,
            .content = Content::text("[removed by the user]"),
            .origin = {.label = titleOf(result),
                       .toolCallId = result.origin.toolCallId,
                       .toolName = result.origin.toolName},
            .why = {Rule::UserDropped}};
}

Block pendingResult(const Block& toolCall)
{
    return {.kind = BlockKind::Result,
            .content = Content::absent(0),
            .origin = {.label = titleOf(toolCall),
                       .toolCallId = toolCall.origin.toolCallId,
                       .toolName = toolCall.origin.toolName},
            .why = {Rule::ResultPending}};
}

} // namespace workset
