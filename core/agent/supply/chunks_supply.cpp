#include "core/agent/supply/supply.h"
#include "core/base/tr.h"
#include "core/context/block_text.h"
#include "core/models/remote/embeddings.h"
#include "core/tools/index_access.h"
#include "core/tools/tool.h"

#include <set>

namespace workset {
namespace {

bool retrievesAlike(const Strategy& a, const Strategy& b)
{
    return a.preload.chunks && b.preload.chunks && a.preload.chunks->top == b.preload.chunks->top &&
           a.index.ranking == b.index.ranking && a.index.perFile == b.index.perFile;
}

/// The agent's first call that was given chunks under this rule, from the workspace as it is listed now.
CallId callThatRetrieved(const SupplyContext& context)
{
    const Trace& trace = context.journal.trace();
    std::set<std::pair<DocumentId, ListingId>> tried;
    for (const CallId call : context.journal.callsOf(context.agent)) {
        const DocumentId document = trace.calls[call].strategy;
        const ListingId listing = trace.calls[call].listing;
        if (!document || !listing || !tried.emplace(document, listing).second ||
            trace.listings[listing].files != context.workspace.files())
            continue;
        const Result<Strategy> strategy = strategyOf(trace.documents[document], toolNames());
        if (strategy && retrievesAlike(*strategy, context.strategy))
            return call;
    }
    return {};
}

/// They come from the trace, so they are the same after a fork, a toggle or a change to the files.
std::vector<Block> chunksSentIn(const Trace& trace, CallId call)
{
    std::vector<Block> chunks;
    for (const Slot& slot : trace.windowOf(call)) {
        if (trace.blocks[slot.block].why.rule == Rule::RetrievedChunk)
            chunks.push_back(trace.blocks[slot.block]);
    }
    // Those that the user had dropped or offloaded by then can be brought back.
    for (const Entry& entry : trace.history) {
        if (!entry.block || chunks.empty())
            continue;
        const Block& edited = trace.blocks[entry.block];
        if (edited.why.rule == Rule::RetrievedChunk && edited.retrieval == chunks.front().retrieval &&
            std::ranges::count(chunks, edited.why, &Block::why) == 0)
            chunks.push_back(edited);
    }
    std::ranges::stable_sort(chunks, std::less(), [](const Block& chunk) { return chunk.why.arguments; });
    return chunks;
}

QString taskToRetrieveFor(const SupplyContext& context)
{
    const Trace& trace = context.journal.trace();
    const History history = context.journal.history(context.agent);
    for (const History::Item& item : history.turns.front().input) {
        const Block& block = trace.blocks[item.original];
        if (block.why.rule == Rule::Task)
            return QString::fromUtf8(block.content.bytes());
    }
    return {};
}

Result<std::vector<Block>> retrieveChunks(const QString& task, ChunkIndex& index, const SupplyContext& context)
{
    const IndexRule& rule = context.strategy.index;
    const bool sparesEndpoint = context.planning == Planning::ToPreview && context.access.grants.embeddings &&
                                rule.ranking != IndexRanking::Lexical;
    Result<ChunkSearch> search = index.search(context.workspace,
                                              {task, sparesEndpoint ? IndexRanking::Lexical : rule.ranking,
                                               context.strategy.preload.chunks->top, rule.perFile},
                                              indexWatchOf(context.access, context.workspace, context.stop));
    if (!search)
        return search.error();
    if (sparesEndpoint)
        search->retrieval.caveat = Tr::tr("A preview ranks by words. The endpoint is asked when the call is sent.");
    std::vector<Block> blocks;
    for (const FoundChunk& chunk : search->chunks) {
        Block block = excerptBlock(chunk.place, chunk.text);
        block.why = {Rule::RetrievedChunk, {qint64(blocks.size() + 1), search->retrieval.considered}};
        block.retrieval = search->retrieval;
        blocks.push_back(std::move(block));
    }
    return blocks;
}

} // namespace

void giveIndexItsEmbedder(const SupplyContext& context)
{
    indexIn(context.facilities, context.workspace).setEmbedder(embedderOf(context.access.grants));
}

Result<> supplyChunks(const SupplyContext& context, Supplies& supplies)
{
    giveIndexItsEmbedder(context);
    ChunkIndex& index = indexIn(context.facilities, context.workspace);
    const Strategy& strategy = context.strategy;
    const bool isSent = context.planning == Planning::ToSend;

    if (strategy.preload.chunks) {
        Result<std::vector<Block>> chunks;
        if (const CallId call = callThatRetrieved(context))
            chunks = chunksSentIn(context.journal.trace(), call);
        else if (const QString task = taskToRetrieveFor(context); !task.isEmpty())
            chunks = retrieveChunks(task, index, context);
        else
            index.updateInBackground(context.workspace, false);
        if (!chunks)
            return chunks.error();
        std::ranges::move(*chunks, std::back_inserter(supplies.preload));
    }
    if (strategy.tools.offered.contains("search"))
        index.updateInBackground(context.workspace, isSent && strategy.index.ranking != IndexRanking::Lexical);

    if (!index.fallbackCause().isEmpty())
        warnOnce(context.journal, {Rule::LexicalFallback, {index.fallbackCause()}});
    if (const QString problem = index.storageProblem(); !problem.isEmpty())
        warnOnce(context.journal, {Rule::IndexNotKept, {problem}});
    return {};
}

} // namespace workset
