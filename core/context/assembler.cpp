#include "core/context/assembler.h"

#include "core/context/block_text.h"
#include "core/context/frozen_prefix.h"
#include "core/context/preload.h"
#include "core/context/pressure.h"
#include "core/context/system_prompt.h"
#include "core/trace/request_blocks.h"

#include <numeric>

namespace workset {
namespace {

using Plan = std::vector<PlannedBlock>;

Tokens tokensOf(const Plan& plan)
{
    return std::transform_reduce(plan.begin(), plan.end(), Tokens(0), std::plus(), std::mem_fn(&PlannedBlock::tokens));
}

/// Appends a block as a part, in the last message if that has the same role.
void place(const AssemblyInput& input, Plan& plan, std::variant<BlockId, Block> block, Role role)
{
    PlannedBlock planned{std::move(block), role,
                         !plan.empty() && plan.back().role == role ? Opens::Part : Opens::Message};
    const Block& placed = planned.in(input.trace);
    planned.tokens = input.meter.of(placed) + input.meter.framing(placed, planned.opens, false);
    plan.push_back(std::move(planned));
}

Plan toolsAndSystem(const AssemblyInput& input)
{
    Plan plan;
    for (const ToolDefinition& tool : input.tools) {
        const auto edit = input.history.standing.find({BlockKind::Tools, tool.name});
        if (edit == input.history.standing.end() || !edit->second.removed)
            plan.push_back({toolBlock(tool, {Rule::StrategyTool}), Role::System, Opens::Part});
    }
    const Content prompt = Content::text(systemPromptOf(input.strategy));
    plan.push_back({Block{.kind = BlockKind::System, .content = prompt, .why = {Rule::SystemPrompt}}, Role::System});
    if (input.history.system)
        plan.back().block = input.history.system;
    for (PlannedBlock& planned : plan) {
        const Block& block = planned.in(input.trace);
        planned.tokens = input.meter.of(block) + input.meter.framing(block, planned.opens, &planned == plan.data());
    }
    return plan;
}

/// Whatever was removed, every tool call that is sent has its result right after its message.
void placeReply(const AssemblyInput& input, Plan& plan, const History::Turn& turn)
{
    const Trace& trace = input.trace;
    std::vector<BlockId> reply;
    std::vector<std::variant<BlockId, Block>> results;
    bool calledTools = false;
    bool hasText = false;
    bool hasPinnedText = false;
    for (const History::Item& item : turn.reply) {
        const Block& block = trace.blocks[item.shown];
        calledTools |= block.kind == BlockKind::ToolCall;
        if (!item.isSent())
            continue;
        hasText |= block.kind == BlockKind::Assistant;
        hasPinnedText |= block.kind == BlockKind::Assistant && item.pinned;
        if (block.kind == BlockKind::ToolCall) {
            if (const History::Item* result = turn.resultOf(trace, item))
                results.emplace_back(result->shown);
            else if (&turn == &input.history.turns.back())
                results.emplace_back(pendingResult(block));
            else
                continue;
        }
        reply.push_back(item.shown);
    }
    // Text that only announced tool calls goes with them.
    if (hasPinnedText || (calledTools ? !results.empty() : hasText)) {
        for (const BlockId block : reply)
            place(input, plan, block, Role::Assistant);
    }
    for (auto& result : results)
        place(input, plan, std::move(result), Role::User);
}

/// The turn after whose results the summary or index goes. A provider reads nothing before its own compaction.
const History::Turn* turnWithFold(const AssemblyInput& input)
{
    const QList<History::Turn>& turns = input.history.turns;
    const qsizetype open = input.history.firstOpenTurn();
    if (!input.history.fold())
        return nullptr;
    return &turns[open < turns.size() && turns[open].isCompactedByProvider(input.trace) ? open : open - 1];
}

/// The history as messages.
Plan conversation(const AssemblyInput& input)
{
    const History::Turn* withFold = turnWithFold(input);
    constexpr size_t usualBlocksInTurn = 3;
    Plan plan;
    plan.reserve(size_t(input.history.turns.size() - input.history.firstOpenTurn() + 2) * usualBlocksInTurn);
    for (const History::Turn& turn : input.history.turns) {
        if (std::ranges::any_of(turn.reply, &History::Item::isSent))
            placeReply(input, plan, turn);
        if (&turn == withFold)
            place(input, plan, input.history.fold()->item.shown, Role::User);
        // Stored notes go ahead of the task, as everything preloaded does.
        for (const bool wantsNotes : {true, false}) {
            for (const History::Item& item : turn.input) {
                if (!item.isSent())
                    continue;
                const Block& block = input.trace.blocks[item.original];
                if (!block.answersToolCall() && (block.why.rule == Rule::StoredNotes) == wantsNotes)
                    place(input, plan, item.shown, Role::User);
            }
        }
    }
    return plan;
}

/// The files for `free` tokens. Any change among them breaks the cache, so when not all fit the choice is made to last.
Preloaded chooseFiles(const AssemblyInput& input, Tokens free, Tokens history)
{
    Preloaded all = preloadFiles(input, free);
    if (all.didNotFit.isEmpty() || !all.needed.empty())
        return all;
    // The history is given room in tenths of the window, so that it can grow for some calls.
    const Tokens step = std::max<Tokens>(1, input.profile.inputRoom() / 10);
    const Tokens reserved = (history + step * 3 / 2) / step * step;
    const Tokens room = std::max<Tokens>(0, free + history - reserved);
    // Estimates drift with each report, which would otherwise swap the last few files on every call.
    if (std::optional<Preloaded> same = preloadAsBefore(input, free - step / 4)) {
        same->room = std::max(room, tokensOf(same->blocks) - keptPreloadTokens(input));
        return *std::move(same);
    }
    return preloadFiles(input, room);
}

/// Names the files that stayed out, to the user as decisions and, if `free` allows, to the model in a note.
void nameLeftOut(const AssemblyInput& input, Tokens free, const Preloaded& instructions, Preloaded& files,
                 std::vector<Decision>& decisions)
{
    QStringList leftOut;
    const auto decide = [&](Reason why, const QStringList& paths) {
        leftOut += paths;
        if (!paths.isEmpty())
            decisions.push_back({.why = std::move(why), .detail = Content::text(paths.join(u'\n') + u'\n')});
    };
    for (const Preloaded* stage : {&instructions, &std::as_const(files)}) {
        decide({Rule::DidNotFit, {qint64(stage->didNotFit.size()), qint64(input.workspace.files.size()), stage->room}},
               stage->didNotFit);
    }
    const QStringList unreadable = instructions.unreadable + files.unreadable;
    decide({Rule::Unreadable, {qint64(unreadable.size())}}, unreadable);
    if (leftOut.isEmpty())
        return;
    const Block note = leftOutNote(leftOut, input.strategy.tools.offered);
    const Tokens tokens = input.meter.of(note);
    if (tokensOf(files.blocks) - keptPreloadTokens(input) + tokens <= free)
        files.blocks.push_back({.block = note, .tokens = tokens});
}

std::vector<Decision> decisionsFromHistory(const AssemblyInput& input)
{
    std::vector<Decision> decisions;
    for (const History::Item& item : input.history.turns.back().reply) {
        if (item.isSent() && isProviderCompaction(input.trace.blocks[item.original]))
            decisions.push_back({{Rule::ProviderCompacted}, item.original});
    }
    for (const EntryId id : input.history.recentChanges) {
        const Entry& entry = input.trace.history[id];
        const BlockId block = entry.kind == EntryKind::Undo ? input.trace.history[entry.undone].block : entry.block;
        decisions.push_back({entry.why, block, entry.replacement});
    }
    return decisions;
}

} // namespace

std::variant<Assembly, Needs, Reason> assemble(const AssemblyInput& input)
{
    const Tokens room = input.profile.inputRoom();
    const Plan head = toolsAndSystem(input);
    Plan history = conversation(input);

    // Instructions outrank old results, but not the task, and they must leave room to work in.
    const Tokens firstMessage = history.empty() ? input.meter.framing({}, Opens::Message, false) : 0;
    Tokens unmovable = tokensOf(head) + firstMessage + keptPreloadTokens(input);
    Tokens asked = 0;
    for (const PlannedBlock& planned : history)
        asked += planned.in(input.trace).kind == BlockKind::User ? planned.tokens : 0;
    Preloaded instructions = preloadInstructions(input, std::min(room / 2, room - unmovable - asked));
    if (!instructions.needed.empty())
        return Needs{.files = std::move(instructions.needed)};
    unmovable += tokensOf(instructions.blocks);

    const Tokens required = unmovable + tokensOf(history);
    if (auto needs = input.canSave ? needsOfStrategy(input, history, required) : std::nullopt)
        return *std::move(needs);
    if (required > room) {
        if (auto needs = input.canSave ? needsOfWindow(input, history, required) : std::nullopt)
            return *std::move(needs);
        return Reason{Rule::WindowTooSmall,
                      {required, input.profile.window.value_or(0), input.profile.outputReserve()}};
    }

    Preloaded files = chooseFiles(input, room - required, tokensOf(history));
    if (!files.needed.empty())
        return Needs{.files = std::move(files.needed)};
    Assembly assembly{.window = head, .decisions = decisionsFromHistory(input)};
    std::ranges::copy(input.supplies.decisions, std::back_inserter(assembly.decisions));
    nameLeftOut(input, room - required, instructions, files, assembly.decisions);

    Plan& window = assembly.window;
    window.reserve(head.size() + instructions.blocks.size() + files.blocks.size() + history.size());
    const auto mark = [&](MarkPlace place, qsizetype end) {
        if (end > 0 && std::ranges::count(input.strategy.cache.marks, place) > 0 &&
            (assembly.marks.empty() || assembly.marks.back().slot < end - 1))
            assembly.marks.push_back({qint32(end - 1), {input.strategy.cache.ttlSeconds}});
    };
    mark(MarkPlace::Tools, std::ssize(window) - 1);
    mark(MarkPlace::System, std::ssize(window));
    // Each preload is one part, however many files it has, and they open the task's message.
    for (const auto& [preloaded, place] :
         {std::pair(&instructions, MarkPlace::Instructions), std::pair(&files, MarkPlace::Preload)}) {
        for (PlannedBlock& planned : preloaded->blocks) {
            planned.opens = window.size() == head.size()           ? Opens::Message
                            : &planned == preloaded->blocks.data() ? Opens::Part
                                                                   : Opens::Span;
            window.push_back(std::move(planned));
        }
        if (!preloaded->blocks.empty())
            mark(place, std::ssize(window));
    }
    if (!history.empty() && window.size() > head.size())
        history.front().opens = Opens::Part;
    std::ranges::move(history, std::back_inserter(window));
    mark(MarkPlace::Last, std::ssize(window));
    if (input.strategy.cache.frozen)
        holdPrefix(input, assembly);
    return assembly;
}

} // namespace workset
