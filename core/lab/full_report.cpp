#include "core/lab/full_report.h"

#include "core/analysis/kept_figures.h"
#include "core/analysis/report.h"
#include "core/compress/loss.h"
#include "core/lab/run_notes.h"

#include <QtConcurrentRun>

namespace workset {
namespace {

const char* formKeyOf(ReductionKind kind)
{
    switch (kind) {
    case ReductionKind::Offload: return "pointer";
    case ReductionKind::Truncation: return "truncation";
    case ReductionKind::Summary: return "summary";
    case ReductionKind::Cards: return "cards";
    case ReductionKind::Provider: return "provider";
    case ReductionKind::Rewrite: break;
    }
    return "rewrite";
}

Json allMaterialsJson(const Trace& trace, const Trade& trade, std::vector<Json> materials)
{
    for (const Reduction& row : trade.reductions) {
        if (row.kind == ReductionKind::Offload || !row.material)
            continue;
        const Material& material = trace.materials[row.material];
        materials.push_back(Json::object({{"id", material.key},
                                          {"source", titleOf(trace.blocks[material.block])},
                                          {"form", formKeyOf(row.kind)},
                                          {"tokens", row.before},
                                          {"restored", timesReadBack(trade, row)},
                                          {"pointer_tokens", row.after},
                                          {"left_at", numberOf(row.firstCall)},
                                          {"saved", row.before ? Json(row.saved) : Json()}}));
    }
    std::ranges::stable_sort(materials, {}, [](const Json& json) { return json["left_at"].integer().value_or(0); });
    return Json::array(std::move(materials));
}

Json droppedJson(const DroppedFacts& facts)
{
    if (facts.texts == 0)
        return {};
    Json json = Json::object({{"texts", facts.texts}, {"compared", facts.compared}});
    for (size_t kind = 0; facts.compared > 0 && kind < keyCount<FactKind>; ++kind) {
        json.set(QString(keyOf(FactKind(kind))).toStdString(),
                 Json::object({{"dropped", facts.dropped.at(kind)}, {"found", facts.found.at(kind)}}));
    }
    return json;
}

Json tradeJson(const Trace& trace, const Trade& trade)
{
    if (trade.reductions.empty())
        return {};
    const Json bases = Json::object({{"saved", keyOf(trade.savedBasis)},
                                     {"extra_tokens", trade.extraTokens > 0 ? Json(keyOf(trade.extraBasis)) : Json()},
                                     {"cache_rewritten", keyOf(trade.cacheBasis)}});
    return Json::object({{"saved", trade.saved},
                         {"extra_calls", trade.compressionCalls + trade.readBackCalls},
                         {"compression_calls", trade.compressionCalls},
                         {"read_back_calls", trade.readBackCalls},
                         {"extra_tokens", trade.extraTokens},
                         {"cache_rewritten", trade.cacheRewritten},
                         {"pointers", trade.pointers},
                         {"never_read_back", trade.unreadPointers},
                         {"basis", bases},
                         {"dropped", droppedJson(droppedFactsOf(trace, trade))}});
}

} // namespace

DroppedFacts droppedFactsOf(const Trace& trace, const Trade& trade)
{
    // Finding facts is slow, and a long log may have compacted a hundred megabytes.
    qsizetype bytesLeft = 2'000'000;
    DroppedFacts facts;
    for (const Reduction& row : trade.reductions) {
        if (row.kind != ReductionKind::Summary && row.kind != ReductionKind::Cards)
            continue;
        ++facts.texts;
        const Block& standIn = trace.blocks[row.standIn];
        if (bytesLeft <= 0 || !isReadableText(standIn.content))
            continue;
        std::vector<SourceText> sources;
        for (const BlockId id : row.originals) {
            const Block& block = trace.blocks[id];
            if (block.content.type() == ContentType::Text && block.kind != BlockKind::ToolCall) {
                sources.push_back(sourceOf(block));
                bytesLeft -= block.content.bytes().size();
            }
        }
        if (sources.empty())
            continue;
        ++facts.compared;
        const CompressionLoss loss = lossBetween(sources, sourceOf(standIn).text);
        for (size_t kind = 0; kind < keyCount<FactKind>; ++kind) {
            facts.found.at(kind) += loss.before.at(kind);
            facts.dropped.at(kind) += loss.lostOf(FactKind(kind));
        }
    }
    return facts;
}

int timesReadBack(const Trade& trade, const Reduction& reduction)
{
    const auto asked = trade.readBack.find(reduction.material);
    return (asked == trade.readBack.end() ? 0 : int(asked->second.size())) + (reduction.undoneAt ? 1 : 0);
}

TotalsGaps gapsInTotals(const Snapshot& snapshot, std::span<const CallId> calls)
{
    TotalsGaps gaps;
    for (const CallId id : calls) {
        const Call& call = snapshot.trace.calls[id];
        if (call.status != CallStatus::Ok)
            continue;
        gaps.callsWithoutOutput += snapshot.trace.source != TraceSource::Run && call.reply.empty() && !call.reported;
        if (const std::optional<Dollars>& cost = snapshot.figures[id].cost)
            gaps.pricedCost = gaps.pricedCost.value_or(0) + *cost;
        else if (!gaps.unpricedModels.contains(call.model))
            gaps.unpricedModels += call.model;
    }
    return gaps;
}

Json fullReportJson(const Snapshot& snapshot, BranchId branch, bool withBlocks)
{
    const Trace& trace = snapshot.trace;
    const std::vector<CallId> calls = trace.callsOf(branch);
    const Trade trade = tradeOf(snapshot, calls);
    const TotalsGaps gaps = gapsInTotals(snapshot, calls);
    QFuture<Json> traded = QtConcurrent::run([&] { return tradeJson(trace, trade); });
    Json report = reportJson(snapshot, branch, withBlocks);
    report.set("materials", allMaterialsJson(trace, trade, report["materials"].items()));
    report.set("trade", traded.result());
    report.set("started_from_notes", startedFromNotes(trace, calls));
    report.set("gaps", Json::object({{"calls_without_output", gaps.callsWithoutOutput},
                                     {"unpriced_models", gaps.unpricedModels},
                                     {"priced_cost_usd", gaps.pricedCost}}));
    return report;
}

} // namespace workset
