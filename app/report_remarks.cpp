#include "app/report_remarks.h"

#include "app/command_line.h"
#include "core/analysis/isolation.h"
#include "core/analysis/secret_scan.h"
#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/lab/full_report.h"

#include <QRegularExpression>
#include <QSet>

namespace workset {
namespace {

QStringList decisionRemarks(const Trace& trace, const std::vector<CallId>& calls)
{
    QStringList remarks;
    QSet<Digest> named{Content().digest()};
    QSet<QString> stale;
    for (const CallId id : calls) {
        for (const Decision& decision : trace.calls[id].decisions) {
            const bool isStale = decision.why.rule == Rule::FileChanged || decision.why.rule == Rule::FileGone;
            if (const QString why = isStale ? describe(decision.why) : QString(); isStale && !stale.contains(why)) {
                stale.insert(why);
                remarks.append(Tr::tr("Call %1 was sent a stale block: %2.").arg(QString::number(numberOf(id)), why));
            }
            if (named.contains(decision.detail.digest()))
                continue;
            named.insert(decision.detail.digest());
            remarks.append(Tr::tr("Call %1, %2. With --json, the call's decisions name them.")
                               .arg(QString::number(numberOf(id)), describe(decision.why)));
        }
    }
    return remarks;
}

QString whatBecameOf(ReductionKind kind)
{
    switch (kind) {
    case ReductionKind::Offload: return Tr::tr("was offloaded");
    case ReductionKind::Truncation: return Tr::tr("was truncated");
    case ReductionKind::Summary: return Tr::tr("became a summary");
    case ReductionKind::Cards: return Tr::tr("became cards");
    case ReductionKind::Provider: return Tr::tr("was compacted by the provider");
    case ReductionKind::Rewrite: break;
    }
    return Tr::tr("was cut by the harness");
}

QStringList materialRemarks(const Snapshot& snapshot, const std::vector<CallId>& calls, const Trade& trade)
{
    const Trace& trace = snapshot.trace;
    std::multimap<CallId, QString> byCall;
    const auto add = [&](MaterialId id, ReductionKind kind, CallId call, Tokens before, Tokens after, int readBack) {
        const Material& material = trace.materials[id];
        byCall.emplace(
            call, Tr::tr("%1 (%2) %3 at call %4 (%5 → %6 tokens) and was read back %Ln time(s).", nullptr, readBack)
                      .arg(material.key, oneLine(discreetLabel(titleOf(trace.blocks[material.block])), 60),
                           whatBecameOf(kind), QString::number(numberOf(call)),
                           before > 0 ? formatCount(before) : Tr::tr("unknown"), formatCount(after)));
    };
    for (const MaterialUse& use : materialUses(snapshot, calls))
        add(use.material, ReductionKind::Offload, use.leftAt, use.tokens, use.pointerTokens,
            int(use.readBackAt.size()));
    for (const Reduction& row : trade.reductions) {
        if (row.kind != ReductionKind::Offload && row.material)
            add(row.material, row.kind, row.firstCall, row.before.value_or(0), row.after, timesReadBack(trade, row));
    }
    QStringList remarks;
    for (const auto& [call, remark] : byCall)
        remarks += remark;
    return remarks;
}

QString tradeTable(const Trade& trade)
{
    if (trade.reductions.empty())
        return {};
    const bool knowsSizes =
        std::ranges::any_of(trade.reductions, [](const Reduction& row) { return row.before.has_value(); });
    const int extraCalls = trade.compressionCalls + trade.readBackCalls;
    QList<QStringList> rows{{Tr::tr("Tokens saved"), knowsSizes ? formatCount(trade.saved) : Tr::tr("unknown"),
                             knowsSizes ? nameOf(trade.savedBasis) : QString()},
                            {Tr::tr("Extra calls"), formatCount(extraCalls),
                             extraCalls > 0
                                 ? Tr::tr("%1 tokens, %2").arg(formatCount(trade.extraTokens), nameOf(trade.extraBasis))
                                 : QString()},
                            {Tr::tr("Cache rewritten"), formatCount(trade.cacheRewritten), nameOf(trade.cacheBasis)}};
    if (trade.pointers > 0) {
        rows.append({Tr::tr("Never read back"), formatCount(trade.unreadPointers),
                     Tr::tr("of %Ln pointer(s)", nullptr, trade.pointers)});
    }
    return Tr::tr("The trade, against keeping everything in the window:") + u'\n' + formatTable(rows, "lrl");
}

QString droppedRemark(const DroppedFacts& facts)
{
    if (facts.texts == 0)
        return {};
    if (facts.compared == 0)
        return Tr::tr("What summaries and cards dropped is unknown: the texts cannot be read.");
    const std::array<QString, keyCount<FactKind>> wordings{
        Tr::tr("%1 of %2 negations"), Tr::tr("%1 of %2 requirements"), Tr::tr("%1 of %2 dates"),
        Tr::tr("%1 of %2 numbers"),   Tr::tr("%1 of %2 quotes"),       Tr::tr("%1 of %2 paths")};
    QStringList counts;
    for (size_t kind = 0; kind < wordings.size(); ++kind) {
        if (facts.found.at(kind) > 0)
            counts += wordings.at(kind).arg(formatCount(facts.dropped.at(kind)), formatCount(facts.found.at(kind)));
    }
    const QString remark = Tr::tr("Summaries and cards dropped, going by wording: %1.")
                               .arg(counts.isEmpty() ? Tr::tr("no fact that was found") : formatList(counts));
    if (facts.compared == facts.texts)
        return remark;
    return remark + u' ' + Tr::tr("Only %1 of %2 were compared.").arg(facts.compared).arg(facts.texts);
}

/// The trace holds the cause only in what the parent was told. Workset's own wording has it in brackets.
QString failureCause(const Block& report)
{
    static const QRegularExpression own(R"(\AThe subagent ended without a report \((.*?)\)\. )",
                                        QRegularExpression::DotMatchesEverythingOption);
    const QString text = withoutSecrets(report.content.bytes());
    const QRegularExpressionMatch match = own.match(text);
    const QString cause = oneLine(match.hasMatch() ? match.captured(1) : text, 200);
    return cause.isEmpty() ? Tr::tr("no cause was recorded") : cause;
}

/// Those that failed come first, so that folding does not hide them.
QStringList subagentRemarks(const Snapshot& snapshot, const std::vector<CallId>& calls)
{
    QStringList failed;
    QStringList others;
    const Isolation isolation = isolationOf(snapshot, calls);
    for (const IsolatedWork& work : isolation.subagents) {
        const SubagentUse& use = work.use;
        const QString& name = snapshot.trace.agents[use.agent].name;
        const int made = int(use.calls.size());
        if (work.state == SubagentState::Reported) {
            others += Tr::tr("%1 made %Ln call(s), read %2 tokens and handed back %3.", nullptr, made)
                          .arg(name, formatCount(use.read), formatCount(use.handedBack));
        } else if (use.report) {
            failed += Tr::tr("%1 failed (%2). It made %Ln call(s) and read %3 tokens.", nullptr, made)
                          .arg(name, failureCause(snapshot.trace.blocks[use.report]), formatCount(use.read));
        } else {
            others += Tr::tr("%1 made %Ln call(s) and read %2 tokens. The trace holds no report.", nullptr, made)
                          .arg(name, formatCount(use.read));
        }
    }
    return failed + others;
}

QString eventRemarks(const Trace& trace, BranchId branch)
{
    QStringList events;
    QStringList warnings;
    for (const EventId id : trace.eventsOf(branch)) {
        const Event& event = trace.events[id];
        if (event.kind == EventKind::Warning)
            warnings.append(Tr::tr("Warning: %1").arg(describe(event.why)));
        else if (event.kind != EventKind::Stop && event.kind != EventKind::TokenCount)
            events.append(
                event.afterCall
                    ? Tr::tr("After call %1: %2").arg(QString::number(numberOf(event.afterCall)), describe(event.why))
                    : describe(event.why));
    }
    return QString(foldedList(events) + u'\n' + foldedList(warnings)).trimmed();
}

} // namespace

QStringList remarksOn(const Snapshot& snapshot, BranchId branch, const std::vector<CallId>& calls)
{
    const Trace& trace = snapshot.trace;
    const Trade trade = tradeOf(snapshot, calls);
    return {foldedList(decisionRemarks(trace, calls)),
            QString(tradeTable(trade) + u'\n' + droppedRemark(droppedFactsOf(trace, trade))).trimmed(),
            foldedList(materialRemarks(snapshot, calls, trade)), foldedList(subagentRemarks(snapshot, calls)),
            eventRemarks(trace, branch)};
}

QString foldedList(QStringList rows)
{
    constexpr qsizetype mostRows = 10;
    if (const qsizetype hidden = rows.size() - mostRows; hidden > 1) {
        rows.resize(mostRows);
        rows += Tr::tr("With --json, the report has %Ln more.", nullptr, int(hidden));
    }
    return rows.join(u'\n');
}

} // namespace workset
