#pragma once

#include "core/analysis/divergence.h"

namespace workset {

/// Whether and why `call` lost cached tokens. Its other figures, in `figures`, and all its predecessor's must be known.
std::optional<CacheBreak> findCacheBreak(const Snapshot& snapshot, CallId call, const CallFigures& figures);

/// The call's break, or else a miss that no loss shows: in a recording, why nothing was cached in the first place, or
/// what a server that is silent about its cache cannot have read. Where no tokens were at stake, `lost` is zero.
std::optional<CacheBreak> explainMiss(const Snapshot& snapshot, CallId call);

/// A time, an id or the like in the tools or system prompt that has lost nothing yet, because too little was cached.
bool isLatent(const CacheBreak& miss);
/// Whether the tools and system prompts of two requests are versions of one prompt, and not two different ones.
bool areVersionsOfOnePrompt(const Trace& trace, std::span<const Slot> one, std::span<const Slot> other);

/// Whether the call was sent before its predecessor began to answer, so that neither could read the other's entry.
bool overlapsPredecessor(const Call& earlier, const Call& call);
/// Whether a reported miss may be expiry after all, because a time is missing, or after a long pause the lifetime.
bool mayHaveExpired(const Snapshot& snapshot, CallId call, const CacheBreak& miss);
bool hasUnloggedBlocks(const Trace& trace, CallId call);

/// What broke the cache, such as "History edited: a result became a pointer". The call must have a break.
QString describeBreak(const Snapshot& snapshot, CallId call);
QString describeBreak(const Snapshot& snapshot, CallId call, const CacheBreak& miss);
/// Where the change lies and what else may be the cause, in whole sentences. May be empty.
QString detailsOfBreak(const Snapshot& snapshot, CallId call, const CacheBreak& miss);
QString remedyForBreak(const CacheBreak& miss);

} // namespace workset
