#include "core/analysis/cost_diff.h"

#include "core/analysis/token_rates.h"
#include "core/base/tr.h"

#include <QHash>

#include <algorithm>
#include <array>
#include <map>
#include <numeric>

namespace workset {
namespace {

/// Input of one kind that the predecessor held too, or that is new. The two are billed very differently.
struct InputShare {
    double tokens = 0;
    double read = 0;

    Dollars rate(const TokenRates& rates) const { return rates.unread + (rates.read - rates.unread) * read / tokens; }
};
using InputShares = std::array<std::array<InputShare, 2>, keyCount<BlockKind>>;

struct BilledCall {
    Usage usage;
    Prices prices;
    InputShares shares{};

    Dollars cost() const { return prices.costOf(usage); }
};

/// With no prices to go by, every token costs one.
Prices tokenCounter()
{
    return {.input = 1e6, .output = 1e6};
}

/// The input by kind. What no block accounts for is spread over the blocks, or else counts as not logged.
std::array<InputShare, keyCount<BlockKind>> inputByKind(const Snapshot& snapshot, CallId call)
{
    const Usage& usage = snapshot.figures[call].usage;
    const std::vector<Slot> window = snapshot.trace.windowOf(call);
    const std::vector<Tokens> sizes = snapshot.sizesOf(call);
    const Tokens attributed = std::accumulate(sizes.begin(), sizes.end(), Tokens(0));
    std::array<InputShare, keyCount<BlockKind>> kinds{};
    auto read = double(usage.cacheRead.value_or(0));
    if (attributed == 0) {
        kinds[size_t(BlockKind::Unlogged)] = {double(usage.input()), read};
        return kinds;
    }
    for (size_t i = 0; i < window.size(); ++i) {
        InputShare& kind = kinds[size_t(snapshot.trace.blocks[window[i].block].kind)];
        const double tokens = double(sizes[i]) * double(usage.input()) / double(attributed);
        kind.tokens += tokens;
        kind.read += std::min(tokens, read);
        read -= std::min(tokens, read);
    }
    return kinds;
}

/// The successful calls, by what they are for, so that like is compared with like.
std::map<std::pair<CallRole, CallPurpose>, std::vector<BilledCall>>
billedCalls(const Snapshot& snapshot, const std::vector<CallId>& calls, bool isPriced)
{
    std::map<std::pair<CallRole, CallPurpose>, std::vector<BilledCall>> billed;
    QHash<CallId, std::array<InputShare, keyCount<BlockKind>>> inputs;
    for (const CallId id : calls) {
        const Call& call = snapshot.trace.calls[id];
        if (call.status != CallStatus::Ok)
            continue;
        const CallFigures& figures = snapshot.figures[id];
        const std::optional<Prices>& prices = snapshot.profileOf(id).price;
        BilledCall bill{figures.usage, isPriced && prices ? pricesAtSizeOf(figures.usage, *prices) : tokenCounter()};
        const auto now = inputByKind(snapshot, id);
        const auto earlier = inputs.value(figures.predecessor);
        for (size_t kind = 0; kind < now.size(); ++kind) {
            const double carried = std::min(now[kind].tokens, earlier[kind].tokens);
            const double read = std::min(carried, now[kind].read);
            bill.shares[kind] = {{{carried, read}, {now[kind].tokens - carried, now[kind].read - read}}};
        }
        inputs.insert(id, now);
        billed[{call.role, call.purpose}].push_back(bill);
    }
    return billed;
}

struct CostSplit {
    std::array<double, keyCount<CostFactor>> factors{};
    std::array<double, keyCount<BlockKind>> growth{};

    double& operator[](CostFactor factor) { return factors[size_t(factor)]; }

    /// Changes one thing at a time: the prices, the output, the input at the old hit rates, and last the hit rates.
    void compare(const BilledCall& before, const BilledCall& after)
    {
        const Dollars repriced = after.prices.costOf(before.usage);
        const TokenRates ratesBefore = ratesOf(after.prices, before.usage);
        const TokenRates ratesAfter = ratesOf(after.prices, after.usage);
        const Dollars output = double(after.usage.output - before.usage.output) * ratesAfter.output;
        Dollars rest = after.cost() - repriced - output;
        for (size_t kind = 0; kind < growth.size(); ++kind) {
            for (size_t age = 0; age < 2; ++age) {
                const InputShare& was = before.shares[kind][age];
                const InputShare& is = after.shares[kind][age];
                const Dollars rate = was.tokens >= 1 ? was.rate(ratesBefore) : is.tokens > 0 ? is.rate(ratesAfter) : 0;
                growth[kind] += (is.tokens - was.tokens) * rate;
                rest -= (is.tokens - was.tokens) * rate;
            }
        }
        (*this)[CostFactor::ModelPrice] += repriced - before.cost();
        (*this)[CostFactor::Output] += output;
        (*this)[CostFactor::CacheMisses] += rest;
    }

    /// The nth call is compared with the nth. Those beyond the shorter list are the calls gained or lost.
    void compare(const std::vector<BilledCall>& before, const std::vector<BilledCall>& after)
    {
        for (size_t i = 0; i < std::max(before.size(), after.size()); ++i) {
            if (i >= before.size())
                (*this)[CostFactor::MoreCalls] += after[i].cost();
            else if (i >= after.size())
                (*this)[CostFactor::MoreCalls] -= before[i].cost();
            else
                compare(before[i], after[i]);
        }
    }

    std::vector<CostPart> parts() const
    {
        std::vector<CostPart> result;
        for (size_t factor = 0; factor < size_t(CostFactor::Growth); ++factor)
            result.push_back({.factor = CostFactor(factor), .amount = factors[factor]});
        for (size_t kind = 0; kind < growth.size(); ++kind) {
            if (growth[kind] != 0)
                result.push_back({CostFactor::Growth, BlockKind(kind), growth[kind]});
        }
        return result;
    }
};

CallId firstTurnOf(const Trace& trace, const std::vector<CallId>& calls)
{
    return std::ranges::min(calls, {}, [&](CallId id) {
        return std::pair(trace.calls[id].status != CallStatus::Ok, trace.calls[id].role);
    });
}

std::vector<ToolGrowth> toolGrowthIn(const RequestDiff& diff)
{
    std::map<QString, ToolGrowth> byName;
    for (const DiffSection& section : diff.sections) {
        if (section.blockKind != BlockKind::Tools || section.kind == DiffSection::Same ||
            section.kind == DiffSection::Moved)
            continue;
        ToolGrowth& tool = byName.try_emplace(section.title, ToolGrowth{section.title}).first->second;
        tool.before += section.tokensBefore;
        tool.after += section.tokensAfter;
    }
    std::vector<ToolGrowth> tools;
    for (const auto& [name, tool] : byName)
        tools.push_back(tool);
    std::ranges::stable_sort(tools, {}, [](const ToolGrowth& tool) { return tool.before - tool.after; });
    return tools;
}

/// Adds the models of the other calls to `unpriced`.
std::optional<Dollars> costOfPricedCalls(const Snapshot& snapshot, const std::vector<CallId>& calls,
                                         QStringList& unpriced)
{
    std::optional<Dollars> sum;
    for (const CallId id : calls) {
        const Call& call = snapshot.trace.calls[id];
        if (call.status != CallStatus::Ok)
            continue;
        const QString model = call.model.isEmpty() ? snapshot.profileOf(id).name : call.model;
        if (const std::optional<Dollars>& cost = snapshot.figures[id].cost)
            sum = sum.value_or(0) + *cost;
        else if (!unpriced.contains(model))
            unpriced.append(model);
    }
    return sum;
}

} // namespace

double CostDiff::amountBefore() const
{
    return isPriced() ? before.cost.value_or(0) : double(before.processed() + before.output);
}

double CostDiff::amountAfter() const
{
    return isPriced() ? after.cost.value_or(0) : double(after.processed() + after.output);
}

Basis CostDiff::basis() const
{
    return isPriced() ? std::max(before.costBasis(), after.costBasis())
                      : std::max({before.inputBasis, before.outputBasis, after.inputBasis, after.outputBasis});
}

Result<CostDiff> diffCosts(const Snapshot& before, const Snapshot& after)
{
    const std::vector<CallId> callsBefore = before.trace.callsOf(before.trace.latestBranch());
    const std::vector<CallId> callsAfter = after.trace.callsOf(after.trace.latestBranch());
    CostDiff diff{totalsOf(before, callsBefore), totalsOf(after, callsAfter)};
    if (diff.before.calls == 0)
        return Error{Tr::tr("The old trace has no successful call, so there is nothing to compare.")};
    if (diff.after.calls == 0)
        return Error{Tr::tr("The new trace has no successful call, so there is nothing to compare.")};

    auto billedBefore = billedCalls(before, callsBefore, diff.isPriced());
    auto billedAfter = billedCalls(after, callsAfter, diff.isPriced());
    for (const auto& [use, calls] : billedBefore)
        billedAfter.try_emplace(use);
    CostSplit split;
    for (const auto& [use, calls] : billedAfter)
        split.compare(billedBefore[use], calls);
    diff.parts = split.parts();
    diff.firstRequests =
        diffRequests(before, firstTurnOf(before.trace, callsBefore), after, firstTurnOf(after.trace, callsAfter));
    diff.tools = toolGrowthIn(diff.firstRequests);
    diff.pricedBefore = costOfPricedCalls(before, callsBefore, diff.unpricedModels);
    diff.pricedAfter = costOfPricedCalls(after, callsAfter, diff.unpricedModels);
    return diff;
}

} // namespace workset
