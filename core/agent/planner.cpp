#include "core/agent/planner.h"

#include "core/agent/materials.h"
#include "core/agent/recollection.h"
#include "core/agent/relief.h"
#include "core/agent/schedule.h"
#include "core/base/own_pool.h"
#include "core/context/block_text.h"
#include "core/tokens/tokenizer.h"
#include "core/tools/tool.h"
#include "core/wire/context_management.h"
#include "core/workspace/demos.h"

#include <QDateTime>
#include <QtConcurrentMap>

namespace workset {
namespace {

/// Offline calls follow each other on a clock of their own, so that runs repeat exactly and pausing expires nothing.
Millis simulatedStart(const Trace& trace)
{
    constexpr Millis epoch = 1'767'258'000'000;
    return trace.calls.empty() ? epoch
                               : trace.calls[trace.calls.lastId()].times.ended.value_or(epoch) + simulatedToolTime;
}

Millis startOf(const Trace& trace, const Seat& seat)
{
    return seat.endpoint.isEmpty() ? simulatedStart(trace) : QDateTime::currentMSecsSinceEpoch();
}

/// A supplied tool takes the place of the strategy's of the same name.
std::vector<ToolDefinition> toolsOf(const Strategy& strategy, const Supplies& supplies)
{
    std::vector<ToolDefinition> tools;
    for (const QString& name : strategy.tools.offered)
        tools.push_back(toolDefinition(name, strategy.tools.limits));
    for (const ToolDefinition& supplied : supplies.tools) {
        const qsizetype own = strategy.tools.offered.indexOf(supplied.name);
        (own < 0 ? tools.emplace_back() : tools[size_t(own)]) = supplied;
    }
    return tools;
}

/// The workspace as it now is, if the strategy refreshes its file list and a file has come or gone.
std::optional<Workspace> listedAgain(const Workspace& workspace, const Strategy& strategy, const std::stop_token& stop)
{
    const std::optional<ListingRule>& rule = strategy.preload.listing;
    if (!rule || rule->refresh == SupplyRefresh::Once || isDemoSource(workspace.source()))
        return std::nullopt;
    const Result<Workspace> now = Workspace::open(workspace.source(), workspace.filter(), stop);
    if (!now || std::ranges::equal(now->files(), workspace.files(), {}, &FileEntry::path, &FileEntry::path))
        return std::nullopt;
    return *now;
}

CompressionWriter writerFor(const Seat& seat, Planning planning)
{
    if (planning == Planning::ToPreview)
        return CompressionWriter::Nobody;
    return seat.endpoint.isEmpty() ? CompressionWriter::Extraction : CompressionWriter::Model;
}

/// Only where the seat's API has a way to ask. The agent's first call says so.
void askProvider(const Journal& journal, Call& call, std::vector<Decision>& decisions, const Strategy& strategy,
                 const Seat& seat)
{
    const std::optional<ProviderRule>& rule = strategy.pressure.provider;
    if (!rule || !seat.encode)
        return;
    const Parameter wish = parameterOf({rule->clearResultsAt, rule->keepResults, rule->compactAt});
    if (seat.encode({.parameters = {wish}}) == seat.encode({}))
        return;
    call.parameters.push_back(wish);
    constexpr Tokens never = std::numeric_limits<Tokens>::max();
    if (journal.callsOf(call.agent).empty())
        decisions.push_back(
            {{Rule::ProviderAsked, {std::min(rule->clearResultsAt.value_or(never), rule->compactAt.value_or(never))}}});
}

PlannedCall turnOf(Journal& journal, Call call, Assembly assembly)
{
    const std::vector<CallId> earlier = journal.callsOf(call.agent);
    call.parent = earlier.empty() ? journal.trace().agents[call.agent].spawnedIn : earlier.back();
    call.role = call.agent == mainAgent ? CallRole::Main : CallRole::Subagent;
    call.followsCompaction = journal.history(call.agent).followsCompaction(journal.trace());
    call.marks = std::move(assembly.marks);
    call.decisions = std::move(assembly.decisions);
    PlannedCall planned{std::move(call)};
    planned.window.reserve(assembly.window.size());
    for (PlannedBlock& block : assembly.window) {
        const auto* id = std::get_if<BlockId>(&block.block);
        planned.window.push_back(
            {id ? *id : journal.recorder().intern(std::get<Block>(std::move(block.block))), block.role, block.opens});
    }
    return planned;
}

PlannedCall sideCallOf(Call call, SideRequest side)
{
    call.role = CallRole::Side;
    call.purpose = side.purpose;
    call.opensConversation = true;
    call.decisions = {std::move(side.asked)};
    return {std::move(call), std::move(side.window), std::move(side.offlineReply)};
}

} // namespace

Planner::Planner(Workspace workspace)
    : m_workspace(std::move(workspace)),
      m_listing{m_workspace.source(), m_workspace.filter().include, m_workspace.filter().exclude, m_workspace.files()},
      m_snapshot{m_workspace.files(), {}, m_workspace.links()}
{}

void Planner::refresh(Workspace workspace)
{
    Planner fresh(std::move(workspace));
    fresh.m_save = std::move(m_save);
    fresh.m_facilities.terminal = std::move(m_facilities.terminal);
    fresh.m_facilities.catalogue = std::move(m_facilities.catalogue);
    fresh.m_facilities.index = std::move(m_facilities.index);
    *this = std::move(fresh);
}

std::variant<PlannedCall, Reason> Planner::plan(Journal& journal, AgentId agent, const Setup& setup,
                                                const std::stop_token& stop, Planning planning)
{
    const Seat& seat = setup.seat;
    const Strategy strategy = strategyFor(journal.trace(), agent, setup);
    if (auto changed = planning == Planning::ToSend ? listedAgain(m_workspace, strategy, stop) : std::nullopt)
        refresh(*std::move(changed));
    const Meter meter = journal.meterFor(seat.name, seat.profile);
    const EntryId due = journal.head(agent);
    // What is written from here on may be thrown away, so it must not reach the file. All content is there before.
    const Trace committed = journal.trace();
    const NoteStore notes(setup.notesHome, m_workspace.source());
    Relief relief(journal, agent, strategy, seat.profile, meter, writerFor(seat, planning));
    noticeRereads(journal, agent);
    relief.useSideCall();
    const auto gather = [&] {
        return gatherSupplies({journal, agent, strategy, seat.profile, meter, m_workspace, setup.access, m_facilities,
                               stop, planning, startOf(journal.trace(), seat)});
    };
    Supplies supplies = gather();

    std::optional<bool> isSaved;
    for (;;) {
        if (stop.stop_requested())
            return Reason{Rule::Stopped};
        if (agent == mainAgent) {
            if (const Result<> recalled =
                    recollect(journal, strategy.notes, notes, m_workspace, seat.profile.inputRoom());
                !recalled)
                warnOnce(journal, {Rule::NotesUnreadable, {recalled.error().message}});
        }
        auto outcome = assemble({journal.trace(), journal.history(agent), strategy, seat.profile, meter,
                                 toolsOf(strategy, supplies), m_snapshot, isSaved.value_or(true), supplies});
        const auto unsaved =
            isSaved == false ? std::optional(Reason{Rule::NotSaved, {m_saveFailure->message}}) : std::nullopt;
        if (const auto* refusal = std::get_if<Reason>(&outcome))
            return unsaved.value_or(*refusal);
        if (auto* assembly = std::get_if<Assembly>(&outcome)) {
            if (unsaved) {
                warnOnce(journal, *unsaved);
                assembly->decisions.push_back({*unsaved});
            }
            for (const Decision& decision : assembly->decisions) {
                if (decision.why.rule == Rule::ChangeWaits)
                    warnOnce(journal, decision.why);
            }
            Call call = callFor(journal, agent, setup, seat);
            call.history = due;
            askProvider(journal, call, assembly->decisions, strategy, seat);
            return turnOf(journal, std::move(call), std::move(*assembly));
        }
        const Needs& needs = std::get<Needs>(outcome);
        if (!needs.files.empty()) {
            read(needs.files, seat.profile.tokens.vocabulary, stop);
            continue;
        }
        if (!isSaved)
            isSaved = save(committed, planning);
        if (std::optional<SideRequest> side = *isSaved ? relief.meet(needs) : std::nullopt)
            return sideCallOf(callFor(journal, agent, setup, seat), *std::move(side));
        if (needs.compaction)
            supplies = gather();
    }
}

Call Planner::callFor(Journal& journal, AgentId agent, const Setup& setup, const Seat& seat) const
{
    const bool isOffline = seat.endpoint.isEmpty();
    return {
        .branch = journal.branch(),
        .agent = agent,
        .model = seat.name,
        .endpoint = seat.endpoint,
        .billed = seat.billed,
        .cacheScope = isOffline ? seat.profile.name : seat.endpoint + u' ' + seat.name,
        .profile = journal.recorder().intern(documentOf(seat.profile)),
        .strategy = journal.recorder().intern(documentOf(setup.strategy)),
        .listing = recordListing(journal),
        .history = journal.head(agent),
        .parameters = seat.parameters,
        .maxOutputTokens = seat.profile.outputReserve(),
        .times = {.started = startOf(journal.trace(), seat), .simulated = isOffline},
    };
}

bool Planner::save(const Trace& trace, Planning planning)
{
    if (planning == Planning::ToSend) {
        const Result<> saved = m_save(trace);
        m_saveFailure = saved ? std::nullopt : std::optional(saved.error());
    }
    return !m_saveFailure;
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
    auto blocks = QtConcurrent::blockingMapped<QList<std::optional<Block>>>(ownPool().get(), files, readAndCount);
    for (size_t i = 0; i < files.size() && !stop.stop_requested(); ++i)
        m_snapshot.read.emplace(files[i], std::move(blocks[qsizetype(i)]));
}

} // namespace workset
