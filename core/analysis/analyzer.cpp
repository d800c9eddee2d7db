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

void countMoves(const Trace& trace, const WindowSizes& before, const WindowEnd& end, CallFigures& figures)
{
    const size_t shared = before.sharedWith(end);
    QHash<BlockId, Tokens> left;
    for (size_t i = shared; i < before.blocks().size(); ++i)
        left.insert(before.blocks()[i].block, before.sizes()[i]);
    const BlockId newest = before.sumsOf(before.blocks().size()).newest;
    for (size_t i = shared - end.kept; i < end.blocks.size(); ++i) {
        const BlockId id = end.blocks[i].block;
        if (left.remove(id))
            continue;
        const Block& block = trace.blocks[id];
        const bool cameBack = id < newest;
        figures.admitted += isMaterial(block.kind) ? end.sizes[i] : 0;
        figures.movedIn += figures.predecessor && (cameBack || !isGrowth(block)) ? end.sizes[i] : 0;
    }
    figures.movedOut = std::accumulate(left.cbegin(), left.cend(), Tokens(0));
}

std::optional<Divergence> divergenceOf(const Trace& trace, const WindowSizes& before, const WindowEnd& end)
{
    std::optional<Divergence> at = findDivergence(trace, std::span(before.blocks()).subspan(end.kept), end.blocks);
    if (at) {
        at->slot += qint32(end.kept);
        at->earlierSlot += qint32(end.kept);
    }
    return at;
}

/// Spreads the framing that only the provider sees, which is cached with the rest. The `carried` slots, which are all
/// that was sent before, keep their total of `earlier`.
std::vector<Tokens> billedSizes(std::vector<Tokens> sizes, Tokens total, size_t carried, Tokens earlier)
{
    std::vector<bool> chosen(carried, true);
    chosen.resize(sizes.size());
    scaleTo(earlier, sizes, chosen);
    chosen.flip();
    scaleTo(total - earlier, sizes, chosen);
    return sizes;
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
                                 .arg(QString::number(numberOf(id)), profile.error().message)};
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

QSharedDataPointer<Analyzer::Conversation> Analyzer::conversationAfter(CallId predecessor, bool succeeds)
{
    const auto known =
        std::ranges::find(m_conversations, predecessor, [](const auto& one) { return one.constData()->call; });
    if (known != m_conversations.end()) {
        QSharedDataPointer<Conversation> conversation = *known;
        if (succeeds)
            m_conversations.erase(known);
        return conversation;
    }
    QSharedDataPointer<Conversation> conversation(new Conversation);
    if (predecessor) {
        conversation->window.replace({0, m_snapshot.trace.windowOf(predecessor), m_snapshot.sizesOf(predecessor)},
                                     m_snapshot.trace, m_snapshot.meterOf(predecessor));
    }
    return conversation;
}

WindowEnd Analyzer::measure(CallId id, const WindowSizes& before, CallFigures& figures)
{
    const Trace& trace = m_snapshot.trace;
    const Call& call = trace.calls[id];
    const Profile& profile = m_snapshot.profiles[call.profile];
    figures.correction = correctionFor(call.model, profile);
    const Meter meter(profile.tokens, figures.correction);
    const Meter uncalibrated(profile.tokens);

    // A block keeps the size that it got on entering, so a report's growth tells the size of what is new.
    const bool keepsSizes = figures.predecessor && trace.calls[figures.predecessor].profile == call.profile &&
                            trace.calls[figures.predecessor].model == call.model;
    WindowEnd end = keepsSizes && call.window.base == figures.predecessor && !before.hasRepeats()
                        ? WindowEnd{size_t(call.window.keep), call.window.tail}
                        : WindowEnd{0, trace.windowOf(id)};
    const WindowSizes::Sums kept = before.sumsOf(end.kept);
    std::vector<bool> isNew;
    Tokens carried = kept.tokens;
    Tokens newUncalibrated = 0;
    Tokens reasoning = kept.reasoning;
    figures.sizeBasis = kept.basis;
    for (const Slot& slot : end.blocks) {
        const Block& block = trace.blocks[slot.block];
        const Tokens framing = meter.framing(block, slot.opens, end.kept == 0 && isNew.empty());
        const std::optional<size_t> place = before.placeOf(slot.block);
        const bool isCarried = keepsSizes && place;
        if (isCarried) {
            const Tokens earlierFraming = meter.framing(block, before.blocks()[*place].opens, *place == 0);
            end.sizes.push_back(std::max<Tokens>(0, before.sizes()[*place] - earlierFraming + framing));
            carried += end.sizes.back();
        } else {
            end.sizes.push_back(meter.of(block) + framing);
            newUncalibrated += uncalibrated.of(block) + framing;
        }
        isNew.push_back(!isCarried);
        reasoning += block.kind == BlockKind::Reasoning ? end.sizes.back() : 0;
        figures.sizeBasis = std::max(figures.sizeBasis, meter.basisOf(block.content));
    }
    const auto total = [&] { return before.sumsOf(end.kept).tokens + sumOf(end.sizes); };
    figures.window = figures.expected = total();
    figures.windowBasis = figures.sizeBasis;
    const bool isReported = call.reported && call.reported->input() > 0;
    if (!isReported && !call.assumed.input)
        return end;

    figures.window = isReported ? call.reportedWindow.value_or(call.reported->input()) : *call.assumed.input;
    figures.windowBasis = isReported ? Basis::Reported : Basis::Estimated;
    const auto firstUnlogged = [&] {
        const auto kindOf = [&](const Slot& slot) { return trace.blocks[slot.block].kind; };
        return size_t(std::ranges::find(end.blocks, BlockKind::Unlogged, kindOf) - end.blocks.begin());
    };
    const auto scaleAll = [&] {
        before.widen(end);
        scaleTo(figures.window, end.sizes, std::vector<bool>(end.sizes.size(), true));
    };
    const auto leaveRestUnlogged = [&] {
        before.widen(end);
        Tokens& unlogged = end.sizes[firstUnlogged()];
        unlogged = std::max<Tokens>(0, figures.window - (total() - unlogged));
        scaleAll();
    };
    const bool hasUnlogged = kept.hasUnlogged || firstUnlogged() < end.blocks.size();
    if (hasUnlogged && !kept.hasUnlogged && isNew[firstUnlogged()]) {
        leaveRestUnlogged();
        return end;
    }
    const Tokens growth = figures.window - carried;
    const Tokens expectedGrowth = figures.expected - carried;
    // Servers may drop earlier reasoning by design, so that is no sign of a cut.
    const Tokens shortfall = expectedGrowth - growth - reasoning;
    figures.promptCut = profile.mayTruncate && shortfall > 150 && shortfall * 10 > expectedGrowth * 4;
    if ((!profile.tokens.exact || hasUnlogged) && !figures.promptCut) {
        const bool explainsGrowth = growth > 0 && 3 * growth >= expectedGrowth && growth <= 3 * expectedGrowth + 64;
        if (explainsGrowth && expectedGrowth > 0) {
            scaleTo(growth, end.sizes, isNew);
            Calibration& seen = m_calibrations[{call.model, profile.name}];
            seen.reported += growth;
            seen.estimated += newUncalibrated;
        } else if (hasUnlogged && growth > expectedGrowth) {
            leaveRestUnlogged();
        } else if (hasUnlogged && growth >= 0 && expectedGrowth > 0) {
            // The log has more of a result than the harness sent.
            scaleTo(growth, end.sizes, isNew);
        } else {
            scaleAll();
        }
    }
    figures.unattributed = figures.window - total();
    return end;
}

void Analyzer::simulate(CallId id, const WindowEnd& end, Conversation& conversation, CallFigures& figures)
{
    const Trace& trace = m_snapshot.trace;
    const Call& call = trace.calls[id];
    const Profile& profile = m_snapshot.profileOf(id);
    WindowSizes& window = conversation.window;
    const size_t shared = window.sharedWith(end);
    const Tokens earlier = figures.predecessor ? m_snapshot.figures[figures.predecessor].window : 0;
    const bool onlyGrew = earlier > 0 && earlier < figures.window && shared == window.blocks().size() &&
                          shared < end.kept + end.blocks.size();
    conversation.call = id;
    window.replace(end, trace, Meter(profile.tokens));

    const bool hadUnattributed = std::exchange(conversation.hasUnattributed, figures.unattributed != 0);
    const std::vector<Tokens> billed =
        conversation.hasUnattributed
            ? billedSizes(window.sizes(), figures.window, onlyGrew ? shared : 0, onlyGrew ? earlier : 0)
            : std::vector<Tokens>();
    CarriedRequest& carried = conversation.request;
    carried.moveTo(m_requests, trace, call, window.blocks(), conversation.hasUnattributed ? billed : window.sizes(),
                   {shared, hadUnattributed || conversation.hasUnattributed ? 0 : size_t(figures.sizes.keep)});
    // A call that failed left nothing in the cache, so it is tried on a copy.
    figures.simulated = call.status == CallStatus::Ok
                            ? m_cache.send(carried.request(), carried.index(), profile.cache)
                            : CacheModel(m_cache).send(carried.request(), carried.index(), profile.cache);
    figures.simulated.readAtLeast(call.assumed.cached);
}

CallFigures Analyzer::analyse(CallId id)
{
    // More than a run has in flight.
    constexpr size_t mostConversations = 32;
    const Trace& trace = m_snapshot.trace;
    const Call& call = trace.calls[id];
    const Profile& profile = m_snapshot.profileOf(id);

    CallFigures figures;
    if (call.parent && (trace.calls[call.parent].agent == call.agent || call.role == CallRole::Side))
        figures.predecessor = call.parent;
    QSharedDataPointer<Conversation> conversation =
        conversationAfter(figures.predecessor, call.status == CallStatus::Ok && call.role != CallRole::Side);
    const WindowSizes& before = conversation.constData()->window;
    const WindowEnd end = measure(id, before, figures);
    figures.sizes =
        Delta<Tokens>::between(figures.predecessor, std::span(before.sizes()).subspan(end.kept), end.sizes, end.kept);

    countMoves(trace, before, end, figures);
    if (call.opensConversation || call.role == CallRole::Side)
        figures.movedIn = figures.movedOut = 0;
    figures.divergence = divergenceOf(trace, before, end);

    simulate(id, end, *conversation, figures);
    if (m_conversations.size() == mostConversations)
        m_conversations.erase(m_conversations.begin());
    m_conversations.push_back(std::move(conversation));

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
        figures.cacheBasis = Basis::Reported;
        // No output for a reply that has some means that the server left the count out.
        if (figures.usage.output == 0 && output > 0)
            figures.usage.output = output;
        else
            figures.outputBasis = Basis::Reported;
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
