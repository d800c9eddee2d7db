#include "core/analysis/report.h"

#include "core/analysis/answer.h"
#include "core/analysis/cache_break.h"
#include "core/analysis/findings/finding.h"
#include "core/analysis/ledger.h"
#include "core/analysis/retrievals.h"
#include "core/base/tr.h"

#include <QHash>
#include <QSet>

namespace workset {
namespace {

Json numberJson(CallId call)
{
    return call ? Json(numberOf(call)) : Json();
}

Json totalsJson(const Totals& totals)
{
    return Json::object({{"calls", totals.calls},
                         {"tool_calls", totals.toolCalls},
                         {"admitted", totals.admitted},
                         {"peak_window", totals.peakWindow},
                         {"processed", totals.processed()},
                         {"fresh", totals.fresh},
                         {"cache_write", totals.cacheWrite},
                         {"cache_read", totals.cacheRead},
                         {"output", totals.output},
                         {"cost_usd", totals.cost}});
}

Json basesJson(const Totals& totals)
{
    return Json::object({{"admitted", keyOf(totals.admittedBasis)},
                         {"input", keyOf(totals.inputBasis)},
                         {"output", keyOf(totals.outputBasis)},
                         {"cache", totals.knowsCacheUse ? Json(keyOf(totals.cacheBasis)) : Json()},
                         {"cost", keyOf(totals.costBasis())}});
}

Json answerJson(const std::optional<Answer>& answer)
{
    if (!answer)
        return {};
    Json citations = Json::array();
    for (const Citation& citation : answer->citations) {
        if (citation.place.firstLine > 0) {
            citations.append(Json::object({{"path", citation.place.path},
                                           {"first_line", citation.place.firstLine},
                                           {"last_line", citation.place.lastLine},
                                           {"exists", citation.exists},
                                           {"seen", citation.wasSeen}}));
        }
    }
    return Json::object({{"text", answer->text}, {"files", answer->files()}, {"citations", citations}});
}

Json blocksJson(const Snapshot& snapshot, CallId call)
{
    const std::vector<Slot> window = snapshot.trace.windowOf(call);
    const std::vector<Tokens> sizes = snapshot.sizesOf(call);
    Json blocks = Json::array();
    for (size_t i = 0; i < window.size(); ++i) {
        const Block& block = snapshot.trace.blocks[window[i].block];
        blocks.append(Json::object({{"id", window[i].block.value},
                                    {"kind", keyOf(block.kind)},
                                    {"source", discreetLabel(titleOf(block))},
                                    {"tokens", sizes[i]},
                                    {"why", describe(block.why)},
                                    {"rule", keyOf(block.why.rule)}}));
    }
    return blocks;
}

/// For each list of files, the first call in the report that gave it.
using FileLists = QHash<Digest, CallId>;

/// A large workspace leaves out thousands of files on every call, so each list is given once.
Json decisionsJson(const Trace& trace, CallId call, FileLists& listed)
{
    Json decisions = Json::array();
    for (const Decision& decision : trace.calls[call].decisions) {
        Json json = Json::object({{"rule", keyOf(decision.why.rule)},
                                  {"by", keyOf(actorOf(decision.why.rule))},
                                  {"why", describe(decision.why)}});
        if (decision.block)
            json.set("source", titleOf(trace.blocks[decision.block]));
        if (const CallId earlier = listed.value(decision.detail.digest())) {
            json.set("files_as_in_call", numberOf(earlier));
        } else if (!decision.detail.isEmpty()) {
            json.set("files", QString::fromUtf8(decision.detail.bytes()).split(u'\n', Qt::SkipEmptyParts));
            listed.insert(decision.detail.digest(), call);
        }
        decisions.append(std::move(json));
    }
    return decisions;
}

Json reportedJson(const Call& call)
{
    const std::optional<Usage>& usage = call.reported;
    if (!usage)
        return {};
    QStringList missing;
    if (usage->input() == 0)
        missing.append("fresh");
    if (!usage->cacheWrite)
        missing.append("cache_write");
    if (!usage->cacheRead)
        missing.append("cache_read");
    if (usage->output == 0 && !call.reply.empty())
        missing.append("output");
    return Json::object({{"fresh", usage->fresh},
                         {"cache_write", usage->cacheWrite.value_or(0)},
                         {"cache_read", usage->cacheRead.value_or(0)},
                         {"output", usage->output},
                         {"reasoning", usage->reasoning},
                         {"not_reported", missing}});
}

Json breakJson(const Snapshot& snapshot, CallId call)
{
    const std::optional<CacheBreak> miss = explainMiss(snapshot, call);
    if (!miss)
        return {};
    const QString message =
        Tr::tr("%1. %2").arg(describeBreak(snapshot, call, *miss), detailsOfBreak(snapshot, call, *miss));
    return Json::object({{"cause", keyOf(miss->cause)},
                         {"block", miss->at ? Json(miss->at->slot) : Json()},
                         {"offset", miss->at ? Json(miss->at->offset) : Json()},
                         {"looks_like", miss->look == SpanLook::Other ? Json() : Json(keyOf(miss->look))},
                         {"tokens", miss->lost},
                         {"cost_usd", miss->extraCost},
                         {"basis", keyOf(miss->basis)},
                         {"may_have_expired", mayHaveExpired(snapshot, call, *miss)},
                         {"message", message.trimmed()}});
}

Json callJson(const Snapshot& snapshot, CallId id, bool withBlocks, FileLists& listed)
{
    const Trace& trace = snapshot.trace;
    const Call& call = trace.calls[id];
    const CallFigures& figures = snapshot.figures[id];
    const CallTimes& times = call.times;
    Json json = Json::object({
        {"index", numberOf(id)},
        {"agent", trace.agents[call.agent].name},
        {"role", keyOf(call.role)},
        {"purpose", keyOf(call.purpose)},
        {"predecessor", numberJson(figures.predecessor)},
        {"strategy", call.strategy ? Json(trace.strategyNameOf(id)) : Json()},
        {"model", call.model},
        {"profile", snapshot.profileOf(id).name},
        {"action", discreetLabel(describeCall(trace, id))},
        {"window", figures.window},
        {"basis", keyOf(figures.windowBasis)},
        {"expected_window", figures.expected},
        {"admitted", figures.admitted},
        {"output", figures.usage.output},
        {"cost_usd", figures.cost},
        {"reported", reportedJson(call)},
        {"simulated", Json::object({{"fresh", figures.simulated.fresh},
                                    {"cache_write", figures.simulated.write},
                                    {"cache_read", figures.simulated.read}})},
        {"cache_break", breakJson(snapshot, id)},
        {"moved_in", figures.movedIn},
        {"moved_out", figures.movedOut},
        {"time_to_first_byte_ms",
         !times.simulated && times.started && times.firstByte ? Json(*times.firstByte - *times.started) : Json()},
        {"decisions", decisionsJson(trace, id, listed)},
    });
    if (withBlocks)
        json.set("blocks", blocksJson(snapshot, id));
    return json;
}

Json agentsJson(const Snapshot& snapshot, const std::vector<CallId>& calls)
{
    const Trace& trace = snapshot.trace;
    const auto agentJson = [&](AgentId id) {
        const Agent& agent = trace.agents[id];
        const auto isItsCall = [&](CallId call) {
            return trace.calls[call].agent == id && trace.calls[call].status == CallStatus::Ok;
        };
        return Json::object({{"id", agent.name},
                             {"parent", agent.parent ? Json(trace.agents[agent.parent].name) : Json()},
                             {"calls", std::ranges::count_if(calls, isItsCall)}});
    };
    Json agents = Json::array({agentJson(mainAgent)});
    QSet<AgentId> listed{mainAgent};
    for (const SubagentUse& use : subagentUses(snapshot, calls)) {
        agents.append(agentJson(use.agent)
                          .set("started_in", numberJson(trace.agents[use.agent].spawnedIn))
                          .set("failed", use.report && trace.blocks[use.report].isError)
                          .set("read", use.read)
                          .set("handed_back", use.report ? Json(use.handedBack) : Json()));
        listed.insert(use.agent);
    }
    for (const CallId call : calls) {
        const AgentId agent = trace.calls[call].agent;
        if (trace.calls[call].role == CallRole::Side && !listed.contains(agent))
            agents.append(agentJson(*listed.insert(agent)));
    }
    return agents;
}

Json materialsJson(const Snapshot& snapshot, const std::vector<CallId>& calls)
{
    Json materials = Json::array();
    for (const MaterialUse& use : materialUses(snapshot, calls)) {
        const Material& material = snapshot.trace.materials[use.material];
        const Content& content = snapshot.trace.blocks[material.block].content;
        const bool hasSize = content.type() != ContentType::Absent || content.statedTokens() > 0;
        materials.append(Json::object({{"id", material.key},
                                       {"source", titleOf(snapshot.trace.blocks[material.block])},
                                       {"form", "pointer"},
                                       {"tokens", hasSize ? Json(use.tokens) : Json()},
                                       {"restored", use.readBackAt.size()},
                                       {"pointer_tokens", use.pointerTokens},
                                       {"left_at", numberOf(use.leftAt)},
                                       {"saved", hasSize ? Json(use.saved) : Json()}}));
    }
    return materials;
}

Json retrievalsJson(const Trace& trace, const std::vector<CallId>& calls)
{
    Json retrievals = Json::array();
    for (const RetrievalUse& use : retrievalsIn(trace, calls)) {
        Json blocks = Json::array();
        for (const BlockId block : use.blocks)
            blocks.append(block.value);
        retrievals.append(retrievalJson(*trace.blocks[use.blocks.front()].retrieval)
                              .set("call", numberOf(use.call))
                              .set("blocks", blocks));
    }
    return retrievals;
}

Json recordingJson(const Trace& trace)
{
    if (trace.recordings.empty())
        return {};
    const Recording& recording = *trace.recordings.begin();
    const auto known = [](const QString& text) { return text.isEmpty() ? Json() : Json(text); };
    return Json::object({{"harness", known(recording.harness)},
                         {"version", known(recording.version)},
                         {"session", known(recording.session)},
                         {"folder", known(recording.folder)}});
}

Json eventsJson(const Trace& trace, BranchId branch)
{
    Json events = Json::array();
    for (const EventId id : trace.eventsOf(branch)) {
        const Event& event = trace.events[id];
        if (event.kind == EventKind::Compaction || event.kind == EventKind::Retry || event.kind == EventKind::Resume) {
            events.append(Json::object({{"kind", keyOf(event.kind)},
                                        {"after_call", numberJson(event.afterCall)},
                                        {"message", describe(event.why)}}));
        }
    }
    return events;
}

} // namespace

Json reportJson(const Snapshot& snapshot, BranchId branch, bool withBlocks)
{
    const Trace& trace = snapshot.trace;
    const std::vector<CallId> calls = trace.callsOf(branch);
    Json succeeded = Json::array();
    Json failed = Json::array();
    Json findings = Json::array();
    FileLists listed;
    for (const CallId id : calls) {
        const Call& call = trace.calls[id];
        if (call.status == CallStatus::Preview)
            continue;
        if (call.status != CallStatus::Ok) {
            failed.append(
                Json::object({{"index", numberOf(id)}, {"status", keyOf(call.status)}, {"error", call.error}}));
            continue;
        }
        succeeded.append(callJson(snapshot, id, withBlocks, listed));
    }
    for (const Finding& finding : findingsOf(snapshot, calls))
        findings.append(findingJson(snapshot, finding));
    const Totals totals = totalsOf(snapshot, calls);
    const Reason outcome = trace.outcomeOf(branch);
    Json report = Json::object({{"format", 1},
                                {"source", keyOf(trace.source)},
                                {"recording", recordingJson(trace)},
                                {"task", withoutSecrets(trace.task().toUtf8())},
                                {"branch", branch.value + 1},
                                {"branches", trace.branches.size()},
                                {"outcome", keyOf(outcome.rule)},
                                {"outcome_message", describe(outcome)},
                                {"answer", answerJson(answerOf(trace, calls))},
                                {"totals", totalsJson(totals)},
                                {"basis", basesJson(totals)},
                                {"agents", agentsJson(snapshot, calls)},
                                {"calls", Json()},
                                {"failed_calls", failed},
                                {"materials", materialsJson(snapshot, calls)},
                                {"events", eventsJson(trace, branch)},
                                {"findings", findings},
                                {"warnings", warningsOf(trace, branch)}});
    // A list in braces would be copied.
    report.set("calls", std::move(succeeded));
    if (withBlocks)
        report.set("retrievals", retrievalsJson(trace, calls));
    return report;
}

} // namespace workset
