#pragma once

#include "core/compress/job.h"
#include "core/context/assembler.h"

// What goes into a summary, cards or an index, and the blocks that then stand for the fuller text. The materials
// concerned must exist already.
namespace workset {

/// The key of the block's material; empty if it has none.
QString materialKeyOf(const Trace& trace, BlockId block);

/// The task and the follow-ups.
CompressionJob jobWithGoal(const Trace& trace, const History& history);

/// The turns that a compaction through this call adds to those that have left.
std::span<const History::Turn> turnsToFold(const History& history, CallId through);

/// Those turns as the model last saw them, after what stood for the earlier ones.
Block transcriptOf(const Trace& trace, const History& history, CallId through);
CompressionJob summaryJob(const Trace& trace, const History& history, const Needs::Compaction& need);
/// Names the transcript and lists the latest materials. Evidence cards are carried over, as far as they fit.
QString indexText(const Trace& trace, const History& history, const Needs::Compaction& need, BlockId transcript,
                  const Meter& meter);

/// `earlier` holds the cards in the window, to find conflicts with.
CompressionJob cardsJob(const Trace& trace, const History& history, const Needs::Shortening& need);

/// Shorter text in the place of a material. It shows the lines that it really holds or quotes.
Block standIn(const Trace& trace, MaterialId material, const Content& text, Reason why);

} // namespace workset
