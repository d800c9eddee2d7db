#pragma once

#include "core/base/json.h"
#include "core/compress/facts.h"
#include "core/compress/trade.h"

#include <QStringList>

#include <array>

// What a report says beyond the ledger.
namespace workset {

/// The facts that summaries and cards dropped, by wording.
struct DroppedFacts {
    /// Summaries and sets of cards. Not all are compared: a text may be unreadable, or a log too long.
    int texts = 0;
    int compared = 0;
    /// By kind.
    std::array<int, keyCount<FactKind>> found{};
    std::array<int, keyCount<FactKind>> dropped{};
};
DroppedFacts droppedFactsOf(const Trace& trace, const Trade& trade);

/// How often the model or the user brought the fuller text back.
int timesReadBack(const Trade& trade, const Reduction& reduction);

/// What the totals cannot tell.
struct TotalsGaps {
    /// Recorded calls with neither a reply nor usage.
    int callsWithoutOutput = 0;
    QStringList unpricedModels;
    /// Of the calls that have a price, if any has.
    std::optional<Dollars> pricedCost;
};
TotalsGaps gapsInTotals(const Snapshot& snapshot, std::span<const CallId> calls);

/// `reportJson`, with the trade, the materials that left in other forms than a pointer, and the gaps in the totals.
Json fullReportJson(const Snapshot& snapshot, BranchId branch, bool withBlocks);

} // namespace workset
