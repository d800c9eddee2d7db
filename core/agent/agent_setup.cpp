#include "core/agent/agent_setup.h"

#include "core/base/tr.h"
#include "core/base/user_files.h"
#include "core/context/system_prompt.h"
#include "core/tools/tool.h"

namespace workset {
namespace {

Result<Seat> seatNamed(const QString& model, const Seat& chosen)
{
    if (model.isEmpty() || model == chosen.name)
        return chosen;
    Result<Seat> seat = chosen.neighbour ? chosen.neighbour(model) : Error{Tr::tr("“%1” is not available.").arg(model)};
    if (!seat)
        return Error{"subagent.model: " + seat.error().message};
    if (!seat->profile.window)
        seat->profile.window = chosen.profile.window;
    if (!seat->endpoint.isEmpty()) {
        seat->billed |= chosen.billed;
        seat->profile.maxOutput = std::min(seat->profile.maxOutput, chosen.profile.maxOutput);
    }
    return seat;
}

Result<Strategy> strategyNamed(const QString& name, const Strategy& chosen)
{
    if (name.isEmpty() || name == chosen.name)
        return chosen;
    if (!presetNames().contains(name))
        return Error{Tr::tr("subagent.strategy: expected one of %1, found “%2”").arg(presetNames().join(", "), name)};
    Result<Strategy> preset = loadStrategy(name, toolNames());
    if (preset)
        preset->subagent = chosen.subagent;
    return preset;
}

QString subagentPrompt(const Agent& agent, Tokens reportTokens)
{
    const QString prompt(agent.isSingleCall ? QLatin1String("single_call") : QLatin1String("explore"));
    return QString::fromUtf8(resource("prompts/" + prompt + ".txt")) + reportPrompt(reportTokens);
}

} // namespace

QString reportPrompt(Tokens reportTokens)
{
    // Reports are dense with paths and code, so a word takes about two tokens.
    return QString::fromUtf8(resource("prompts/report.txt")).arg(reportTokens / 2);
}

int depthOf(const Trace& trace, AgentId agent)
{
    int depth = 0;
    for (; trace.agents[agent].parent; agent = trace.agents[agent].parent)
        ++depth;
    return depth;
}

Result<Setup> setupFor(const Agent& agent, const Setup& setup)
{
    Result<Seat> seat = seatNamed(agent.model, setup.seat);
    Result<Strategy> strategy = seat ? strategyNamed(agent.strategy, setup.strategy) : seat.error();
    if (!strategy)
        return strategy.error();
    Setup own = setup;
    own.seat = *std::move(seat);
    own.strategy = *std::move(strategy);
    return own;
}

Strategy strategyFor(const Trace& trace, AgentId agent, const Setup& setup)
{
    if (agent == mainAgent)
        return setup.strategy.scaledTo(setup.seat.profile.inputRoom());
    const Agent& subagent = trace.agents[agent];
    const Result<Setup> found = setupFor(subagent, setup);
    const Setup& its = found ? *found : setup;
    Strategy own = its.strategy.scaledTo(its.seat.profile.inputRoom());
    if (subagent.isSingleCall)
        own = {.name = own.name, .title = own.title, .subagent = own.subagent};
    own.preload = {};
    // Notes outlast the run, so nothing gets into them that the main agent has not seen.
    own.tools.offered.removeAll(QString("notes"));
    if (depthOf(trace, agent) >= own.subagent.maxDepth)
        own.tools.offered.removeAll(QString("explore"));
    own.systemPrompt = promptFor(subagentPrompt(subagent, own.subagent.reportTokens), own.tools.offered);
    return own;
}

} // namespace workset
