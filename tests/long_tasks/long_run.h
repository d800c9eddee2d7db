#pragma once

#include "core/trace/request_blocks.h"
#include "tests/agent/rig.h"

namespace workset::testing {

/// The blocks of a call's request that entered under this rule.
inline std::vector<BlockId> blocksUnder(const Trace& trace, CallId call, Rule why)
{
    std::vector<BlockId> blocks;
    for (const Slot& slot : trace.windowOf(call)) {
        if (trace.blocks[slot.block].why.rule == why)
            blocks.push_back(slot.block);
    }
    return blocks;
}

inline QString textUnder(const Trace& trace, CallId call, Rule why)
{
    QString text;
    for (const BlockId block : blocksUnder(trace, call, why))
        text += QString::fromUtf8(trace.blocks[block].content.bytes());
    return text;
}

inline std::vector<CallId> sideCallsOf(const Trace& trace)
{
    std::vector<CallId> calls = trace.callsOf(trace.latestBranch());
    std::erase_if(calls, [&](CallId call) { return trace.calls[call].role != CallRole::Side; });
    return calls;
}

inline Exchange restoring(const QString& key)
{
    return replying({toolCallPart("restore", R"({"id": ")" + key.toUtf8() + "\"}")});
}

/// A rig whose strategy has only the stages that a test gives it, and whose notes are its own.
struct PressureRig : Rig {
    PressureRig() : Rig("summarise")
    {
        setup().strategy.pressure = {};
        setup().notesHome = notesHome.path();
    }

    Strategy::Pressure& pressure() { return setup().strategy.pressure; }
    /// From now on the queued model writes summaries and cards too.
    void goOnline() { setup().seat.endpoint = "queued"; }
    /// One call of the main agent, after any side calls.
    Progress step(const std::vector<Exchange>& replies)
    {
        model->queue = {replies.begin(), replies.end()};
        return session.step();
    }
    /// So that the next call is due to compact calls 1 and 2.
    void readThreeFiles(CompactForm form)
    {
        play({reading("a.txt"), reading("b.txt"), reading("c.txt")});
        pressure().compact = {form, 0, 1, 300};
    }
    QString lastTextUnder(Rule why) { return textUnder(trace(), lastCall(), why); }
    QString warnings() { return warningsOf(trace(), journal().branch()).join(u'\n'); }

    ScratchFolder notesHome;
};

} // namespace workset::testing
