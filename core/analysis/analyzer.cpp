#include "core/analysis/analyzer.h"

#include "core/analysis/cache_break.h"
#include "core/analysis/kept_figures.h"
#include "core/base/tr.h"

#include <cmath>
#include <numeric>

namespace workset {
namespace {

Tokens sumOf(const std::vector<Tokens>& sizes)
{
    return std::accumulate(sizes.begin(), sizes.end(), Tokens(0));
}

/// Scales the chosen sizes in proportion, so that they add up to exactly `total`.
void scaleTo(Tokens total, std::vector<Tokens>& sizes, const std::vector<bool>& chosen)
{
    Tokens whole = 0;
    for (size_t i = 0; i < sizes.size(); ++i)
        whole += chosen[i] ? sizes[i] : 0;
    Tokens seen = 0;
    Tokens given = 0;
    for (size_t i = 0; i < sizes.size() && whole > 0; ++i) {
        if (!chosen[i])
            continue;
        seen += sizes[i];
        sizes[i] = std::llround(double(total) * double(seen) / double(whole)) - given;
        given += sizes[i];
    }
}

/// Whether a new block is the conversation going on, and not the work of a strategy or an edit.
bool isGrowth(const Block& block)
{
    if (!isMaterial(block.kind))
        return block.kind != BlockKind::Tools && block.kind != BlockKind::System;
    return block.answersToolCall() && block.kind != BlockKind::Pointer && block.why.rule != Rule::UserDropped;
}

} // namespace

Result<> Analyzer::update(const Trace& trace)
{
    m_snapshot.trace = trace;
    const Result<Table<CallFigures, CallId>> kept =
        m_snapshot.figures.empty() ? keptFiguresOf(trace) : Table<CallFigures, CallId>();
    if (!kept)
        return kept.error();
    for (DocumentId id = m_snapshot.profiles.nextId(); trace.documents.contains(id); ++id.value)
        m_snapshot.profiles.append({});
    for (CallId id = m_snapshot.figures.nextId(); trace.calls.contains(id); ++id.value) {
        const DocumentId document = trace.calls[id].profile;
        if (m_snapshot.profiles[document].name.isEmpty()) {
            Result<Profile> profile = profileOf(trace.documents[document]);
            if (!profile)
                return Error{Tr::tr("The profile of call %1 is damaged: %2")
                                 .arg(formatCount(numberOf(id)), profile.error().message)};
            m_snapshot.profiles.edit(document) = *std::move(profile);
        }
        m_snapshot.figures.append(kept->contains(id) ? (*kept)[id] : analyse(id));
    }
    return {};
}

Meter Analyzer::meterFor(const QString& model, const Profile& profile) const
{
    return Meter(profile.tokens, correctionFor(model, profile));
}

double Analyzer::correctionFor(const QString& model, const Profile& profile) const
{
    // The profile's own factor weighs as much as this many tokens, so that one tiny request cannot mislead.
    constexpr double prior = 500;
    const Calibration seen = m_calibrations.value({model, profile.name});
    return std::clamp((double(seen.reported) + prior) / (double(seen.estimated) + prior), 0.5, 3.0);
}

void Analyzer::measure(const Call& call, const Window& before, Window& window, CallFigures& figures)
{
    const Trace& trace = m_snapshot.trace;
    const Profile& profile = m_snapshot.profiles[call.profile];
    figures.correction = correctionFor(call.model, profile);
    const Meter meter(profile.tokens, figures.correction);
    const Meter uncalibrated(profile.tokens);

    // A block keeps the size that it got on entering, so a report's growth tells the size of what is new.
    QHash<BlockId, size_t> earlierPlace;
    if (figures.predecessor && trace.calls[figures.predecessor].profile == call.profile &&
        trace.calls[figures.predecessor].model == call.model) {
        for (size_t i = 0; i < before.blocks.size(); ++i)
            earlierPlace.insert(before.blocks[i].block, i);
    }
    std::vector<bool> isNew;
    Tokens carried = 0;
    Tokens newUncalibrated = 0;
    Tokens reasoning = 0;
    for (const Slot& slot : window.blocks) {
        const Block& block = trace.blocks[slot.block];
        const bool isFirst = isNew.empty();
        const Tokens framing = meter.framing(block, slot.opens, isFirst);
        const auto place = earlierPlace.constFind(slot.block);
        isNew.push_back(place == earlierPlace.cend());
        if (isNew.back()) {
            window.sizes.push_back(meter.of(block) + framing);
            newUncalibrated += uncalibrated.of(block) + framing;
        } else {
            const Tokens earlierFraming = meter.framing(block, before.blocks[*place].opens, *place == 0);
            window.sizes.push_back(std::max<Tokens>(0, before.sizes[*place] - earlierFraming + framing));
            carried += window.sizes.back();
        }
        reasoning += block.kind == BlockKind::Reasoning ? window.sizes.back() : 0;
        figures.sizeBasis = std::max(figures.sizeBasis, meter.basisOf(block.content));
    }
    figures.window = figures.expected = sumOf(window.sizes);
    figures.windowBasis = figures.sizeBasis;
    const bool isReported = call.reported && call.reported->input() > 0;
    if (!isReported && !call.assumed.input)
        return;

    figures.window = isReported ? call.reportedWindow.value_or(call.reported->input()) : *call.assumed.input;
    figures.windowBasis = isReported ? Basis::Reported : Basis::Estimated;
    const auto isUnlogged = [&](const Slot& slot) { return trace.blocks[slot.block].kind == BlockKind::Unlogged; };
    const auto unlogged = size_t(std::ranges::find_if(window.blocks, isUnlogged) - window.blocks.begin());
    const bool hasUnlogged = unlogged < window.blocks.size();
    const auto leaveRestUnlogged = [&] {
        window.sizes[unlogged] = 0;
        window.sizes[unlogged] = std::max<Tokens>(0, figures.window - sumOf(window.sizes));
        scaleTo(figures.window, window.sizes, std::vector<bool>(isNew.size(), true));
    };
    if (hasUnlogged && isNew[unlogged])
        return leaveRestUnlogged();
    const Tokens growth = figures.window - carried;
    const Tokens expectedGrowth = figures.expected - carried;
    // Servers may drop earlier reasoning by design, so that is no sign of a cut.
    const Tokens shortfall = expectedGrowth - growth - reasoning;
    figures.promptCut = profile.mayTruncate && shortfall > 150 && shortfall * 10 > expectedGrowth * 4;
    if ((!profile.tokens.exact || hasUnlogged) && !figures.promptCut) {
        const bool explainsGrowth = growth > 0 && 3 * growth >= expectedGrowth && growth <= 3 * expectedGrowth + 64;
        if (explainsGrowth && expectedGrowth > 0) {
            scaleTo(growth, window.sizes, isNew);
            Calibration& seen = m_calibrations[{call.model, profile.name}];
            seen.reported += growth;
            seen.estimated += newUncalibrated;
        } else if (hasUnlogged && growth > expectedGrowth) {
            leaveRestUnlogged();
        } else if (hasUnlogged && growth >= 0 && expectedGrowth > 0) {
            // The log has more of a result than the harness sent.
            scaleTo(growth, window.sizes, isNew);
        } else {
            scaleTo(figures.window, window.sizes, std::vector<bool>(isNew.size(), true));
        }
    }
    figures.unattributed = figures.window - sumOf(window.sizes);
}

void Analyzer::countMoves(const Window& before, const Window& window, CallFigures& figures) const
{
    const auto shared = size_t(std::ranges::mismatch(before.blocks, window.blocks).in1 - before.blocks.begin());
    QHash<BlockId, Tokens> left;
    for (size_t i = shared; i < before.blocks.size(); ++i)
        left.insert(before.blocks[i].block, before.sizes[i]);
    const BlockId newest = before.blocks.empty() ? BlockId() : std::ranges::max(before.blocks, {}, &Slot::block).block;
    for (size_t i = shared; i < window.blocks.size(); ++i) {
        const BlockId id = window.blocks[i].block;
        if (left.remove(id))
            continue;
        const Block& block = m_snapshot.trace.blocks[id];
        const bool cameBack = id < newest;
        figures.admitted += isMaterial(block.kind) ? window.sizes[i] : 0;
        figures.movedIn += figures.predecessor && (cameBack || !isGrowth(block)) ? window.sizes[i] : 0;
    }
    figures.movedOut = std::accumulate(left.cbegin(), left.cend(), Tokens(0));
}

std::vector<Tokens> Analyzer::billedSizes(const Window& before, const Window& window, const CallFigures& figures) const
{
    std::vector<Tokens> sizes = window.sizes;
    if (figures.unattributed == 0)
        return sizes;
    std::vector<bool> isNew(sizes.size(), true);
    const Tokens earlier = figures.predecessor ? m_snapshot.figures[figures.predecessor].window : 0;
    const bool onlyGrew = earlier > 0 && earlier < figures.window && before.blocks.size() < window.blocks.size() &&
                          std::equal(before.blocks.begin(), before.blocks.end(), window.blocks.begin());
    if (onlyGrew) {
        std::vector<bool> isCarried(before.blocks.size(), true);
        isCarried.resize(sizes.size());
        scaleTo(earlier, sizes, isCarried);
        std::fill_n(isNew.begin(), before.blocks.size(), false);
    }
    scaleTo(figures.window - (onlyGrew ? earlier : 0), sizes, isNew);
    return sizes;
}

CallFigures Analyzer::analyse(CallId id)
{
    const Trace& trace = m_snapshot.trace;
    const Call& call = trace.calls[id];
    const Profile& profile = m_snapshot.profileOf(id);

    CallFigures figures;
    Window before;
    if (call.parent && (trace.calls[call.parent].agent == call.agent || call.role == CallRole::Side)) {
        figures.predecessor = call.parent;
        before = {trace.windowOf(call.parent), m_snapshot.sizesOf(call.parent)};
    }
    Window window{trace.windowOf(id)};
    measure(call, before, window, figures);
    figures.sizes = Delta<Tokens>::between(figures.predecessor, before.sizes, window.sizes);

    countMoves(before, window, figures);
    if (call.opensConversation || call.role == CallRole::Side)
        figures.movedIn = figures.movedOut = 0;
    figures.divergence = findDivergence(trace, before.blocks, window.blocks);

    const CacheRequest request = m_requests.build(trace, call, window.blocks, billedSizes(before, window, figures));
    // A call that failed left nothing in the cache, so it is tried on a copy.
    figures.simulated = call.status == CallStatus::Ok ? m_cache.send(request, profile.cache)
                                                      : CacheModel(m_cache).send(request, profile.cache);
    figures.simulated.readAtLeast(call.assumed.cached);

    const Meter meter = meterFor(call.model, profile);
    Tokens output = 0;
    for (const BlockId block : call.reply) {
        output += meter.of(trace.blocks[block]);
        figures.outputBasis = std::max(figures.outputBasis, meter.basisOf(trace.blocks[block].content));
    }
    if (call.assumed.output)
        figures.outputBasis = Basis::Estimated;
    figures.usage = figures.simulated.asUsage(call.assumed.output.value_or(output));
    if (figures.windowBasis == Basis::Reported) {
        figures.usage = *call.reported;
        figures.outputBasis = figures.cacheBasis = Basis::Reported;
    }
    figures.cost = profile.costOf(figures.usage);
    // A server that is silent about its cache has not said that it missed.
    if (figures.cacheBasis == Basis::Simulated || figures.usage.cacheRead)
        figures.cacheBreak = findCacheBreak(m_snapshot, id, figures);
    return figures;
}

Result<Snapshot> analyse(const Trace& trace)
{
    Analyzer analyzer;
    if (const Result<> updated = analyzer.update(trace); !updated)
        return updated.error();
    return analyzer.snapshot();
}

} // namespace workset
