#include "app/report_text.h"

#include "app/command_line.h"
#include "core/analysis/analyzer.h"
#include "core/analysis/answer.h"
#include "core/analysis/cache_break.h"
#include "core/analysis/ledger.h"
#include "core/analysis/report.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/capture/import/importer.h"

#include <QSet>

#include <algorithm>

namespace workset {
namespace {

QString withKind(const Block& block)
{
    const QString title = discreetLabel(titleOf(block));
    const QString kind = nameOf(block.kind) + ": ";
    return title.startsWith(kind, Qt::CaseInsensitive) ? kind + title.sliced(kind.size()) : kind + title;
}

QString notesOn(const Snapshot& snapshot, CallId call)
{
    const CallFigures& figures = snapshot.figures[call];
    QStringList notes;
    if (figures.cacheBasis == Basis::Reported && snapshot.trace.source == TraceSource::Run)
        notes.append(Tr::tr("simulated read %1").arg(formatCount(figures.simulated.read)));
    if (const std::optional<CacheBreak> miss = explainMiss(snapshot, call)) {
        const QString cause = describeBreak(snapshot, call, *miss);
        notes.append(miss->lost > 0 ? Tr::tr("%1 (%2 lost)").arg(cause, formatCount(miss->lost)) : cause);
    }
    return notes.join("; ");
}

QString callsTable(const Snapshot& snapshot, const std::vector<CallId>& calls, bool withBlocks)
{
    const Trace& trace = snapshot.trace;
    const bool isOwnRun = trace.source == TraceSource::Run;
    QList<QStringList> rows{{Tr::tr("Call"), isOwnRun ? Tr::tr("Strategy") : Tr::tr("Agent"), Tr::tr("Action"),
                             Tr::tr("Window"), Tr::tr("Cache read"), Tr::tr("Written"), ""}};
    for (const CallId id : calls) {
        const Call& call = trace.calls[id];
        const CallFigures& figures = snapshot.figures[id];
        const QString indent = call.role == CallRole::Main ? QString() : QString("  ");
        const auto cacheCell = [&](std::optional<Tokens> count) {
            return call.status != CallStatus::Ok ? QString() : count ? formatCount(*count) : Tr::tr("not reported");
        };
        rows.append({QString::number(numberOf(id)),
                     isOwnRun ? trace.strategyNameOf(id) : oneLine(trace.agents[call.agent].name, 20),
                     indent + oneLine(discreetLabel(describeCall(trace, id)), 44), formatCount(figures.window),
                     cacheCell(figures.usage.cacheRead), cacheCell(figures.usage.cacheWrite), notesOn(snapshot, id)});
        if (!withBlocks)
            continue;
        const std::vector<Slot> window = trace.windowOf(id);
        const std::vector<Tokens> sizes = snapshot.sizesOf(id);
        for (size_t i = 0; i < window.size(); ++i) {
            const Block& block = trace.blocks[window[i].block];
            rows.append(
                {"", "", "    " + oneLine(withKind(block), 56), formatCount(sizes[i]), "", "", describe(block.why)});
        }
    }
    return formatTable(rows, "rllrrrl");
}

QString totalsTable(const Totals& totals)
{
    return formatTable(
        {{Tr::tr("Peak window"), formatCount(totals.peakWindow), nameOf(totals.inputBasis)},
         {Tr::tr("Admitted"), formatCount(totals.admitted), nameOf(totals.admittedBasis)},
         {Tr::tr("Processed"), formatCount(totals.processed()), nameOf(totals.inputBasis)},
         {Tr::tr("Read from cache"), formatCacheHitRate(totals),
          totals.knowsCacheUse ? nameOf(totals.cacheBasis) : QString()},
         {Tr::tr("Output"), formatCount(totals.output), nameOf(totals.outputBasis)},
         {Tr::tr("Cost"), formatCost(totals.cost), totals.cost ? nameOf(totals.costBasis()) : Tr::tr("no price")}},
        "lrl");
}

QStringList remarksOn(const Snapshot& snapshot, BranchId branch, const std::vector<CallId>& calls)
{
    const Trace& trace = snapshot.trace;
    QStringList remarks;
    QSet<Digest> named{Content().digest()};
    for (const CallId id : calls) {
        for (const Decision& decision : trace.calls[id].decisions) {
            if (named.contains(decision.detail.digest()))
                continue;
            named.insert(decision.detail.digest());
            remarks.append(Tr::tr("Call %1, %2. With --json, the call's decisions name them.")
                               .arg(QString::number(numberOf(id)), describe(decision.why)));
        }
    }
    for (const MaterialUse& use : materialUses(snapshot, calls)) {
        remarks.append(Tr::tr("%1 was offloaded at call %2 (%3 → %4 tokens) and read back %Ln time(s).", nullptr,
                              int(use.readBackAt.size()))
                           .arg(titleOf(trace.blocks[use.pointer]), QString::number(numberOf(use.leftAt)),
                                formatCount(use.tokens), formatCount(use.pointerTokens)));
    }
    for (const SubagentUse& use : subagentUses(snapshot, calls)) {
        remarks.append(Tr::tr("%1 made %Ln call(s), read %2 tokens and handed back %3.", nullptr, int(use.calls.size()))
                           .arg(trace.agents[use.agent].name, formatCount(use.read), formatCount(use.handedBack)));
    }
    for (const EventId id : trace.eventsOf(branch)) {
        const Event& event = trace.events[id];
        if (event.kind == EventKind::Warning)
            remarks.append(Tr::tr("Warning: %1").arg(describe(event.why)));
        else if (event.kind != EventKind::Stop && event.kind != EventKind::TokenCount)
            remarks.append(
                event.afterCall
                    ? Tr::tr("After call %1: %2").arg(QString::number(numberOf(event.afterCall)), describe(event.why))
                    : describe(event.why));
    }
    return remarks;
}

QString findingsSection(const Snapshot& snapshot, const std::vector<CallId>& calls)
{
    constexpr size_t mostShown = 5;
    const std::vector<Finding> findings = findingsOf(snapshot, calls);
    if (findings.empty())
        return Tr::tr("No findings.");
    QStringList lines{Tr::tr("Findings, the dearest first:")};
    int hidden = 0;
    for (size_t i = 0; i < findings.size(); ++i) {
        if (i >= mostShown && !findings[i].isFault())
            ++hidden;
        else
            lines.append(QString("%1. ").arg(i + 1, 2) + findingText(snapshot, findings[i]).replace(u'\n', "\n    "));
    }
    if (hidden > 0)
        lines.append(Tr::tr("With --json, the report has %Ln more.", nullptr, hidden));
    return lines.join(u'\n');
}

QString headingOf(const Trace& trace, BranchId branch)
{
    QStringList lines;
    for (const Recording& recording : trace.recordings) {
        if (!recording.harness.isEmpty())
            lines.append(Tr::tr("Harness: %1").arg(QString(recording.harness + u' ' + recording.version).trimmed()));
        if (!recording.session.isEmpty())
            lines.append(Tr::tr("Session: %1").arg(recording.session));
    }
    if (const QString task = trace.task(); !task.isEmpty())
        lines.append(Tr::tr("Task: %1").arg(oneLine(withoutSecrets(task.toUtf8()), 200)));
    if (trace.branches.size() > 1)
        lines.append(Tr::tr("Branch %1 of %2.").arg(branch.value + 1).arg(trace.branches.size()));
    return lines.join(u'\n');
}

} // namespace

Result<Snapshot> openForAnalysis(const QString& path, const QString& session)
{
    const Result<Trace> trace = loadTrace(path, {.session = session});
    return trace ? analyse(*trace) : trace.error();
}

QString findingText(const Snapshot& snapshot, const Finding& finding)
{
    const FindingText text = describeFinding(snapshot, finding);
    const QString stake = describeStake(finding);
    return QString("%1 [%2]%3\n%4\n%5")
        .arg(text.headline, keyOf(finding.rule), stake.isEmpty() ? stake : QString(", " + stake), text.details,
             Tr::tr("Remedy: %1").arg(text.remedy));
}

QString describeModel(const Snapshot& snapshot, CallId call)
{
    const QString& model = snapshot.trace.calls[call].model;
    const Profile& profile = snapshot.profileOf(call);
    if (!profile.window)
        return Tr::tr("Model: %1. Profile: %2.").arg(model, profile.name);
    return Tr::tr("Model: %1. Profile: %2, window %3.")
        .arg(model == "explorer" ? Tr::tr("offline explorer (a heuristic, not an LLM)") : model, profile.name,
             formatCount(profile.window.value_or(0)));
}

void printReport(const Snapshot& snapshot, BranchId branch, bool asJson, bool withBlocks)
{
    if (asJson)
        return print(reportJson(snapshot, branch, withBlocks));
    const Trace& trace = snapshot.trace;
    const std::vector<CallId> calls = trace.callsOf(branch);
    QStringList sections{headingOf(trace, branch)};
    if (!calls.empty()) {
        const auto isMain = [&](CallId call) { return trace.calls[call].role == CallRole::Main; };
        const auto lastMain = std::find_if(calls.rbegin(), calls.rend(), isMain);
        sections.last() += u'\n' + describeModel(snapshot, lastMain == calls.rend() ? calls.back() : *lastMain);
        sections.last() = sections.last().trimmed();
        sections << callsTable(snapshot, calls, withBlocks) << totalsTable(totalsOf(snapshot, calls))
                 << findingsSection(snapshot, calls);
    }
    sections.append(remarksOn(snapshot, branch, calls).join(u'\n'));
    if (const std::optional<Answer> answer = answerOf(trace, calls)) {
        QString text = withoutSecrets(answer->text.toUtf8());
        for (const Citation& citation : answer->citations) {
            if (!citation.wasSeen)
                text += u'\n' + Tr::tr("Unchecked: %1 was never in any window.")
                                    .arg(answer->text.mid(citation.start, citation.length));
        }
        sections.append(text);
    }
    if (const Reason outcome = trace.outcomeOf(branch);
        outcome.rule != Rule::Answered && trace.source == TraceSource::Run)
        sections.append(describe(outcome));
    sections.removeAll(QString());
    print(sections.join("\n\n"));
}

} // namespace workset
