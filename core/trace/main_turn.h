#pragma once

#include "core/trace/trace.h"

#include <span>

namespace workset {

/// The main agent's latest turn among `calls`. Subagents and side calls have a prompt, and may have a strategy and a
/// model, of their own.
inline CallId lastMainTurn(const Trace& trace, std::span<const CallId> calls)
{
    const auto isMain = [&](CallId call) { return trace.calls[call].role == CallRole::Main; };
    const auto last = std::find_if(calls.rbegin(), calls.rend(), isMain);
    return last == calls.rend() ? CallId() : *last;
}

} // namespace workset
