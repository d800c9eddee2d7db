#include "core/analysis/cache_model.h"

#include "core/base/text.h"
#include "core/tokens/tokenizer.h"

#include <cstring>
#include <ranges>

namespace workset {
namespace {

/// Older prompts are forgotten, as a real server's are.
constexpr size_t mostStoredPrompts = 4096;

struct Breakpoint {
    int part = 0;
    int ttlSeconds = 0;
};

/// Which entries a request writes, and at which parts' ends it looks for earlier ones.
struct CachePlan {
    std::vector<Breakpoint> writes;
    std::vector<bool> probes;
};

/// Providers offer two lifetimes, whatever a mark asks for.
int lifetimeOf(CacheMark mark, const CacheRules& rules)
{
    if (mark.ttlSeconds <= rules.ttlSeconds)
        return rules.ttlSeconds;
    return rules.longTtlSeconds > 0 ? rules.longTtlSeconds : mark.ttlSeconds;
}

std::vector<Breakpoint> explicitMarks(const CacheRequest& request, const CacheIndex& index, const CacheRules& rules)
{
    std::vector<Breakpoint> marks;
    for (const int part : index.marked)
        marks.push_back({part, lifetimeOf(*request.parts[part].mark, rules)});
    return marks;
}

CachePlan anthropicPlan(const CacheRequest& request, const CacheIndex& index, const CacheRules& rules)
{
    const std::vector<CachePart>& parts = request.parts;
    const auto sharesPositionWithNext = [&](int i) {
        const bool isToolPart = parts[i].type == PartType::ToolCall || parts[i].type == PartType::ToolResult;
        return rules.mergesToolRuns && isToolPart && parts[i].type == parts[i + 1].type;
    };
    CachePlan plan{explicitMarks(request, index, rules), std::vector<bool>(parts.size())};
    for (const Breakpoint& mark : plan.writes) {
        for (int i = mark.part, positions = 1; i >= 0 && positions <= rules.lookback; --i) {
            plan.probes[i] = true;
            positions += i > 0 && !sharesPositionWithNext(i - 1);
        }
    }
    return plan;
}

CachePlan openAiPlan(const CacheRequest& request, const CacheIndex& index, const CacheRules& rules)
{
    constexpr size_t explicitWrites = 3;
    const std::vector<CachePart>& parts = request.parts;
    CachePlan plan{explicitMarks(request, index, rules), std::vector<bool>(parts.size())};
    std::erase_if(plan.writes, [&](const Breakpoint& mark) { return parts[mark.part].section == Section::Tools; });
    for (const Breakpoint& mark : plan.writes)
        plan.probes[mark.part] = true;
    if (plan.writes.size() > explicitWrites)
        plan.writes.erase(plan.writes.begin(), plan.writes.end() - explicitWrites);

    // The implicit breakpoint may end a user message, a run of tool results or the leading developer messages.
    const auto isLeading = [](const CachePart& part) {
        return part.role == Role::System || part.role == Role::Developer;
    };
    const int leadingEnd = int(std::ranges::find_if_not(parts, isLeading) - parts.begin()) - 1;
    int implicit = -1;
    for (int i = int(parts.size()) - 1, found = 0; i > leadingEnd && found <= rules.lookback; --i) {
        const bool isLast = i + 1 == int(parts.size());
        const bool endsResults =
            parts[i].type == PartType::ToolResult && (isLast || parts[i + 1].type != parts[i].type);
        if (parts[i].role == Role::User && (isLast || parts[i + 1].opensMessage || endsResults)) {
            plan.probes[i] = true;
            implicit = std::max(implicit, i);
            ++found;
        }
    }
    if (leadingEnd >= 0)
        plan.probes[leadingEnd] = true;
    implicit = std::max(implicit, leadingEnd);
    const auto next = std::ranges::lower_bound(plan.writes, implicit, {}, &Breakpoint::part);
    if (implicit >= 0 && (next == plan.writes.end() || next->part != implicit))
        plan.writes.insert(next, {implicit, rules.ttlSeconds});
    return plan;
}

/// The bytes that two different texts start with. It may be given as 0 where it is not more than `toBeat`.
qsizetype sharedBytes(const Content& one, const Content& other, qsizetype toBeat)
{
    if (toBeat >= std::min(one.bytes().size(), other.bytes().size()) || one.bytes()[toBeat] != other.bytes()[toBeat] ||
        std::memcmp(one.bytes().constData(), other.bytes().constData(), size_t(toBeat)) != 0)
        return 0;
    if (one.type() != ContentType::Text || other.type() != ContentType::Text || one == other)
        return 0;
    return std::ranges::mismatch(one.bytes(), other.bytes()).in1 - one.bytes().begin();
}

/// The share of the part's tokens that lie wholly in its first `bytes`.
Tokens leadingTokens(const CachePart& part, qsizetype bytes)
{
    constexpr qsizetype longestToken = 128;
    const std::vector<qsizetype> ends =
        tokenEnds(utf8Prefix(part.content.bytes(), bytes + longestToken), Vocabulary::O200k);
    const Tokens whole = std::ranges::upper_bound(ends, bytes) - ends.begin();
    return part.tokens * whole / std::max<Tokens>(1, countTokens(part.content, Vocabulary::O200k));
}

Tokens usablePrefix(Tokens matched, const CacheRules& rules)
{
    const Tokens visible = (matched + rules.hiddenTokens) / rules.interval * rules.interval - rules.hiddenTokens;
    const Tokens rounded = std::max<Tokens>(0, visible) / rules.rounding * rules.rounding;
    return rounded >= rules.minimum ? rounded : 0;
}

} // namespace

void CacheUse::readAtLeast(Tokens prefix)
{
    const Tokens more = std::clamp<Tokens>(prefix - read, 0, std::max<Tokens>(0, write + fresh));
    const Tokens unwritten = std::min(more, write);
    read += more;
    write -= unwritten;
    writeLong -= std::min(more, writeLong);
    fresh -= more - unwritten;
    stored = more > 0 ? std::max(stored, read) : stored;
}

void CacheModel::forgetExpired(Millis now)
{
    m_entries.removeIf([&](const auto& entry) { return entry.value().hasExpired(now); });
    std::erase_if(m_prompts, [&](const StoredPrompt& stored) { return stored.lifetime.hasExpired(now); });
}

bool CacheModel::Lifetime::hasExpired(std::optional<Millis> now) const
{
    return ttlSeconds > 0 && now && lastUsed && *now >= *lastUsed + Millis(ttlSeconds) * 1000;
}

bool CacheModel::Lifetime::isReadable(std::optional<Millis> now) const
{
    return !hasExpired(now) && (!now || !readableFrom || *now >= *readableFrom);
}

CacheUse CacheModel::send(const CacheRequest& request, const CacheRules& rules)
{
    return send(request, CacheIndex::of(request), rules);
}

CacheUse CacheModel::send(const CacheRequest& request, const CacheIndex& index, const CacheRules& rules)
{
    CacheUse use;
    if (rules.hasBreakpoints())
        use = sendWithBreakpoints(request, index, rules);
    else if (rules.rule != CacheRule::None && !request.parts.empty())
        use = sendWithPrefixMatch(request, index, rules);
    use.fresh = (index.ends.empty() ? 0 : index.ends.back()) - use.read - use.write;
    return use;
}

CacheUse CacheModel::sendWithBreakpoints(const CacheRequest& request, const CacheIndex& index, const CacheRules& rules)
{
    const CachePlan plan =
        rules.rule == CacheRule::Anthropic ? anthropicPlan(request, index, rules) : openAiPlan(request, index, rules);
    const std::vector<Tokens>& ends = index.ends;

    CacheUse use;
    int hit = -1;
    for (int i = int(ends.size()) - 1; i >= 0 && (hit < 0 || rules.hitRenewsShorterEntries); --i) {
        const quint64 hash = index.chain[i].hash;
        if (!m_entries.contains(hash))
            continue;
        Lifetime& entry = m_entries[hash];
        if (entry.isReadable(request.started) && (plan.probes[i] || hit >= 0)) {
            hit = std::max(hit, i);
            entry.lastUsed = request.started;
        } else if (hit < 0) {
            use.missedExpired |= entry.hasExpired(request.started);
            use.missedLookback |=
                entry.isReadable(request.started) && !plan.writes.empty() && i < plan.writes.back().part;
        }
    }
    use.read = use.stored = hit < 0 ? 0 : ends[hit];

    for (const auto& [part, ttlSeconds] : plan.writes) {
        use.breakpoints.push_back(ends[part]);
        if (ends[part] < rules.minimum || (part <= hit && !rules.markInsideHitIsStored))
            continue;
        const Lifetime fresh{request.answered, request.started, ttlSeconds};
        const quint64 hash = index.chain[part].hash;
        Lifetime& entry = m_entries.contains(hash) ? m_entries[hash] : *m_entries.insert(hash, fresh);
        if (entry.hasExpired(request.started))
            entry = fresh;
        entry.lastUsed = request.started;
        entry.ttlSeconds = std::max(entry.ttlSeconds, ttlSeconds);
        if (part > hit) {
            use.stored = ends[part];
            use.write = ends[part] - use.read;
            if (ttlSeconds > rules.ttlSeconds)
                use.writeLong = use.write;
        }
    }
    return use;
}

CacheUse CacheModel::sendWithPrefixMatch(const CacheRequest& request, const CacheIndex& index, const CacheRules& rules)
{
    Prompt prompt{request.scope, index.chain};
    if (rules.keepsReply)
        prompt.chain.append(request, request.reply);
    const std::vector<Tokens>& ends = index.ends;

    const auto sharedParts = [&](const Prompt& other) {
        const auto parts = std::views::iota(size_t(0), std::min(ends.size(), other.chain.size()));
        return size_t(
            std::ranges::partition_point(parts, [&](size_t i) { return other.chain[i].hash == prompt.chain[i].hash; }) -
            parts.begin());
    };
    // A team's cache holds thousands of prompts, and one comparison rules out most.
    const auto sharesAtLeast = [&](const Prompt& other, size_t parts) {
        return parts == 0 || (parts <= std::min(ends.size(), other.chain.size()) &&
                              other.chain[parts - 1].hash == prompt.chain[parts - 1].hash);
    };
    const auto longestMatch = [&](const auto& accepts) -> std::pair<StoredPrompt*, Tokens> {
        StoredPrompt* best = nullptr;
        size_t bestParts = 0;
        qsizetype bestBytes = 0;
        for (StoredPrompt& stored : m_prompts | std::views::reverse) {
            const Prompt& other = *stored.prompt;
            if (!accepts(stored.lifetime) || !sharesAtLeast(other, bestParts) || other.scope != request.scope)
                continue;
            const size_t parts = sharesAtLeast(other, bestParts + 1) ? sharedParts(other) : bestParts;
            const qsizetype bytes = parts < std::min(ends.size(), other.chain.size())
                                        ? sharedBytes(prompt.chain[parts].content, other.chain[parts].content,
                                                      parts == bestParts ? bestBytes : 0)
                                        : 0;
            if (std::pair(parts, bytes) > std::pair(bestParts, bestBytes))
                std::tie(best, bestParts, bestBytes) = std::tuple(&stored, parts, bytes);
        }
        const Tokens inside = bestBytes > 0 ? leadingTokens(request.parts[bestParts], bestBytes) : 0;
        return {best, usablePrefix((bestParts > 0 ? ends[bestParts - 1] : 0) + inside, rules)};
    };
    const auto [source, read] = longestMatch([&](const Lifetime& life) { return life.isReadable(request.started); });
    const Tokens expired = longestMatch([&](const Lifetime& life) { return life.hasExpired(request.started); }).second;
    if (source && read > 0)
        source->lifetime.lastUsed = request.started;

    // Prompts that this one starts with add nothing. The source stays, for requests sent before this one is answered.
    const Prompt* keptSource = source ? source->prompt.get() : nullptr;
    std::erase_if(m_prompts, [&](const StoredPrompt& stored) {
        const Lifetime& life = stored.lifetime;
        return stored.prompt.get() != keptSource && sharesAtLeast(*stored.prompt, stored.prompt->chain.size()) &&
               (life.hasExpired(request.started) || life.isReadable(request.started));
    });
    m_prompts.push_back(
        {std::make_shared<const Prompt>(std::move(prompt)), {request.answered, request.started, rules.ttlSeconds}});
    if (m_prompts.size() > mostStoredPrompts)
        m_prompts.pop_front();
    return {.read = read, .stored = usablePrefix(ends.back(), rules), .missedExpired = expired > read};
}

} // namespace workset
