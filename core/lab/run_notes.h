#pragma once

#include "core/agent/session.h"

#include <span>

// How stored notes bear on a run. A demo is there to show what each strategy does, so its notes serve only the strategy
// that wrote them. Any other workspace shares its notes among all.
namespace workset {

/// Call before a new run. On a demo, it sets aside what another strategy wrote, which remains as a version. Notes that
/// the user changed last stay.
Result<> claimDemoNotes(Session& session);
/// Call when a run under way may have changed its strategy. If so, a demo's notes are no one strategy's any more.
Result<> releaseDemoNotes(Session& session);

/// Whether the first of these calls was sent the notes of an earlier run.
bool startedFromNotes(const Trace& trace, std::span<const CallId> calls);

} // namespace workset
