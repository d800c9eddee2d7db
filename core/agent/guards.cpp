#include "core/agent/guards.h"

#include "core/analysis/ledger.h"

#include <QHash>
#include <QSet>

namespace workset {
namespace {

/// Equal for arguments that differ only in spacing or key order.
QByteArray canonicalArguments(const QByteArray& arguments)
{
    const Result<Json> parsed = Json::parse(arguments);
    if (!parsed || !parsed->isObject())
        return arguments;
    std::vector<Json::Member> members = parsed->members();
    std::ranges::sort(members, {}, &Json::Member::first);
    Json sorted;
    for (const auto& [name, value] : members)
        sorted.set(name, value);
    return sorted.dump();
}

/// Whether the latest tool call gave a result that no earlier one gave. That is the usual case, and quick to tell.
bool endsInNewResult(const Trace& trace, const History& history, CallId since)
{
    const History::Turn& last = history.turns.back();
    const bool endsInCall = !last.reply.empty() && trace.blocks[last.reply.back().original].kind == BlockKind::ToolCall;
    const History::Item* result = endsInCall ? last.resultOf(trace, last.reply.back()) : nullptr;
    if (!result)
        return false;
    const Digest digest = trace.blocks[result->original].content.digest();
    const auto isSame = [&](const History::Item& item) {
        return &item != result && trace.blocks[item.original].content.digest() == digest;
    };
    return std::ranges::none_of(history.turns, [&](const History::Turn& turn) {
        return turn.call > since && std::ranges::any_of(turn.input, isSame);
    });
}

/// Progress is a call or a result not seen before, so a cycle of calls is caught as well as a single one.
std::optional<Reason> checkRepeats(const Trace& trace, const History& history, CallId since, int most)
{
    if (endsInNewResult(trace, history, since))
        return std::nullopt;
    QSet<Digest> seen;
    QHash<Digest, int> repeats;
    std::optional<Reason> stuck;
    for (const History::Turn& turn : history.turns) {
        for (const History::Item& item : turn.call > since ? turn.reply : History::Items()) {
            const Block& call = trace.blocks[item.original];
            const History::Item* result = call.kind == BlockKind::ToolCall ? turn.resultOf(trace, item) : nullptr;
            if (!result)
                continue;
            const Digest step = digestOf(call.origin.toolName.toUtf8() + canonicalArguments(call.content.bytes()),
                                         trace.blocks[result->original].content.digest().low);
            if (!seen.contains(step)) {
                seen.insert(step);
                repeats.clear();
                stuck.reset();
            } else if (++repeats[step] + 1 >= most) {
                stuck = Reason{Rule::RepeatedCall, {titleOf(call), qint64(repeats[step] + 1)}};
            }
        }
    }
    return stuck;
}

} // namespace

std::optional<Reason> checkProgress(const Journal& journal, AgentId agent, const Setup& setup)
{
    const CallId since = agent == mainAgent ? journal.lastStop() : CallId();
    if (auto stuck = checkRepeats(journal.trace(), journal.history(agent), since, setup.limits.maxRepeats))
        return stuck;
    const int most = agent == mainAgent ? setup.limits.maxTurns : setup.strategy.subagent.maxTurns;
    if (std::ranges::count_if(journal.callsOf(agent), [&](CallId call) { return call > since; }) >= most)
        return Reason{Rule::TurnLimit, {qint64(most)}};
    return std::nullopt;
}

Usage worstCase(const Snapshot& ahead)
{
    const CallId next = ahead.trace.calls.lastId();
    const CallFigures& figures = ahead.figures[next];
    const Tokens input = figures.windowBasis == Basis::Estimated ? figures.window * 6 / 5 : figures.window;
    return {.cacheWrite = input,
            .cacheWriteLong = figures.simulated.writeLong > 0 ? input : 0,
            .output = ahead.trace.calls[next].maxOutputTokens};
}

Reserved reservedFor(const Snapshot& ahead)
{
    const CallId next = ahead.trace.calls.lastId();
    Reserved reserved{ahead.figures[next].window};
    if (ahead.trace.calls[next].billed) {
        const Usage worst = worstCase(ahead);
        const std::optional<Dollars> cost = ahead.profileOf(next).costOf(worst);
        reserved.cost = cost.value_or(0);
        reserved.unpricedTokens = cost ? 0 : worst.input() + worst.output;
    }
    return reserved;
}

std::optional<Reason> checkBudgets(const Snapshot& ahead, const Limits& limits, const Reserved& inFlight)
{
    const Call& call = ahead.trace.calls[ahead.trace.calls.lastId()];
    const Reserved next = reservedFor(ahead);
    if (limits.tokenBudget) {
        const Tokens processed =
            totalsOf(ahead, ahead.trace.callsOf(call.branch)).processed() + inFlight.input + next.input;
        if (processed > *limits.tokenBudget)
            return Reason{Rule::TokenBudget, {processed, *limits.tokenBudget}};
    }
    if (!call.billed)
        return std::nullopt;
    const Spending spent = spendingOf(ahead);
    if (next.unpricedTokens > 0) {
        const Tokens tokens = spent.unpricedTokens + inFlight.unpricedTokens + next.unpricedTokens;
        if (tokens > limits.maxUnpricedTokens)
            return Reason{Rule::TokenCap, {tokens, limits.maxUnpricedTokens}};
    } else if (const Dollars before = spent.cost + inFlight.cost; before + next.cost > limits.maxCost) {
        return Reason{Rule::CostCap, {formatCost(before), formatCost(next.cost), formatCost(limits.maxCost)}};
    }
    return std::nullopt;
}

std::optional<Reason> checkSubagentBudget(const Snapshot& ahead, const SubagentRule& rule)
{
    const CallId next = ahead.trace.calls.lastId();
    const Call& call = ahead.trace.calls[next];
    if (call.agent == mainAgent)
        return std::nullopt;
    std::vector<CallId> own = ahead.trace.callsOf(call.branch);
    std::erase_if(own, [&](CallId id) { return ahead.trace.calls[id].agent != call.agent; });
    const Tokens processed = totalsOf(ahead, own).processed() + ahead.figures[next].window;
    if (processed > rule.tokenBudget)
        return Reason{Rule::SubagentBudget, {processed, rule.tokenBudget}};
    return std::nullopt;
}

std::optional<Reason> checkBreakpoints(const Snapshot& ahead, const Breakpoints& breakpoints)
{
    const CallFigures& next = ahead.figures[ahead.trace.calls.lastId()];
    if (breakpoints.cacheBreak && next.cacheBreak)
        return Reason{Rule::BeforeCacheBreak, {next.cacheBreak->lost}};
    // Only on passing the size, or every later call would pause too.
    const Tokens before = next.predecessor ? ahead.figures[next.predecessor].window : 0;
    if (breakpoints.windowAbove && next.window > *breakpoints.windowAbove && before <= *breakpoints.windowAbove)
        return Reason{Rule::BeforeWindowSize, {next.window, *breakpoints.windowAbove}};
    return std::nullopt;
}

} // namespace workset
