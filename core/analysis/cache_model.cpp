#include "core/analysis/cache_model.h"

#include "core/tokens/tokenizer.h"

#include <numeric>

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

std::vector<Tokens> partEnds(const CacheRequest& request)
{
    std::vector<Tokens> ends;
    for (const CachePart& part : request.parts)
        ends.push_back((ends.empty() ? 0 : ends.back()) + part.tokens);
    return ends;
}

std::vector<Breakpoint> explicitMarks(const CacheRequest& request, const CacheRules& rules)
{
    std::vector<Breakpoint> marks;
    for (int i = 0; i < int(request.parts.size()); ++i) {
        if (const std::optional<CacheMark>& mark = request.parts[i].mark)
            marks.push_back({i, mark->ttlSeconds > 0 ? mark->ttlSeconds : rules.ttlSeconds});
    }
    return marks;
}

CachePlan anthropicPlan(const CacheRequest& request, const CacheRules& rules)
{
    const std::vector<CachePart>& parts = request.parts;
    const auto sharesPositionWithNext = [&](int i) {
        const bool isToolPart = parts[i].type == PartType::ToolCall || parts[i].type == PartType::ToolResult;
        return rules.mergesToolRuns && isToolPart && parts[i].type == parts[i + 1].type;
    };
    CachePlan plan{explicitMarks(request, rules), std::vector<bool>(parts.size())};
    for (const Breakpoint& mark : plan.writes) {
        for (int i = mark.part, positions = 1; i >= 0 && positions <= rules.lookback; --i) {
            plan.probes[i] = true;
            positions += i > 0 && !sharesPositionWithNext(i - 1);
        }
    }
    return plan;
}

CachePlan openAiPlan(const CacheRequest& request, const CacheRules& rules)
{
    constexpr size_t explicitWrites = 3;
    const std::vector<CachePart>& parts = request.parts;
    CachePlan plan{explicitMarks(request, rules), std::vector<bool>(parts.size())};
    std::erase_if(plan.writes, [&](const Breakpoint& mark) { return parts[mark.part].section == Section::Tools; });
    for (const Breakpoint& mark : plan.writes)
        plan.probes[mark.part] = true;
    if (plan.writes.size() > explicitWrites)
        plan.writes.erase(plan.writes.begin(), plan.writes.end() - explicitWrites);

    // The implicit breakpoint may end a user message, a run of tool results or the leading developer messages.
    std::vector<int> eligible;
    const auto isLeading = [](const CachePart& part) {
        return part.role == Role::System || part.role == Role::Developer;
    };
    const int leadingEnd = int(std::ranges::find_if_not(parts, isLeading) - parts.begin()) - 1;
    if (leadingEnd >= 0) {
        eligible.push_back(leadingEnd);
        plan.probes[leadingEnd] = true;
    }
    for (int i = leadingEnd + 1; i < int(parts.size()); ++i) {
        const bool isLast = i + 1 == int(parts.size());
        const bool endsResults =
            parts[i].type == PartType::ToolResult && (isLast || parts[i + 1].type != parts[i].type);
        if (parts[i].role == Role::User && (isLast || parts[i + 1].opensMessage || endsResults))
            eligible.push_back(i);
    }
    for (const int part : eligible | std::views::reverse | std::views::take(rules.lookback + 1))
        plan.probes[part] = true;
    if (!eligible.empty() && (plan.writes.empty() || plan.writes.back().part < eligible.back()))
        plan.writes.push_back({eligible.back(), rules.ttlSeconds});
    return plan;
}

/// The tokens of `part` that precede its first difference from `other`.
Tokens sharedTokens(const CachePart& part, const Content& other)
{
    const QByteArray& text = part.content.bytes();
    if (part.content.type() != ContentType::Text || other.type() != ContentType::Text || other == part.content)
        return 0;
    const qsizetype shared = std::ranges::mismatch(text, other.bytes()).in1 - text.begin();
    if (shared == 0)
        return 0;
    return part.tokens * countTokens(QByteArrayView(text).first(shared), Vocabulary::O200k) /
           std::max<Tokens>(1, countTokens(part.content, Vocabulary::O200k));
}

Tokens usablePrefix(Tokens matched, const CacheRules& rules)
{
    const Tokens visible = (matched + rules.hiddenTokens) / rules.interval * rules.interval - rules.hiddenTokens;
    const Tokens rounded = std::max<Tokens>(0, visible) / rules.rounding * rules.rounding;
    return rounded >= rules.minimum ? rounded : 0;
}

} // namespace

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
    CacheUse use;
    if (rules.hasBreakpoints())
        use = sendWithBreakpoints(request, rules);
    else if (rules.rule != CacheRule::None && !request.parts.empty())
        use = sendWithPrefixMatch(request, rules);
    use.fresh = -use.read - use.write;
    for (const CachePart& part : request.parts)
        use.fresh += part.tokens;
    return use;
}

CacheUse CacheModel::sendWithBreakpoints(const CacheRequest& request, const CacheRules& rules)
{
    const CachePlan plan =
        rules.rule == CacheRule::Anthropic ? anthropicPlan(request, rules) : openAiPlan(request, rules);
    const std::vector<quint64> hashes = prefixHashes(request);
    const std::vector<Tokens> ends = partEnds(request);

    CacheUse use;
    int hit = -1;
    for (int i = int(hashes.size()) - 1; i >= 0 && (hit < 0 || rules.hitRenewsShorterEntries); --i) {
        if (!m_entries.contains(hashes[i]))
            continue;
        Lifetime& entry = m_entries[hashes[i]];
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
        Lifetime& entry =
            m_entries.contains(hashes[part]) ? m_entries[hashes[part]] : *m_entries.insert(hashes[part], fresh);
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

CacheUse CacheModel::sendWithPrefixMatch(const CacheRequest& request, const CacheRules& rules)
{
    CacheRequest kept = request;
    if (rules.keepsReply)
        kept.parts.insert(kept.parts.end(), request.reply.begin(), request.reply.end());
    Prompt prompt{request.scope, prefixHashes(kept)};
    for (const CachePart& part : kept.parts)
        prompt.contents.push_back(part.content);
    const std::vector<Tokens> ends = partEnds(request);

    const auto sharedParts = [&](const Prompt& other) {
        const auto parts = std::views::iota(size_t(0), std::min(ends.size(), other.hashes.size()));
        return size_t(
            std::ranges::partition_point(parts, [&](size_t i) { return other.hashes[i] == prompt.hashes[i]; }) -
            parts.begin());
    };
    // Looking inside a part means counting it, so only the newest of the closest prompts gets that.
    const auto longestMatch = [&](const auto& accepts) -> std::pair<StoredPrompt*, Tokens> {
        StoredPrompt* best = nullptr;
        size_t parts = 0;
        for (StoredPrompt& stored : m_prompts) {
            if (stored.prompt->scope == request.scope && accepts(stored.lifetime) &&
                sharedParts(*stored.prompt) >= parts) {
                best = &stored;
                parts = sharedParts(*stored.prompt);
            }
        }
        Tokens matched = parts > 0 ? ends[parts - 1] : 0;
        if (best && parts < ends.size() && parts < best->prompt->contents.size())
            matched += sharedTokens(request.parts[parts], best->prompt->contents[parts]);
        return {best, usablePrefix(matched, rules)};
    };
    const auto [source, read] = longestMatch([&](const Lifetime& life) { return life.isReadable(request.started); });
    const Tokens expired = longestMatch([&](const Lifetime& life) { return life.hasExpired(request.started); }).second;
    if (source && read > 0)
        source->lifetime.lastUsed = request.started;

    // An expired prompt has told its story once this request replaces it, and a live one is covered by this one.
    std::erase_if(m_prompts, [&](const StoredPrompt& stored) {
        return stored.prompt->scope == request.scope && sharedParts(*stored.prompt) == stored.prompt->hashes.size() &&
               (stored.lifetime.hasExpired(request.started) || stored.prompt->hashes.size() < prompt.hashes.size());
    });
    m_prompts.push_back(
        {std::make_shared<const Prompt>(std::move(prompt)), {request.answered, request.started, rules.ttlSeconds}});
    if (m_prompts.size() > mostStoredPrompts)
        m_prompts.pop_front();
    return {.read = read, .stored = usablePrefix(ends.back(), rules), .missedExpired = expired > read};
}

} // namespace workset
