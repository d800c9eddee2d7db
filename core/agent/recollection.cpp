#include "core/agent/recollection.h"

namespace workset {
namespace {

std::optional<Rule> notesDue(const Trace& trace, const History& history, const Strategy::Notes& rule)
{
    const auto holdsNotes = [&](const History::Turn& turn) {
        return std::ranges::any_of(turn.input, [&](const History::Item& item) {
            const Block& block = trace.blocks[item.original];
            return !item.folded && (block.why.rule == Rule::StoredNotes || isProgressCopy(block));
        });
    };
    if (holdsNotes(history.turns.back()) || !history.pendingToolCalls(trace).empty())
        return std::nullopt;
    const size_t calls = history.turns.size() - 1;
    if (calls == 0)
        return rule.atStart ? std::optional(Rule::StoredNotes) : std::nullopt;
    if (rule.afterCompaction && history.followsCompaction(trace))
        return Rule::ProgressBroughtBack;
    if (rule.reciteEvery && calls % size_t(*rule.reciteEvery) == 0)
        return Rule::Recited;
    return std::nullopt;
}

} // namespace

Result<> recollect(Journal& journal, const Strategy::Notes& rule, const NoteStore& store, const Workspace& workspace,
                   Tokens room)
{
    constexpr Tokens mostBytes = 6000;
    const std::optional<Rule> why = notesDue(journal.trace(), journal.history(mainAgent), rule);
    if (!why)
        return {};
    const bool wantsAll = why == Rule::StoredNotes;
    // At about four bytes a token, notes take at most an eighth of the room.
    const Result<RecalledNotes> notes = recallNotes(
        store, workspace, wantsAll ? NotesScope::All : NotesScope::ProgressOnly, std::min(mostBytes, room / 2));
    if (!notes)
        return notes.error();
    if (!notes->text.isEmpty()) {
        journal.append(mainAgent, Block{.kind = BlockKind::Preload,
                                        .content = Content::text(notes->text),
                                        .origin = {.label = wantsAll ? QString("notes") : QString("notes: progress")},
                                        .why = {*why}});
    }
    return {};
}

} // namespace workset
