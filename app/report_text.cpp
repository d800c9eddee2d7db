#include "app/report_text.h"

#include "app/command_line.h"
#include "app/report_remarks.h"
#include "app/retrieval_text.h"
#include "core/analysis/analyzer.h"
#include "core/analysis/answer.h"
#include "core/analysis/cache_break.h"
#include "core/analysis/ledger.h"
#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/capture/import/importer.h"
#include "core/lab/full_report.h"
#include "core/lab/run_notes.h"

#include <algorithm>
#include <numeric>

namespace workset {
namespace {

QString withKind(const Block& block)
{
    const QString title = discreetLabel(titleOf(block));
    const QString kind = Tr::tr("%1: ").arg(nameOf(block.kind));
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
    return notes.join(Tr::tr("; "));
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

QStringList outputRow(const Totals& totals, const TotalsGaps& gaps)
{
    if (gaps.callsWithoutOutput == 0)
        return {Tr::tr("Output"), formatCount(totals.output), nameOf(totals.outputBasis)};
    if (gaps.callsWithoutOutput == totals.calls)
        return {Tr::tr("Output"), Tr::tr("not recorded"), QString()};
    return {
        Tr::tr("Output"), formatCount(totals.output),
        Tr::tr("%1; not recorded for %Ln call(s)", nullptr, gaps.callsWithoutOutput).arg(nameOf(totals.outputBasis))};
}

QStringList costRow(const Totals& totals, const TotalsGaps& gaps)
{
    QStringList notes;
    if (!totals.cost) {
        QStringList models = gaps.unpricedModels;
        for (QString& model : models)
            model = model.isEmpty() ? Tr::tr("an unnamed model") : model;
        notes += Tr::tr("no price for %1").arg(oneLine(formatList(models), 160));
    }
    if (totals.cost)
        notes += nameOf(totals.costBasis());
    else if (gaps.pricedCost)
        notes += Tr::tr("at least %1, %2").arg(formatCost(gaps.pricedCost), nameOf(totals.costBasis()));
    if (gaps.pricedCost && gaps.callsWithoutOutput > 0) {
        notes += gaps.callsWithoutOutput == totals.calls
                     ? Tr::tr("input only")
                     : Tr::tr("input only for %Ln call(s)", nullptr, gaps.callsWithoutOutput);
    }
    return {Tr::tr("Cost"), formatCost(totals.cost), notes.join(Tr::tr("; "))};
}

QString totalsTable(const Totals& totals, const TotalsGaps& gaps)
{
    return formatTable({{Tr::tr("Peak window"), formatCount(totals.peakWindow), nameOf(totals.inputBasis)},
                        {Tr::tr("Admitted"), formatCount(totals.admitted), nameOf(totals.admittedBasis)},
                        {Tr::tr("Processed"), formatCount(totals.processed()), nameOf(totals.inputBasis)},
                        {Tr::tr("Read from cache"), formatCacheHitRate(totals),
                         totals.knowsCacheUse ? nameOf(totals.cacheBasis) : QString()},
                        outputRow(totals, gaps),
                        costRow(totals, gaps)},
                       "lrl");
}

QString nameOfAll(BlockKind kind)
{
    switch (kind) {
    case BlockKind::ToolCall: return Tr::tr("tool calls");
    case BlockKind::Result: return Tr::tr("results");
    case BlockKind::Pointer: return Tr::tr("pointers");
    case BlockKind::Summary: return Tr::tr("summaries");
    default: return nameOf(kind);
    }
}

/// What fills the largest window.
QString peakLine(const Snapshot& snapshot, const std::vector<CallId>& calls)
{
    const auto sizeOf = [&](CallId id) {
        return snapshot.trace.calls[id].status == CallStatus::Ok ? snapshot.figures[id].window : 0;
    };
    const CallId peak = std::ranges::max(calls, {}, sizeOf);
    if (sizeOf(peak) == 0)
        return {};
    const CallFigures& figures = snapshot.figures[peak];
    const TokensByKind tokens = tokensByKind(snapshot, peak);
    const Tokens framing = std::max<Tokens>(0, figures.unattributed);
    const auto whole = double(std::accumulate(tokens.begin(), tokens.end(), framing));
    QStringList shares;
    const auto add = [&](const QString& name, Tokens size) {
        if (size > 0)
            shares += name + u' ' + formatShare(double(size) / whole);
    };
    for (size_t kind = 0; kind < tokens.size(); ++kind)
        add(nameOfAll(BlockKind(kind)), tokens.at(kind));
    add(Tr::tr("unattributed"), framing);
    return Tr::tr("Peak window, call %1: %2 (%3).")
        .arg(QString::number(numberOf(peak)), formatList(shares), nameOf(figures.sizeBasis));
}

QString answerSection(const Answer& answer)
{
    std::vector<FileSpan> told;
    QStringList unchecked;
    for (const Citation& citation : answer.citations) {
        if (citation.wasSeen || std::ranges::count(told, citation.place) > 0)
            continue;
        told.push_back(citation.place);
        unchecked +=
            Tr::tr("Unchecked: %1 was never in any window.").arg(answer.text.mid(citation.start, citation.length));
    }
    const QString text = withoutSecrets(answer.text.toUtf8());
    return unchecked.isEmpty() ? text : QString(text + u'\n' + foldedList(unchecked));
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
        return print(fullReportJson(snapshot, branch, withBlocks));
    const Trace& trace = snapshot.trace;
    const std::vector<CallId> calls = trace.callsOf(branch);
    QStringList sections{headingOf(trace, branch)};
    if (!calls.empty()) {
        const auto isMain = [&](CallId call) { return trace.calls[call].role == CallRole::Main; };
        const auto lastMain = std::find_if(calls.rbegin(), calls.rend(), isMain);
        sections.last() += u'\n' + describeModel(snapshot, lastMain == calls.rend() ? calls.back() : *lastMain);
        sections.last() = sections.last().trimmed();
        if (startedFromNotes(trace, calls)) {
            sections << Tr::tr("This run started from the notes of an earlier run, so it may have skipped work. "
                               "With --no-notes, a run starts afresh.");
        }
        sections << callsTable(snapshot, calls, withBlocks)
                 << (withBlocks ? retrievalSections(trace, calls) : QStringList())
                 << totalsTable(totalsOf(snapshot, calls), gapsInTotals(snapshot, calls)) << peakLine(snapshot, calls)
                 << findingsSection(snapshot, calls);
    }
    sections += remarksOn(snapshot, branch, calls);
    if (const std::optional<Answer> answer = answerOf(trace, calls))
        sections.append(answerSection(*answer));
    if (const Reason outcome = trace.outcomeOf(branch);
        outcome.rule != Rule::Answered && trace.source == TraceSource::Run)
        sections.append(describe(outcome));
    sections.removeAll(QString());
    print(sections.join("\n\n"));
}

} // namespace workset
