#include "core/agent/planner.h"

#include "core/context/block_text.h"
#include "core/tokens/tokenizer.h"
#include "core/tools/tool.h"

#include <QDateTime>
#include <QtConcurrentMap>

namespace workset {
namespace {

/// Offline calls follow each other on a clock of their own, so that runs repeat exactly and pausing expires nothing.
Millis simulatedStart(const Trace& trace)
{
    constexpr Millis epoch = 1'767'258'000'000;
    constexpr Millis toolTime = 500;
    return trace.calls.empty() ? epoch : trace.calls[trace.calls.lastId()].times.ended.value_or(epoch) + toolTime;
}

} // namespace

Planner::Planner(Workspace workspace)
    : m_workspace(std::move(workspace)),
      m_listing{m_workspace.source(), m_workspace.filter().include, m_workspace.filter().exclude, m_workspace.files()},
      m_snapshot{m_workspace.files()}
{}

std::variant<PlannedCall, Reason> Planner::plan(Journal& journal, AgentId agent, const Setup& setup,
                                                const std::stop_token& stop, Planning)
{
    const Seat& seat = setup.seat;
    const Strategy strategy = strategyFor(journal.trace(), agent, setup);
    const Meter meter = journal.meterFor(seat.name, seat.profile);
    const EntryId due = journal.head(agent);
    std::vector<ToolDefinition> tools;
    for (const QString& name : strategy.tools.offered)
        tools.push_back(toolDefinition(name, strategy.tools.limits));

    std::variant<Assembly, Needs, Reason> outcome;
    for (;;) {
        if (stop.stop_requested())
            return Reason{Rule::Stopped};
        outcome = assemble({journal.trace(), journal.history(agent), strategy, seat.profile, meter, tools, m_snapshot});
        const auto* needs = std::get_if<Needs>(&outcome);
        if (!needs)
            break;
        for (const auto& [block, tokens, why] : needs->offloads)
            journal.offload(agent, block, tokens, why);
        read(needs->files, seat.profile.tokens.vocabulary, stop);
    }
    if (const auto* refusal = std::get_if<Reason>(&outcome))
        return *refusal;

    auto& assembly = std::get<Assembly>(outcome);
    Recorder& recorder = journal.recorder();
    const std::vector<CallId> earlier = journal.callsOf(agent);
    const bool isOffline = seat.endpoint.isEmpty();
    PlannedCall planned{Call{
        .parent = earlier.empty() ? journal.trace().agents[agent].spawnedIn : earlier.back(),
        .branch = journal.branch(),
        .agent = agent,
        .role = agent == mainAgent ? CallRole::Main : CallRole::Subagent,
        .model = seat.name,
        .endpoint = seat.endpoint,
        .billed = seat.billed,
        .cacheScope = isOffline ? seat.profile.name : seat.endpoint + u' ' + seat.name,
        .profile = recorder.intern(documentOf(seat.profile)),
        .strategy = recorder.intern(documentOf(setup.strategy)),
        .listing = recordListing(journal),
        .history = due,
        .marks = std::move(assembly.marks),
        .parameters = seat.parameters,
        .maxOutputTokens = seat.profile.outputReserve(),
        .decisions = std::move(assembly.decisions),
        .times = {.started = isOffline ? simulatedStart(journal.trace()) : QDateTime::currentMSecsSinceEpoch(),
                  .simulated = isOffline},
    }};
    for (PlannedBlock& block : assembly.window) {
        const auto* id = std::get_if<BlockId>(&block.block);
        planned.window.push_back(
            {id ? *id : recorder.intern(std::get<Block>(std::move(block.block))), block.role, block.opens});
    }
    return planned;
}

void Planner::read(const std::vector<History::StandingKey>& files, Vocabulary vocabulary, const std::stop_token& stop)
{
    const auto readAndCount = [&](const History::StandingKey& file) -> std::optional<Block> {
        const Result<QByteArray> text = stop.stop_requested() ? Error() : m_workspace.text(file.second);
        if (!text)
            return std::nullopt;
        Block block = fileBlock(file.first, file.second, *text);
        countTokens(block.content, vocabulary);
        return block;
    };
    auto blocks = QtConcurrent::blockingMapped<QList<std::optional<Block>>>(files, readAndCount);
    for (size_t i = 0; i < files.size() && !stop.stop_requested(); ++i)
        m_snapshot.read.emplace(files[i], std::move(blocks[qsizetype(i)]));
}

} // namespace workset
