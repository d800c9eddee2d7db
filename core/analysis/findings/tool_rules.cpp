#include "core/analysis/findings/rules.h"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

namespace workset {
namespace {

/// Smaller content is not worth a finding for coming twice.
constexpr Tokens leastRepeatedTokens = 200;
constexpr size_t leastSmallRepeats = 2;

/// Follows what enters each conversation, and compares it with what was there before.
class RepeatWatch {
public:
    explicit RepeatWatch(FindingSearch& search) : m_search(search) {}

    void see(const BlockStay& stay)
    {
        const Block& block = m_search.blockOf(stay);
        if (block.kind == BlockKind::ToolCall)
            m_toolCalls.insert({stay.conversation, block.origin.toolCallId}, &stay);
        if (!isMaterial(block.kind) && block.kind != BlockKind::User)
            return;
        if (block.kind == BlockKind::Pointer || block.content.type() == ContentType::Absent)
            return;
        const BlockStay* twin = std::exchange(m_contents[{stay.conversation, block.content.digest()}], &stay);
        if (repeatsToolCall(stay) || !twin || twin->block == stay.block || stay.tokens < leastRepeatedTokens)
            return;
        if (twin->isPresentAt(stay.entered))
            m_search.blame(FindingRule::DuplicateContent, {}, stay);
        else if (twin->left < stay.entered && block.answersToolCall() && !answerOneCall(*twin, stay))
            m_search.blame(FindingRule::RefetchedContent, {}, stay);
    }

    void finish()
    {
        for (const auto& [request, repeats] : m_repeats) {
            if (repeats.size() < leastSmallRepeats && repeats.front().second->tokens < leastRepeatedTokens)
                continue;
            for (const auto& [toolCall, result] : repeats) {
                const std::optional<Dollars> cost = sumOfCosts(toolCall->cost, result->cost);
                m_search.findingFor(FindingRule::RepeatedCall, QString::number(request))
                    .add({toolCall->entered, toolCall->block, 0, result->tokens, result->calls},
                         toolCall->tokens * toolCall->calls + result->tokens * result->calls, cost,
                         m_search.snapshot().figures[result->entered].sizeBasis);
            }
        }
    }

private:
    bool answerOneCall(const BlockStay& one, const BlockStay& other) const
    {
        return m_search.blockOf(one).origin.toolCallId == m_search.blockOf(other).origin.toolCallId;
    }

    /// Asking again is waste if the answer is in the window and has not changed, or if nothing was done in between.
    bool repeatsToolCall(const BlockStay& result)
    {
        const Block& block = m_search.blockOf(result);
        const BlockStay* toolCall = m_toolCalls.value({result.conversation, block.origin.toolCallId});
        if (!block.answersToolCall() || !toolCall || toolCall->entered != result.entered)
            return false;
        const Block& asked = m_search.blockOf(*toolCall);
        const quint64 request = digestOf(asked.origin.toolName.toUtf8(), asked.content.digest().low).low;
        const BlockStay* earlier = std::exchange(m_answers[{result.conversation, request}], &result);
        const BlockStay* newest = std::exchange(m_newestAnswer[result.conversation], &result);
        if (!earlier || !earlier->isPresentAt(result.entered) ||
            (answerOneCall(*earlier, result) && earlier->entered == result.entered))
            return false;
        if (m_search.blockOf(*earlier).content != block.content && earlier != newest)
            return false;
        m_repeats[request].emplace_back(toolCall, &result);
        return true;
    }

    FindingSearch& m_search;
    // The newest of each, by conversation.
    QHash<std::pair<int, QString>, const BlockStay*> m_toolCalls;
    QHash<std::pair<int, Digest>, const BlockStay*> m_contents;
    QHash<std::pair<int, quint64>, const BlockStay*> m_answers;
    QHash<int, const BlockStay*> m_newestAnswer;
    /// By tool and arguments: each repeated call with its result.
    std::map<quint64, std::vector<std::pair<const BlockStay*, const BlockStay*>>> m_repeats;
};

/// A block of one tool call's id entering or leaving the window.
struct PairingChange {
    CallId call;
    const BlockStay* stay = nullptr;
    bool isToolCall = false;
    int step = 0;
};

/// A log copies a forked history as it stood, and the harness closes its open tool calls only when sending.
bool opensWithLoggedHistory(const Snapshot& snapshot, CallId call)
{
    return snapshot.trace.source == TraceSource::Import && snapshot.trace.calls[call].wire.empty() &&
           !snapshot.figures[call].predecessor;
}

void checkPairing(FindingSearch& search, std::vector<PairingChange>& changes)
{
    std::ranges::stable_sort(changes, {}, &PairingChange::call);
    std::array<int, 2> present{};
    std::array<const BlockStay*, 2> newest{};
    for (size_t i = 0; i < changes.size(); ++i) {
        const PairingChange& change = changes[i];
        present[change.isToolCall] += change.step;
        if (change.step > 0)
            newest[change.isToolCall] = change.stay;
        const bool endsCall = i + 1 == changes.size() || changes[i + 1].call != change.call;
        if (!endsCall || (present[0] > 0) == (present[1] > 0))
            continue;
        if (!opensWithLoggedHistory(search.snapshot(), change.call)) {
            const BlockStay& alone = *newest[present[1] > 0];
            search.note(FindingRule::UnpairedToolCall, QString::number(present[1] > 0),
                        {change.call, alone.block, 0, alone.tokens}, alone.tokens,
                        search.snapshot().figures[change.call].sizeBasis);
        }
        return;
    }
}

} // namespace

void findRepeats(FindingSearch& search)
{
    RepeatWatch watch(search);
    for (const BlockStay& stay : search.stays())
        watch.see(stay);
    watch.finish();
}

void findUnpairedToolCalls(FindingSearch& search)
{
    QHash<std::pair<int, QString>, size_t> places;
    std::vector<std::vector<PairingChange>> byToolCall;
    for (const BlockStay& stay : search.stays()) {
        const Block& block = search.blockOf(stay);
        if (block.origin.toolCallId.isEmpty())
            continue;
        const std::pair key(stay.conversation, block.origin.toolCallId);
        if (!places.contains(key)) {
            places.insert(key, byToolCall.size());
            byToolCall.emplace_back();
        }
        std::vector<PairingChange>& changes = byToolCall[places.value(key)];
        changes.push_back({stay.entered, &stay, block.kind == BlockKind::ToolCall, 1});
        if (stay.left)
            changes.push_back({stay.left, &stay, block.kind == BlockKind::ToolCall, -1});
    }
    for (std::vector<PairingChange>& changes : byToolCall)
        checkPairing(search, changes);
}

} // namespace workset
