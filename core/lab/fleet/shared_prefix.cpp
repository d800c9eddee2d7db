#include "core/lab/fleet/shared_prefix.h"

#include "core/lab/named_run.h"

#include <numeric>

namespace workset {
namespace {

struct FirstRequest {
    /// In a trace that holds the blocks of all the runs.
    std::vector<Slot> window;
    std::vector<Tokens> sizes;
    CacheRequest request;
    CacheRules rules;
};

FirstRequest firstRequestOf(const Snapshot& run, Trace& together)
{
    const CallId call = firstMainCall(run.trace);
    FirstRequest first{run.trace.windowOf(call), run.sizesOf(call), {}, run.profileOf(call).cache};
    first.request = CacheRequestBuilder().build(run.trace, run.trace.calls[call], first.window, first.sizes);
    first.request.started = first.request.answered = std::nullopt;
    for (Slot& slot : first.window)
        slot.block = together.blocks.append(run.trace.blocks[slot.block]);
    return first;
}

SharedPrefix prefixShared(const Trace& together, const FirstRequest& own, const FirstRequest& other)
{
    const std::optional<Divergence> at = findDivergence(together, other.window, own.window);
    const auto tokensBefore = [&](size_t slot) {
        return std::accumulate(own.sizes.begin(), own.sizes.begin() + qsizetype(slot), Tokens(0));
    };
    SharedPrefix shared{.window = tokensBefore(own.sizes.size()),
                        .tokens = tokensBefore(at ? size_t(at->slot) : std::min(own.sizes.size(), other.sizes.size()))};
    CacheModel cache;
    cache.send(other.request, other.rules);
    shared.readable = cache.send(own.request, own.rules).read;
    if (!at || !at->after)
        return shared;
    const Block& block = together.blocks[at->after];
    shared.tokens +=
        own.sizes[size_t(at->slot)] * at->byteOffset / std::max<qsizetype>(1, block.content.bytes().size());
    shared.source = titleOf(block);
    shared.partsAt = {block.content.digest(), at->byteOffset};
    shared.difference = differenceAt(together, *at);
    return shared;
}

} // namespace

std::vector<SharedPrefix> sharedPrefixes(std::span<const Snapshot> runs)
{
    Trace together;
    std::vector<FirstRequest> firsts;
    for (const Snapshot& run : runs)
        firsts.push_back(firstRequestOf(run, together));
    std::vector<SharedPrefix> longest;
    for (size_t own = 0; own < firsts.size(); ++own) {
        longest.push_back({.tokens = -1});
        for (size_t other = 0; other < firsts.size(); ++other) {
            if (other == own)
                continue;
            SharedPrefix shared = prefixShared(together, firsts[own], firsts[other]);
            shared.other = other;
            if (std::pair(shared.readable, shared.tokens) > std::pair(longest.back().readable, longest.back().tokens))
                longest.back() = std::move(shared);
        }
    }
    return longest;
}

} // namespace workset
