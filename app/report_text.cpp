#include "app/report_text.h"

#include "app/command_line.h"
#include "core/analysis/answer.h"
#include "core/analysis/cache_break.h"
#include "core/analysis/ledger.h"
#include "core/analysis/report.h"
#include "core/base/text.h"
#include "core/base/tr.h"

#include <QSet>

namespace workset {
namespace {

QString callsTable(const Snapshot& snapshot, const std::vector<CallId>& calls, bool withBlocks)
{
    const Trace& trace = snapshot.trace;
    QList<QStringList> rows{{Tr::tr("Call"), Tr::tr("Strategy"), Tr::tr("Action"), Tr::tr("Window"),
                             Tr::tr("Cache read"), Tr::tr("Written"), ""}};
    for (const CallId id : calls) {
        const Call& call = trace.calls[id];
        const CallFigures& figures = snapshot.figures[id];
        const QString indent = call.agent == mainAgent ? QString() : QString("  ");
        const auto cacheCell = [&](std::optional<Tokens> count) {
            return call.status != CallStatus::Ok ? QString() : count ? formatCount(*count) : Tr::tr("not reported");
        };
        QStringList notes;
        if (figures.cacheBasis == Basis::Reported)
            notes.append(Tr::tr("simulated read %1").arg(formatCount(figures.simulated.read)));
        if (figures.cacheBreak && call.status == CallStatus::Ok)
            notes.append(
                Tr::tr("%1 (%2 lost)").arg(describeBreak(snapshot, id), formatCount(figures.cacheBreak->lost)));
        rows.append({QString::number(numberOf(id)), trace.strategyNameOf(id),
                     indent + oneLine(describeCall(trace, id), 44), formatCount(figures.window),
                     cacheCell(figures.usage.cacheRead), cacheCell(figures.usage.cacheWrite), notes.join("; ")});
        if (!withBlocks)
            continue;
        const std::vector<Slot> window = trace.windowOf(id);
        const std::vector<Tokens> sizes = snapshot.sizesOf(id);
        for (size_t i = 0; i < window.size(); ++i) {
            const Block& block = trace.blocks[window[i].block];
            rows.append({"", "", "    " + oneLine(QString(nameOf(block.kind) + ": " + titleOf(block)), 56),
                         formatCount(sizes[i]), "", "", describe(block.why)});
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
    return remarks + warningsOf(trace, branch);
}

} // namespace

QString describeModel(const Snapshot& snapshot, CallId call)
{
    const QString& model = snapshot.trace.calls[call].model;
    const Profile& profile = snapshot.profileOf(call);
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
    QStringList sections{Tr::tr("Task: %1").arg(oneLine(trace.task(), 200))};
    if (trace.branches.size() > 1)
        sections.last() += u'\n' + Tr::tr("Branch %1 of %2.").arg(branch.value + 1).arg(trace.branches.size());
    if (!calls.empty()) {
        sections.last() += u'\n' + describeModel(snapshot, calls.back());
        sections << callsTable(snapshot, calls, withBlocks) << totalsTable(totalsOf(snapshot, calls));
    }
    sections.append(remarksOn(snapshot, branch, calls).join(u'\n'));
    if (const std::optional<Answer> answer = answerOf(trace, calls)) {
        QString text = answer->text;
        for (const Citation& citation : answer->citations) {
            if (!citation.wasSeen)
                text += u'\n' + Tr::tr("Unchecked: %1 was never in any window.")
                                    .arg(answer->text.mid(citation.start, citation.length));
        }
        sections.append(text);
    }
    if (const Reason outcome = trace.outcomeOf(branch); outcome.rule != Rule::Answered)
        sections.append(describe(outcome));
    sections.removeAll(QString());
    print(sections.join("\n\n"));
}

} // namespace workset
