#include "core/lab/replay/offload_replay.h"

#include "core/context/block_text.h"
#include "core/context/pressure.h"
#include "core/context/stand_ins.h"
#include "core/tools/tool.h"

#include <ranges>

namespace workset {
namespace {

bool isByOffloadStage(Rule rule)
{
    return rule == Rule::OverBudget || rule == Rule::OverAge || rule == Rule::Masked || rule == Rule::LargeOnArrival;
}

bool isByCardsStage(Rule rule)
{
    return rule == Rule::Carded || rule == Rule::CardedByExtraction;
}

/// The result that a pointer, cards or a truncated text stand for; any other block itself.
BlockId resultBehind(const Trace& trace, BlockId id)
{
    const Block& block = trace.blocks[id];
    const Rule rule = block.why.rule;
    const bool standsIn = isByOffloadStage(rule) || isByCardsStage(rule) || rule == Rule::OverWindow ||
                          rule == Rule::Truncated || rule == Rule::UserOffloaded;
    return standsIn && block.origin.material ? trace.materials[block.origin.material].block : id;
}

/// A run under a small budget keeps only the lowered `minTokens`, which must not outlast that budget.
void undoLowering(Strategy& strategy)
{
    OffloadRule& rule = *strategy.pressure.offload;
    if (rule.minTokens != rule.budget / 5 || !presetNames().contains(strategy.name))
        return;
    if (const Result<Strategy> preset = loadStrategy(strategy.name, toolNames()); preset && preset->pressure.offload)
        rule.minTokens = preset->pressure.offload->minTokens;
}

} // namespace

OffloadReplay::OffloadReplay(DraftTrace& draft, std::optional<Tokens> budget)
    : m_draft(draft), m_budget(budget), m_judged(draft.original().trace)
{
    for (BlockId id{0}; m_judged.blocks.contains(id); ++id.value) {
        const Block& block = m_judged.blocks[id];
        if (isByOffloadStage(block.why.rule))
            m_originalPointers.emplace(resultBehind(m_judged, id), id);
        else if (m_judged.source != TraceSource::Run && block.kind == BlockKind::Result && !block.answersToolCall())
            m_judged.blocks.edit(id).origin.toolCallId = QString::number(id.value);
    }
}

std::vector<BlockId> OffloadReplay::apply(CallId id, const Profile& profile, const Meter& meter, Call& call,
                                          DraftWindow& window)
{
    const Strategy& strategy = strategyIn(call.strategy);
    if (m_budget && call.strategy)
        call.strategy = m_draft.recorder().intern(documentOf(strategy));
    State state = stateBefore(id);
    // The loop offloads before it asks for a summary, and after it has its cards.
    const bool isPlanned = call.role != CallRole::Side || (call.history && call.purpose == CallPurpose::Compaction);
    const bool couldSave =
        std::ranges::none_of(call.decisions, [](auto& one) { return one.why.rule == Rule::NotSaved; });
    if (strategy.pressure.offload && isPlanned && couldSave) {
        decide(id, profile.window ? strategy.scaledTo(profile.inputRoom()) : strategy, profile, meter,
               historyOf(id, window), state);
    }

    std::vector<BlockId> hidden;
    for (DraftWindow::Place& place : window.places) {
        const BlockId sent = place.slot.block;
        const BlockId result = resultBehind(m_judged, sent);
        const Block& block = m_judged.blocks[sent];
        const BlockId shown = state.pointers.value(result, isByOffloadStage(block.why.rule) ? result : sent);
        if (sent == result && place.slot.role == Role::User && m_budget && call.history)
            m_sizes.insert(result, place.tokens);
        if (shown == sent)
            continue;
        if (block.kind != BlockKind::Pointer)
            hidden.push_back(sent);
        place.slot.block = shown;
        place.tokens = m_sizes.contains(shown) ? m_sizes[shown] : meter.of(m_draft.trace().blocks[shown]);
    }
    if (call.role != CallRole::Side) {
        std::erase_if(call.decisions, [](const Decision& one) { return isByOffloadStage(one.why.rule); });
        call.decisions.insert(call.decisions.begin(), state.decisions.begin(), state.decisions.end());
        if (call.status == CallStatus::Ok)
            state.decisions.clear();
    }
    m_states.append(std::move(state));
    return hidden;
}

const Strategy& OffloadReplay::strategyIn(DocumentId document)
{
    const auto [known, isNew] = m_strategies.try_emplace(document);
    Strategy& strategy = known->second;
    if (!isNew)
        return strategy;
    if (const Result<Strategy> kept = document ? strategyOf(m_judged.documents[document], toolNames()) : Error())
        strategy = *kept;
    if (m_budget) {
        if (strategy.pressure.offload)
            undoLowering(strategy);
        else
            strategy.pressure.offload.emplace();
        strategy = strategy.adjusted(m_budget, false);
    }
    return strategy;
}

OffloadReplay::State OffloadReplay::stateBefore(CallId id) const
{
    const Call& call = m_judged.calls[id];
    if (!call.history)
        return call.parent ? m_states[call.parent] : State();
    // What left for a call that failed, or for a side call, stays out.
    for (const std::vector<CallId> calls = m_judged.callsOf(call.branch);
         const CallId earlier : calls | std::views::reverse) {
        if (earlier < id && m_judged.calls[earlier].agent == call.agent)
            return m_states[earlier];
    }
    return {};
}

History OffloadReplay::historyOf(CallId id, const DraftWindow& window) const
{
    if (const EntryId due = m_judged.calls[id].history)
        return History::at(m_judged, due);
    History history;
    Role before = Role::System;
    for (const DraftWindow::Place& place : window.places) {
        const BlockId block = resultBehind(m_judged, place.slot.block);
        const BlockKind kind = m_judged.blocks[block].kind;
        if (place.slot.role == Role::Assistant && before != Role::Assistant)
            history.turns.emplace_back();
        if (kind == BlockKind::Result || kind == BlockKind::Summary || kind == BlockKind::User)
            history.turns.back().input.push_back({block, block});
        before = place.slot.role;
    }
    return history;
}

void OffloadReplay::decide(CallId id, const Strategy& strategy, const Profile& profile, const Meter& meter,
                           History history, State& state)
{
    const Call& call = m_judged.calls[id];
    QSet<BlockId> carded;
    for (const Decision& decision : call.decisions) {
        if (isByCardsStage(decision.why.rule))
            carded.insert(decision.block);
    }
    std::vector<PlannedBlock> whole;
    for (History::Turn& turn : history.turns) {
        for (const History::Item& item : turn.reply) {
            const History::Item* result = item.removed ? turn.resultOf(m_judged, item) : nullptr;
            if (result)
                turn.input[size_t(result - turn.input.data())].removed = true;
        }
        for (History::Item& item : turn.input) {
            if (isByOffloadStage(m_judged.blocks[item.shown].why.rule))
                item.shown = item.original;
            if (item.pinned)
                state.pointers.remove(item.original);
            if (item.isSent() && !state.pointers.contains(item.original) && !carded.contains(item.original))
                whole.push_back({item.shown});
        }
    }

    const Strategy offloadAlone{.pressure = {.offload = strategy.pressure.offload}};
    const std::vector<ToolDefinition> noTools;
    const WorkspaceSnapshot noFiles;
    const AssemblyInput input{m_judged, history, offloadAlone, profile, meter, noTools, noFiles};
    for (std::optional<Needs> needs; (needs = needsOfStrategy(input, whole, 0)) && !needs->offloads.empty();) {
        for (const Needs::Offload& offload : needs->offloads) {
            const BlockId pointer = pointerFor(offload, call.agent, strategy, history, meter);
            state.pointers.insert(offload.block, pointer);
            state.decisions.push_back({offload.why, offload.block, pointer});
        }
        std::erase_if(whole,
                      [&](const PlannedBlock& one) { return state.pointers.contains(std::get<BlockId>(one.block)); });
    }
}

BlockId OffloadReplay::pointerFor(const Needs::Offload& offload, AgentId agent, const Strategy& strategy,
                                  const History& history, const Meter& meter)
{
    // The same decision gives the same pointer, which tells how its source stood at the time.
    for (auto [made, end] = m_originalPointers.equal_range(offload.block); made != end; ++made) {
        if (m_judged.blocks[made->second].why == offload.why)
            return m_originalPointers.extract(made).mapped();
    }
    const MaterialId material = m_draft.recorder().materialFor(offload.block, agent);
    Trace atTheTime = m_draft.trace();
    atTheTime.materials.edit(material).status = MaterialStatus::Unchecked;
    const Block& result = atTheTime.blocks[offload.block];
    const Tokens tokens = meter.of(result);
    const Tokens characters = offload.why.rule == Rule::Masked ? 0 : strategy.pressure.offload->describeCharacters;
    const QString about = characters > 0
                              ? gistOf(result, jobWithGoal(m_judged, history).goal, std::min(characters, tokens / 3))
                              : QString();
    Block pointer = pointerTo(atTheTime, material, tokens, offload.why, about);
    if (!strategy.tools.offered.contains("restore"))
        pointer.content = withoutWayBack(pointer.content);
    return m_draft.recorder().add(std::move(pointer));
}

} // namespace workset
