#pragma once

#include "core/agent/journal.h"
#include "core/workspace/workspace.h"

// The user's changes to the main agent's window. Each is an entry in the history, and each can be undone.
namespace workset {

/// `Restore` also falls back to the fuller text: from cards or a truncation to the result, which is then pinned, and
/// from a summary or an index to the calls, which then stay until the window is full.
enum class BlockEdit : quint8 { Pin, Unpin, Drop, Offload, Restore };

/// A block to be edited. It carries the block itself, because one that only a preview has shown has no id yet.
struct EditTarget {
    BlockId id;
    Block block;
};

/// The original behind a block in any snapshot of the run, a preview included.
EditTarget editTarget(const Trace& trace, const History& history, BlockId block);

/// Whether the edit makes sense for the block as it now stands.
bool canEdit(const Trace& trace, const History& history, BlockId block, BlockEdit edit);

Result<> editBlock(Journal& journal, const EditTarget& target, BlockEdit edit, const Meter& meter);
/// The user's word on the claim of one card, counted from 0, in a block of evidence cards. The model sees it.
Result<> markClaim(Journal& journal, BlockId cards, int card, bool isChecked);
/// The user's word on a material. It holds on every branch, and is taken back by marking it again.
Result<> markMaterial(Journal& journal, MaterialId material, MaterialStatus status);
/// The whole file where `span.firstLine` is 0. A last line beyond the end means "to the end".
Result<> addFile(Journal& journal, const Workspace& workspace, FileSpan span);
Result<> addText(Journal& journal, const QString& text);
Result<> setSystemPrompt(Journal& journal, const QString& text);
/// Takes back the latest edit that still holds.
Result<> undoEdit(Journal& journal);

} // namespace workset
