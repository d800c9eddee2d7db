#include "core/agent/supply/supply.h"
#include "core/retrieval/symbols/repo_mapper.h"

namespace workset {
namespace {

/// It follows from the history alone, so that a preview, a fork and a resumed run all get the same map.
MapFocus mapFocusOf(const Trace& trace, const History& history, MapRefresh refresh)
{
    MapFocus focus;
    QStringList said;
    qsizetype heard = 1;
    const auto take = [&](const History::Item& item) {
        const Block& block = trace.blocks[item.original];
        if (block.why.rule == Rule::Task || block.why.rule == Rule::FollowUp)
            said += QString::fromUtf8(block.content.bytes());
        if (refresh == MapRefresh::Manual || !item.isSent() || item.shown != item.original)
            return;
        for (const FileSpan& span : block.origin.files) {
            if (span.firstLine == 1 && span.lastLine == span.totalLines && !focus.windowFiles.contains(span.path)) {
                focus.windowFiles += span.path;
                heard = std::max(heard, said.size());
            }
        }
    };
    for (const auto& [key, item] : history.standing) {
        if (item.pinned && trace.blocks[item.original].why.rule != Rule::RepoMap)
            take(item);
    }
    for (const History::Turn& turn : history.turns)
        std::ranges::for_each(turn.input, take);
    const bool followsWords = refresh == MapRefresh::Auto || refresh == MapRefresh::Always;
    focus.conversation = (followsWords ? said : said.mid(0, heard)).join(u'\n');
    return focus;
}

/// A trace keeps the best of the map, its last few and the nearest misses.
Retrieval abridgedRanking(Retrieval retrieval)
{
    constexpr qsizetype best = 50;
    constexpr qsizetype last = 5;
    std::vector<RankedCandidate>& all = retrieval.candidates;
    if (const qsizetype shown = std::ranges::count(all, true, &RankedCandidate::madeTheCut); shown > best + last)
        all.erase(all.begin() + best, all.begin() + shown - last);
    return retrieval;
}

} // namespace

Result<> supplyRepoMap(const SupplyContext& context, Supplies& supplies)
{
    const std::optional<RepoMapRule>& rule = context.strategy.preload.repoMap;
    if (!rule)
        return {};
    if (!context.facilities.mapper)
        context.facilities.mapper = std::make_shared<RepoMapper>();
    const MapFocus focus = mapFocusOf(context.journal.trace(), context.journal.history(context.agent), rule->refresh);
    const Tokens budget = mapBudget(*rule, context.profile.inputRoom(), !focus.windowFiles.isEmpty());
    // Not by the meter, whose correction moves from call to call and would break the cache.
    const TokenRules& counting = context.profile.tokens;
    const MapRequest request{*rule, focus, Tokens(double(budget) / (counting.exact ? 1 : counting.factor)),
                             counting.vocabulary};
    const auto progress = [&](qint64 done, qint64 total) {
        context.access.progress(Tr::tr("Mapping the workspace"), done, total);
    };
    const Result<WorkspaceMap> map =
        context.facilities.mapper->map(context.workspace, request, {context.stop, progress});
    if (!map)
        return map.error();
    if (map->content.isEmpty() && map->retrieval.considered > 0)
        return Error{Tr::tr("No entry fits in %1 tokens.").arg(budget)};
    if (!map->content.isEmpty()) {
        supplies.preload.push_back({.kind = BlockKind::Preload,
                                    .content = map->content,
                                    .origin = {"Repo map", map->spans},
                                    .why = {Rule::RepoMap, {budget}},
                                    .retrieval = abridgedRanking(map->retrieval)});
    }
    return {};
}

} // namespace workset
