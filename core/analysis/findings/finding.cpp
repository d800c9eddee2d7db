#include "core/analysis/findings/finding.h"

#include "core/analysis/findings/rules.h"
#include "core/analysis/kept_figures.h"

#include <algorithm>

namespace workset {
namespace {

/// Where the words quote one place, it should be the worst.
void leadWithLargest(Finding& finding)
{
    if (finding.rule == FindingRule::UnusedTools || finding.rule == FindingRule::LargeResult ||
        finding.rule == FindingRule::UnexplainedShrink)
        std::ranges::stable_sort(finding.evidence, std::greater(), &FindingEvidence::tokens);
}

} // namespace

void Finding::add(const FindingEvidence& place, Tokens atStake, std::optional<Dollars> price, Basis basisOfTokens)
{
    evidence.push_back(place);
    tokens += atStake;
    cost = sumOfCosts(cost, price);
    basis = std::max(basis, basisOfTokens);
}

FindingSearch::FindingSearch(const Snapshot& snapshot, std::vector<CallId> calls, const std::stop_token& stop)
    : m_snapshot(snapshot), m_calls(std::move(calls)), m_stays(staysOf(snapshot, m_calls, stop))
{}

Finding& FindingSearch::findingFor(FindingRule rule, const QString& cause)
{
    const std::pair key(int(rule), cause);
    if (!m_byCause.contains(key)) {
        m_byCause.insert(key, m_findings.size());
        m_findings.push_back({.rule = rule});
    }
    return m_findings[m_byCause.value(key)];
}

void FindingSearch::blame(FindingRule rule, const QString& cause, const BlockStay& stay)
{
    findingFor(rule, cause)
        .add({stay.entered, stay.block, 0, stay.tokens, stay.calls}, stay.tokens * stay.calls, stay.cost,
             m_snapshot.figures[stay.entered].sizeBasis);
}

Finding& FindingSearch::note(FindingRule rule, const QString& cause, const FindingEvidence& place, Tokens tokens,
                             Basis basis)
{
    Finding& finding = findingFor(rule, cause);
    finding.add(place, tokens, m_snapshot.profileOf(place.call).costOf({}), basis);
    return finding;
}

std::vector<Finding> findingsOf(const Snapshot& snapshot, std::span<const CallId> calls, const std::stop_token& stop)
{
    if (std::optional<std::vector<Finding>> kept = keptFindingsOf(snapshot.trace, calls))
        return *std::move(kept);
    std::vector<CallId> succeeded;
    std::ranges::copy_if(calls, std::back_inserter(succeeded),
                         [&](CallId call) { return snapshot.trace.calls[call].status == CallStatus::Ok; });
    FindingSearch search(snapshot, std::move(succeeded), stop);
    for (const auto find : {findCacheBreaks, findUnexplainedShrinks, findUnusedTools, findHeavyBlocks, findRepeats,
                            findVaguePointers, findUnpairedToolCalls, findLikelySecrets}) {
        if (!stop.stop_requested())
            find(search);
    }
    std::vector<Finding> findings = search.takeFindings();
    std::ranges::for_each(findings, leadWithLargest);
    std::ranges::stable_sort(findings, std::greater(), [](const Finding& finding) {
        return std::pair(finding.cost.value_or(0), finding.tokens);
    });
    return findings;
}

} // namespace workset
