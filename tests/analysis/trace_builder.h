#pragma once

#include "core/analysis/analyzer.h"
#include "core/analysis/ledger.h"
#include "core/trace/recorder.h"
#include "tests/support/testing.h"

namespace workset::testing {

/// Text of exactly `count` tokens.
inline Content words(Tokens count, const QByteArray& word = "cat")
{
    return Content::text(QByteArray(' ' + word).repeated(count));
}

/// Exact counts with no framing and round prices, so that figures can be worked out by hand.
inline Profile plainProfile()
{
    return {.name = "plain",
            .window = 100'000,
            .tokens = {.exact = true, .perRequest = 0, .perMessage = 0, .toolsPreamble = 0},
            .cache = {.rule = CacheRule::Anthropic, .minimum = 100, .ttlSeconds = 300},
            .price = Prices{.input = 10, .output = 100, .cacheRead = 1, .cacheWrite = 20}};
}

/// Writes small traces by hand.
struct TraceBuilder {
    BlockId block(BlockKind kind, const Content& content, Origin origin = {})
    {
        return recorder.add(Block{kind, content, std::move(origin)});
    }
    BlockId block(BlockKind kind, Tokens tokens, Origin origin = {})
    {
        return block(kind, words(tokens), std::move(origin));
    }

    /// One message a block. Unless `call` says otherwise it follows the last call, with a mark on its last block.
    CallId call(const std::vector<BlockId>& blocks, Call call = {})
    {
        std::vector<Slot> window;
        for (const BlockId id : blocks) {
            const BlockKind kind = trace().blocks[id].kind;
            window.push_back({id, kind == BlockKind::Tools || kind == BlockKind::System ? Role::System : Role::User});
        }
        if (!call.parent)
            call.parent = trace().calls.lastId();
        if (call.marks.empty() && marksLast)
            call.marks = {{qint32(blocks.size()) - 1}};
        call.profile = recorder.intern(documentOf(profile));
        return recorder.add(std::move(call), window);
    }

    const Trace& trace() const { return recorder.trace(); }
    Snapshot snapshot() const { return must(analyse(trace())); }
    CallFigures lastFigures() const { return snapshot().figures[trace().calls.lastId()]; }
    Totals totals(BranchId branch = firstBranch) const { return totalsOf(snapshot(), trace().callsOf(branch)); }

    Recorder recorder;
    Profile profile = plainProfile();
    bool marksLast = true;
};

} // namespace workset::testing
