#include "core/context/strategy.h"
#include "core/tools/page.h"
#include "core/tools/scope.h"
#include "core/tools/spec.h"
#include "core/workspace/folders.h"

namespace workset {
namespace {

Result<ToolOutput> runRead(const Arguments& arguments, const Scope& scope, const ToolContext& context)
{
    if (!scope.isFile) {
        const bool hasList = !context.strategy || context.strategy->tools.offered.contains("list");
        return Error{QString("%1 is a folder. Use %2 to see its files.")
                         .arg(scope.describe(), hasList ? QString("list") : QString("glob"))};
    }
    Result<LineReader> reader = LineReader::open(context.workspace, scope.path, context.stop);
    if (!reader)
        return reader.error();

    const qint64 first = arguments.count("offset", 1);
    const qint64 end = first + arguments.count("limit", context.limits.readLines);
    Page page(context.limits);
    const bool isSource =
        isHtmlName(scope.path) && context.workspace.format(scope.files.front()) != FileFormat::WebPage;
    const int width = isProseName(scope.path) && !isSource ? page.paragraphCharacters() : page.lineCharacters();
    qint64 next = first;
    int cutLines = 0;
    for (; next < end; ++next) {
        const std::optional<LineExcerpt> line = reader->line(next, width);
        if (!line ||
            !page.add(QByteArray::number(next) + '\t' + markedText(*line), {{scope.path, int(next), int(next)}}))
            break;
        cutLines += line->bytesAfter > 0;
    }
    const Result<int> total = reader->finish();
    if (!total)
        return total.error();
    const QString path = scope.describe();
    if (*total == 0)
        return ToolOutput{.text = path.toUtf8() + " is empty.\n", .files = {{scope.path}}, .label = "read " + path};
    if (first > *total)
        return Error{QString("%1 has only %2.").arg(path, counted(*total, "line"))};
    page.setTotalLines(scope.path, *total);

    QStringList notes;
    if (const int pdfPage = context.workspace.pageOf(scope.path, first); pdfPage > 0 && first > 1)
        notes += QString("Line %1 is on page %2.").arg(first).arg(pdfPage);
    if (next <= *total)
        notes += linesLeftOut(next, *total);
    if (cutLines > 0)
        notes += QString("%1 cut. grep shows the part around a match.").arg(counted(cutLines, "long line"));
    const QString range = lineRange(first, next - 1, *total);
    return page.finish(path + u' ' + range, notes.join(u' '), QString("read %1 · %2").arg(path, range));
}

} // namespace

ToolSpec readTool(const ToolLimits& limits)
{
    return {"Read a file as numbered lines. Ask only for the lines you need.",
            {{"path", ArgumentType::Text, {}, true},
             {"offset", ArgumentType::Count, "First line, from 1"},
             {"limit", ArgumentType::Count, QString("Lines, default %1").arg(limits.readLines)}},
            scoped<runRead>};
}

} // namespace workset
