#include "core/agent/edits.h"

#include "core/agent/materials.h"
#include "core/base/language.h"
#include "core/base/tr.h"
#include "core/compress/cards.h"
#include "core/context/block_text.h"

namespace workset {
namespace {

/// Whether a summary, an index, cards or a truncated text stand for it.
bool isShortened(const Trace& trace, const History& history, BlockId block)
{
    const History::Item* item = history.find(trace, block);
    if (!item || item->shown == item->original)
        return false;
    const Block& shown = trace.blocks[item->shown];
    return shown.kind == BlockKind::Summary || shown.why.rule == Rule::Truncated || shown.why.rule == Rule::Folded;
}

} // namespace

EditTarget editTarget(const Trace& trace, const History& history, BlockId block)
{
    const Block& shown = trace.blocks[block];
    if (shown.origin.material && shown.why.rule != Rule::ReadBack && shown.why.rule != Rule::SubagentReport)
        block = trace.materials[shown.origin.material].block;
    else if (const History::Item* item = history.find(trace, block))
        block = item->original;
    return {block, trace.blocks[block]};
}

bool canEdit(const Trace& trace, const History& history, BlockId block, BlockEdit edit)
{
    const auto [id, original] = editTarget(trace, history, block);
    const History::Item* found = history.find(trace, id);
    if ((!found && !isStanding(original)) || original.why.rule == Rule::LeftOutNote)
        return false;
    const History::Item item = found ? *found : History::Item{id, id};
    if (original.why.rule == Rule::SavedHistory)
        return edit == BlockEdit::Restore;
    if (item.folded)
        return edit == BlockEdit::Restore && original.kind != BlockKind::Reasoning;
    const bool isWhole = !item.removed && item.shown == item.original;
    const bool isDropped = item.removed || trace.blocks[item.shown].why.rule == Rule::UserDropped;
    switch (edit) {
    case BlockEdit::Pin: return isMaterial(original.kind) && isWhole && !item.pinned;
    case BlockEdit::Unpin: return item.pinned;
    case BlockEdit::Offload: return isMaterial(original.kind) && isWhole;
    case BlockEdit::Restore: return !isWhole;
    case BlockEdit::Drop: break;
    }
    // APIs demand reasoning back with the calls that it led to, so it goes only with them.
    using enum BlockKind;
    return !isDropped && original.kind != System && original.kind != User && original.kind != Reasoning;
}

Result<> editBlock(Journal& journal, const EditTarget& target, BlockEdit edit, const Meter& meter)
{
    const Trace& trace = journal.trace();
    const bool isKnown = trace.blocks.contains(target.id) && trace.blocks[target.id] == target.block;
    const BlockId block = isKnown                    ? target.id
                          : isStanding(target.block) ? journal.recorder().intern(target.block)
                                                     : BlockId();
    const History history = journal.history(mainAgent);
    if (!block || !canEdit(trace, history, block, edit))
        return Error{Tr::tr("That edit does not apply to “%1” as the main agent's window now stands.")
                         .arg(titleOf(target.block))};

    // Pointers and labels quote titles.
    const WordingIn english(Language::English);
    const auto record = [&](EntryKind kind, Rule why, BlockId replacement = {}) {
        journal.append(mainAgent, Entry{.kind = kind, .block = block, .replacement = replacement, .why = {why}});
    };
    switch (edit) {
    case BlockEdit::Pin: record(EntryKind::Pin, Rule::UserPinned); break;
    case BlockEdit::Unpin: record(EntryKind::Unpin, Rule::UserUnpinned); break;
    case BlockEdit::Restore:
        record(EntryKind::Reinstate, isShortened(trace, history, block) ? Rule::UserFellBack : Rule::UserRestored);
        break;
    case BlockEdit::Offload:
        keepAsMaterial(journal, mainAgent, block);
        journal.offload(mainAgent, block, meter.of(target.block), {Rule::UserOffloaded});
        break;
    case BlockEdit::Drop:
        if (target.block.answersToolCall())
            record(EntryKind::Replace, Rule::UserDropped, journal.recorder().add(droppedResult(target.block)));
        else
            record(EntryKind::Remove, Rule::UserDropped);
    }
    return {};
}

Result<> markClaim(Journal& journal, BlockId cards, int card, bool isChecked)
{
    const Trace& trace = journal.trace();
    const History history = journal.history(mainAgent);
    const History::Item* item =
        trace.blocks.contains(cards) ? history.find(trace, editTarget(trace, history, cards).id) : nullptr;
    const bool isShown = item && item->isSent() && isShortened(trace, history, item->original) &&
                         (trace.blocks[item->original].why.rule != Rule::SavedHistory || item == &history.fold()->item);
    Block marked = isShown ? trace.blocks[item->shown] : Block();
    const QString text = QString::fromUtf8(marked.content.bytes());
    if (card < 0 || card >= std::ssize(cardsIn(text)))
        return Error{Tr::tr("That card is not in the main agent's window as it now stands.")};
    marked.content = Content::text(withCardChecked(text, card, isChecked));
    journal.append(mainAgent, Entry{.kind = EntryKind::Replace,
                                    .block = item->original,
                                    .replacement = journal.recorder().add(std::move(marked)),
                                    .why = {Rule::UserMarked, {qint64(card) + 1}}});
    return {};
}

Result<> markMaterial(Journal& journal, MaterialId material, MaterialStatus status)
{
    if (!journal.trace().materials.contains(material))
        return Error{Tr::tr("That material is not saved yet. It will be with the next call.")};
    journal.recorder().edit(material).status = status;
    return {};
}

Result<> addFile(Journal& journal, const Workspace& workspace, FileSpan span)
{
    const Result<QByteArray> text = workspace.text(span.path);
    if (!text)
        return text.error();
    const int lines = countLines(*text);
    if (span.firstLine != 0) {
        if (span.firstLine < 1 || span.firstLine > lines || span.lastLine < span.firstLine)
            return Error{Tr::tr("%1 has %Ln line(s), so that range is not in it.", nullptr, lines).arg(span.path)};
        span.lastLine = std::min(span.lastLine, lines);
    }
    journal.append(mainAgent, addedFileBlock(span, *text));
    return {};
}

Result<> addText(Journal& journal, const QString& text)
{
    if (text.trimmed().isEmpty())
        return Error{Tr::tr("There is no text to add.")};
    journal.append(mainAgent, pastedBlock(text));
    return {};
}

Result<> setSystemPrompt(Journal& journal, const QString& text)
{
    if (text.trimmed().isEmpty())
        return Error{Tr::tr("The system prompt cannot be empty.")};
    const Reason why{Rule::UserSystemPrompt};
    const BlockId block =
        journal.recorder().add(Block{.kind = BlockKind::System, .content = Content::text(text), .why = why});
    journal.append(mainAgent, Entry{.kind = EntryKind::SetSystem, .block = block, .why = why});
    return {};
}

Result<> undoEdit(Journal& journal)
{
    const History history = journal.history(mainAgent);
    if (history.undoable.empty())
        return Error{Tr::tr("There is no edit to undo.")};
    journal.append(mainAgent,
                   Entry{.kind = EntryKind::Undo, .undone = history.undoable.back(), .why = {Rule::UserUndid}});
    return {};
}

} // namespace workset
