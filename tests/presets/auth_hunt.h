#pragma once

#include "core/trace/request_blocks.h"
#include "core/workspace/demos.h"
#include "tests/agent/request_problems.h"
#include "tests/agent/rig.h"

namespace workset::testing {

/// A hunt in demo:auth by the explorer, whose user agrees to any command where there is no sandbox.
inline Session authHunt(const Strategy& strategy)
{
    static const Workspace workspace = must(Workspace::open("demo:auth"));
    Setup setup = offlineSetup("jit");
    setup.strategy = strategy;
    setup.access.ask = [](const auto&, const auto&) { return true; };
    Session session(workspace, setup);
    must(session.say(findDemo("demo:auth")->taskEnglish));
    return session;
}

/// What is wrong once the hunt has run to its end.
inline QString faultsOfHunt(Session& session)
{
    QStringList faults;
    if (const Reason end = session.run().why; end.rule != Rule::Answered)
        faults += describe(end);
    const Snapshot& snapshot = session.journal().snapshot();
    const Trace& trace = snapshot.trace;
    for (const CallId call : trace.callsOf(firstBranch)) {
        // The last request carries the whole history, so it is the one worth encoding for every API.
        const Request request = requestOf(trace, trace.calls[call], trace.windowOf(call));
        faults += call == trace.calls.lastId() ? problemsUnderAnyApi(request) : pairingProblems(request);
    }
    for (const Event& event : trace.events) {
        if (event.why.rule == Rule::SupplyFailed)
            faults += describe(event.why);
    }
    const QString first = reportJson(snapshot, firstBranch, false)["answer"]["files"].at(0).string();
    if (first != "src/middleware/redirect.ts")
        faults += "the answer names " + first;
    return faults.join("; ");
}

} // namespace workset::testing
