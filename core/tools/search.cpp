#include "core/context/strategy.h"
#include "core/tools/index_access.h"
#include "core/tools/page.h"
#include "core/tools/scope.h"
#include "core/tools/spec.h"
#include "core/workspace/folders.h"

namespace workset {
namespace {

QString rankingForModel(RankedBy method)
{
    if (method == RankedBy::Lexical)
        return "words";
    return method == RankedBy::Vector ? QString("meaning") : QString("words and meaning");
}

/// Adds the whole chunk or none of it, unless it is the first, which then shows as many lines as fit.
bool addChunk(Page& page, const FoundChunk& chunk, bool isFirst)
{
    const int width = isProseName(chunk.place.path) ? page.paragraphCharacters() : page.lineCharacters();
    QByteArrayList rows;
    for (const QByteArrayView line : splitLines(chunk.text))
        rows += QByteArray::number(chunk.place.firstLine + rows.size()) + '\t' + cutLine(line, width);
    for (FileSpan place = chunk.place; !rows.isEmpty(); rows.removeLast(), --place.lastLine) {
        QString heading = shownPath(place.path) + u' ' + lineRange(place.firstLine, place.lastLine, place.totalLines);
        if (!chunk.name.isEmpty())
            heading += " · " + chunk.name;
        if (page.add(QByteArray(isFirst ? 0 : 1, '\n') + heading.toUtf8() + '\n' + rows.join('\n'), {place}))
            return true;
        if (!isFirst)
            break;
    }
    return false;
}

Result<ToolOutput> runSearch(const Arguments& arguments, const Scope& scope, const ToolContext& context)
{
    constexpr qint64 mostResults = 1000;
    const QString query = arguments.text("query").trimmed();
    if (query.isEmpty())
        return Error{"The query is empty. Describe what you are looking for."};
    if (!context.facilities)
        return Error{"The search runs only when the call is sent."};
    const IndexRule& rule = context.strategy->index;
    const int top = int(std::min(arguments.count("limit", rule.results), mostResults));
    Result<ChunkSearch> search = indexIn(*context.facilities, context.workspace)
                                     .search(context.workspace, {query, rule.ranking, top, rule.perFile, scope.path},
                                             indexWatchOf(*context.access, context.workspace, context.stop));
    if (!search)
        return search.error();

    Page page(context.limits);
    qint64 shown = 0;
    const qint64 found = std::ssize(search->chunks);
    while (shown < found && addChunk(page, search->chunks[size_t(shown)], shown == 0))
        ++shown;
    Retrieval& retrieval = search->retrieval;
    qint64 rank = 0;
    for (RankedCandidate& candidate : retrieval.candidates)
        candidate.madeTheCut = candidate.madeTheCut && ++rank <= shown;

    QStringList notes;
    if (shown < found)
        notes += QString("%1 did not fit. Narrow the query or the path.").arg(counted(found - shown, "more chunk"));
    if (!retrieval.caveat.isEmpty())
        notes += "Ranking by meaning is not available, so use words that the text would hold.";
    const QString heading = found == 0 ? QString("No chunk matches.")
                                       : QString("%1 best of %2, ranked by %3")
                                             .arg(QString::number(shown), counted(retrieval.considered, "chunk"),
                                                  rankingForModel(retrieval.method));
    const QString method = retrieval.caveat.isEmpty() ? keyOf(retrieval.method) : QString("lexical fallback");
    ToolOutput output =
        page.finish(heading, notes.join(u' '),
                    QString("search %1 · %2 · %3").arg(oneLine(query, 50), counted(shown, "chunk"), method));
    output.retrieval = std::move(retrieval);
    return output;
}

} // namespace

ToolSpec searchTool(const ToolLimits&)
{
    return {"Find the passages of the workspace that best match a description or a question. For exact text, use grep.",
            {{"query", ArgumentType::Text, {}, true},
             {"path", ArgumentType::Text, "A folder or file"},
             {"limit", ArgumentType::Count, "Passages"}},
            scoped<runSearch>};
}

} // namespace workset
