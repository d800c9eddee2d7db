#pragma once

#include "core/analysis/figures.h"

#include <span>
#include <stop_token>

namespace workset {

/// A block's unbroken time in one conversation's window.
struct BlockStay {
    BlockId block;
    /// Calls that continue one another share this number.
    int conversation = 0;
    CallId entered;
    /// The first call without it, if there was one.
    CallId left;
    Tokens tokens = 0;
    int calls = 0;
    /// Of carrying it, at the cached price in the calls that read it from the cache.
    std::optional<Dollars> cost;

    bool isPresentAt(CallId call) const { return entered <= call && (!left || call < left); }
};

/// In the order of entering. Side calls are left out, since they repeat or leave their agent's conversation by design.
/// The time taken follows what changes from call to call.
std::vector<BlockStay> staysOf(const Snapshot& snapshot, std::span<const CallId> calls, const std::stop_token& stop);

} // namespace workset
