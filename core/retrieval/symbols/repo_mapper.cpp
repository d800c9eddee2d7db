#include "core/retrieval/symbols/repo_mapper.h"

#include "core/tokens/tokenizer.h"

namespace workset {
namespace {

/// How many of the entries to show: the first count that comes within the tolerance, or else the largest that fits.
size_t entriesThatFit(std::span<const MapEntry> entries, const MapRequest& request)
{
    constexpr Tokens usualEntry = 25;
    qint64 fitting = 0;
    // An entry that adds to the text adds a token at least, and few add nothing.
    qint64 reach = std::min<qint64>(std::ssize(entries), request.budget);
    qint64 most = reach;
    qint64 probe = std::clamp<qint64>(request.budget / usualEntry, 1, std::max<qint64>(most, 1));
    for (; fitting < most; probe = (fitting + most + 1) / 2) {
        const Tokens tokens =
            countTokens(mapTextOf(entries.first(size_t(probe)), request.rule.lineNumbers).text, request.vocabulary);
        if (double(std::abs(tokens - request.budget)) < request.rule.tolerance * double(request.budget))
            return size_t(probe);
        if (tokens > request.budget) {
            most = probe - 1;
            continue;
        }
        fitting = probe;
        // Unless they share a line, as the thousands in a minified file do.
        if (fitting == reach)
            most = reach = std::min<qint64>(std::ssize(entries), 2 * reach);
    }
    return size_t(fitting);
}

RankedCandidate candidateOf(const MapEntry& entry, bool madeTheCut)
{
    RankedCandidate candidate{.place = {entry.file->entry.path}, .score = entry.rank, .madeTheCut = madeTheCut};
    if (const SourceDefinition* definition = entry.definition) {
        candidate.place = {entry.file->entry.path, definition->firstLine, definition->lastLine, entry.file->lines};
        candidate.name = QString::fromUtf8(definition->name);
    }
    return candidate;
}

} // namespace

Tokens mapBudget(const RepoMapRule& rule, Tokens room, bool hasWindowFiles)
{
    Tokens budget = rule.tokens.value_or(std::clamp<Tokens>(room / 8, 1024, 4096));
    if (!hasWindowFiles)
        budget = std::max(budget, std::min(Tokens(double(budget) * rule.noFilesFactor), room - 4096));
    // Aider has no such limit, and fails in a window that small.
    return rule.tokens ? budget : std::min(budget, room / 3);
}

Result<WorkspaceMap> RepoMapper::map(const Workspace& workspace, const MapRequest& request, const ScanWatch& watch)
{
    constexpr size_t nearestMisses = 20;
    if (request == m_request && request.rule.refresh != MapRefresh::Always)
        return m_map;
    const Result<bool> hasChanged = m_scan.update(workspace, watch);
    if (!hasChanged)
        return hasChanged.error();
    if (request == m_request && !*hasChanged)
        return m_map;

    const std::vector<MapEntry> entries = rankedMapEntries(m_scan.files(), request.focus, request.rule.weights);
    const size_t shown = entriesThatFit(entries, request);
    MapText text = mapTextOf(std::span(entries).first(shown), request.rule.lineNumbers);
    m_request = request;
    m_map = {shown > 0 ? Content::text(text.text) : Content(),
             std::move(text.spans),
             {.query = request.focus.conversation,
              .method = RankedBy::PageRank,
              .considered = std::ssize(entries),
              .caveat = m_scan.lacks()}};
    for (size_t i = 0; i < std::min(entries.size(), shown + nearestMisses); ++i)
        m_map.retrieval.candidates.push_back(candidateOf(entries[i], i < shown));
    return m_map;
}

} // namespace workset
