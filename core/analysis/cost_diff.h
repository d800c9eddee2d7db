#pragma once

#include "core/analysis/ledger.h"
#include "core/analysis/request_diff.h"
#include "core/base/json.h"

namespace workset {

enum class CostFactor : quint8 { MoreCalls, ModelPrice, CacheMisses, Output, Growth };
constexpr auto keysOf(CostFactor)
{
    return keyList("more_calls", "model_price", "cache_misses", "output", "growth");
}

struct CostPart {
    CostFactor factor = CostFactor::MoreCalls;
    /// What grew, for growth.
    BlockKind kind = BlockKind::Tools;
    /// In dollars, or without prices in tokens.
    double amount = 0;
};

/// A tool whose definition differs between the two first requests. A size is zero where the tool is absent.
struct ToolGrowth {
    QString name;
    Tokens before = 0;
    Tokens after = 0;
};

/// Why one trace cost more, or less, than another.
struct CostDiff {
    Totals before;
    Totals after;
    /// They sum to `amountAfter() - amountBefore()`. Each factor is there, and growth for each kind that changed.
    std::vector<CostPart> parts;
    RequestDiff firstRequests;
    /// Those that grew most come first.
    std::vector<ToolGrowth> tools;
    QStringList unpricedModels;
    /// What the calls that have a price cost. Empty where none has.
    std::optional<Dollars> pricedBefore;
    std::optional<Dollars> pricedAfter;

    /// If not, input and output tokens are compared.
    bool isPriced() const { return before.cost && after.cost; }
    double amountBefore() const;
    double amountAfter() const;
    Basis basis() const;
};

/// Over each trace's latest branch. Fails if either has no successful call.
Result<CostDiff> diffCosts(const Snapshot& before, const Snapshot& after);

/// The figures as they are shown: rounded so that they still sum exactly.
struct ShownCostDiff {
    struct Row {
        CostPart part;
        QString name;
        QString amount;
        QString note;
    };

    QString before;
    QString after;
    /// The parts that are not zero.
    std::vector<Row> rows;
    /// The change and its largest part, in a sentence or two.
    QString change;
    /// The same. Tokens do not show a lost cache, so without prices the change in its use comes first.
    QString verdict;
    /// What the figures rest on.
    QString basis;
};
ShownCostDiff showCostDiff(const CostDiff& diff);
/// "5 calls, 80,000 tokens in and 900 out"
QString describeTraffic(const Totals& totals);
Json costDiffJson(const CostDiff& diff);

} // namespace workset
