#include "ui/panels/block_document.h"

#include "core/base/json.h"
#include "core/base/text.h"
#include "core/base/tr.h"

#include <QRegularExpression>

namespace workset {
namespace {

QByteArray descriptionOf(const Content& content)
{
    switch (content.type()) {
    case ContentType::Image:
        return Tr::tr("An image: %1, %2.").arg(content.format(), formatBytes(content.bytes().size())).toUtf8();
    case ContentType::Absent: return {};
    case ContentType::Opaque:
    case ContentType::Text: break;
    }
    return content.bytes();
}

bool showsOneFile(const Block& block)
{
    const std::vector<FileSpan>& files = block.origin.files;
    return files.size() == 1 && files.front().firstLine > 0;
}

} // namespace

BlockDocument blockDocument(const Block& block, const FileSpan& marked, bool exact)
{
    constexpr int mostMarked = 1000;
    constexpr qsizetype mostToIndent = 200'000;
    BlockDocument shown{{.text = descriptionOf(block.content), .firstLine = 0, .wrap = true}};
    TextDocument& document = shown.document;
    const QByteArray text = document.text;
    const qsizetype secondLine = text.indexOf('\n') + 1;

    if (block.kind == BlockKind::Tools || block.kind == BlockKind::ToolCall) {
        document.fileName = "block.json";
        if (!exact && text.size() < mostToIndent) {
            if (const Result<Json> json = Json::parse(text))
                document.text = json->dump(2);
        }
    } else if (showsOneFile(block) && block.kind != BlockKind::Summary) {
        const FileSpan& span = block.origin.files.front();
        if (!block.answersToolCall()) {
            document.fileName = span.path;
            if (exact || !text.startsWith('<') || text.size() < 2)
                return shown;
            document.text = text.mid(secondLine, text.lastIndexOf('\n', -2) + 1 - secondLine);
            document.firstLine = span.firstLine;
            shown.path = span.path;
        } else if (text.left(secondLine + 4096).contains('\n' + QByteArray::number(span.firstLine) + '\t')) {
            document.numberedLines = true;
            shown.path = document.fileName = span.path;
        }
    }
    // Code and lists of hits read best a line at a time.
    static const QRegularExpression prose(R"(\.(md|mdx|txt|rst|adoc)$)", QRegularExpression::CaseInsensitiveOption);
    document.wrap =
        shown.path.isEmpty() ? block.kind != BlockKind::Result || block.isError : prose.match(shown.path).hasMatch();
    // Where the gutter counts the file's lines, the block's own first line is a tag or a heading.
    const int shift = marked.path.isEmpty() && !shown.path.isEmpty() ? block.origin.files.front().firstLine - 2 : 0;
    if (marked.firstLine > 0 && (marked.path.isEmpty() || marked.path == shown.path)) {
        for (int line = marked.firstLine; line <= marked.lastLine && line - marked.firstLine < mostMarked; ++line)
            document.markedLines.append(line + shift);
    }
    return shown;
}

QString whyNoText(const Block& block)
{
    if (block.content.type() != ContentType::Absent)
        return Tr::tr("There is no text.");
    if (block.kind == BlockKind::Unlogged) {
        return Tr::tr(
            "The model was sent this, but the log does not hold it. Harnesses often leave their system prompt "
            "and tools out of their logs.\n\nIts size is an estimate: the reported input less the blocks that "
            "the log does hold. To see the text, record the harness with “workset proxy”.");
    }
    if (block.why.rule == Rule::ResultPending)
        return Tr::tr("The tool has not run yet. Its result will stand here.");
    if (block.why.rule == Rule::CompressionPending)
        return Tr::tr("This has not been written yet. An extra call will write it first, so its size is an estimate.");
    return Tr::tr("The log shows that there was text here, but does not hold it. Its size is an estimate.");
}

FileSpan rowsShowing(const Block& block, const SourcePlace& place)
{
    FileSpan rows;
    for (const SourceLine& line : linesOf(sourceOf(block))) {
        if ((place.path.isEmpty() || line.path.endsWith(place.path)) && place.firstLine <= line.line &&
            line.line <= place.lastLine)
            rows = {{}, rows.firstLine > 0 ? rows.firstLine : line.row, line.row};
    }
    return rows;
}

QString lineOf(const TextDocument& document, int gutterNumber)
{
    int counted = std::max(1, document.firstLine);
    for (qsizetype start = 0; start < document.text.size(); ++counted) {
        const TextLine line = lineAt(document.text, start, document.numberedLines);
        if ((document.numberedLines ? line.number : counted) == gutterNumber)
            return QString::fromUtf8(
                utf8Prefix(QByteArrayView(document.text).sliced(line.code, line.end - line.code), 1000));
        start = line.next;
    }
    return {};
}

} // namespace workset
