#include "tests/fuzz/targets/examine.h"

#include "core/agent/seats.h"
#include "core/analysis/analyzer.h"
#include "core/analysis/answer.h"
#include "core/analysis/cache_break.h"
#include "core/analysis/cost_diff.h"
#include "core/analysis/coverage.h"
#include "core/analysis/gate.h"
#include "core/analysis/isolation.h"
#include "core/analysis/report_sources.h"
#include "core/analysis/request_json.h"
#include "core/analysis/retrievals.h"
#include "core/analysis/search.h"
#include "core/capture/export/hunt_markdown.h"
#include "core/capture/export/redaction.h"
#include "core/lab/advisor/advisor.h"
#include "core/lab/compare.h"
#include "core/lab/full_report.h"
#include "core/lab/replay/what_if.h"
#include "core/lab/scratch_tree.h"
#include "core/models/script/scripted_model.h"
#include "core/tools/tool.h"
#include "tests/fuzz/targets/target.h"
#include "tests/support/testing.h"

namespace workset::fuzz {
namespace {

using testing::must;

Setup offlineSetup(const Strategy& strategy)
{
    static const Seat seat = must(makeSeat({}, ProfileLibrary()));
    static const QTemporaryDir notes;
    return {.strategy = strategy, .seat = seat, .notesHome = notes.path()};
}

const Strategy& fetching()
{
    static const Strategy strategy = must(loadStrategy("jit", toolNames())).adjusted(100, false);
    return strategy;
}

void examineCall(const Snapshot& snapshot, CallId call)
{
    const Trace& trace = snapshot.trace;
    expect(snapshot.sizesOf(call).size() == trace.windowOf(call).size(), "each block of a window has a size");
    expect(snapshot.figures[call].window >= 0 && snapshot.figures[call].cost.value_or(0) >= 0,
           "a window and a cost are not negative");
    requestJson(trace, call);
    coverageAt(trace, call);
    trace.wireBytesOf(call);
    if (const std::optional<CacheBreak> miss = explainMiss(snapshot, call))
        expect(!(describeBreak(snapshot, call, *miss) + detailsOfBreak(snapshot, call, *miss)).isEmpty(),
               "a miss has words");
    if (const CallId earlier = snapshot.figures[call].predecessor)
        diffRequests(snapshot, earlier, snapshot, call);
}

void examineBranch(const Snapshot& snapshot, BranchId branch)
{
    const Trace& trace = snapshot.trace;
    const std::vector<CallId> calls = trace.callsOf(branch);
    expect(bool(Json::parse(fullReportJson(snapshot, branch, true).dump())), "the report is JSON");
    huntMarkdown(snapshot, branch);
    const Isolation isolation = isolationOf(snapshot, calls);
    for (const IsolatedWork& work : isolation.subagents) {
        timelineAround(trace, isolation, work.use.agent);
        if (work.use.report)
            traceReport(trace, QString::fromUtf8(trace.blocks[work.use.report].content.bytes()), work.use.calls);
    }
    for (const RetrievalUse& use : retrievalsIn(trace, calls))
        describeRetrieval(*trace.blocks[use.blocks.front()].retrieval);
}

void exportMasked(const Snapshot& snapshot, Disclosure disclosure)
{
    Redactor redactor(disclosure, {&snapshot, 1});
    const Result<Snapshot> opened = analyse(savableCopy(redactor.redacted(snapshot), disclosure));
    expect(bool(opened), "an export opens");
    for (CallId call{0}; snapshot.figures.contains(call); ++call.value)
        expect(opened->figures[call].window == snapshot.figures[call].window, "an export keeps the figures");
}

void experimentOn(const Snapshot& snapshot)
{
    compareRuns({{"one", snapshot}, {"other", snapshot}});
    if (!firstMainCall(snapshot.trace))
        return;
    const std::array runs{NamedRun{snapshot}};
    resultOfAdvice(advise(runs), runs);
    Laboratory lab({});
    accepted(whatIf(lab, snapshot, {.offloadBudget = 50, .lifetimeSeconds = 3600, .movesAllVolatile = true}));
}

void resume(const Trace& trace)
{
    if (Result<Session> session = Session::resume(trace, smallWorkspace(), offlineSetup(fetching())); accepted(session))
        session->preview("And then?");
}

} // namespace

const Workspace& smallWorkspace()
{
    static ScratchTree tree;
    static const Workspace workspace = [] {
        must(tree.write("CLAUDE.md", "Keep it short.\n"));
        for (const char* name : {"a.txt", "b.txt", "src/c.ts"})
            must(tree.write(QString::fromLatin1(name),
                            QByteArray(name + QByteArray(" holds 30 cats, 猫\n")).repeated(12)));
        return must(tree.open({}));
    }();
    return workspace;
}

Session smallSession(const Strategy& strategy)
{
    return {smallWorkspace(), offlineSetup(strategy)};
}

const Trace& smallRun()
{
    static const Trace trace = [] {
        const auto calls = [](const char* tool, const char* arguments) {
            return Reply{{toolCallPart(QString::fromLatin1(tool), arguments)}};
        };
        Strategy strategy = fetching();
        strategy.systemPrompt = "Find it.";
        strategy.tools.offered = {"read", "restore", "explore"};
        Session session = smallSession(strategy);
        session.setup().seat.model = std::make_shared<ScriptedModel>(
            std::vector{calls("read", R"({"path":"a.txt"})"), calls("read", R"({"path":"b.txt"})"),
                        calls("explore", R"({"task":"Count them.","sources":"src/c.ts"})"),
                        Reply{{textPart("30, in src/c.ts:2.")}}, calls("restore", R"({"id":"S-01"})"),
                        Reply{{textPart("It is in a.txt:1.")}}, Reply{{textPart("b.txt:3")}}});
        must(session.say("Find the cats."));
        session.run();
        session.journal().forkAt(CallId{2});
        session.run();
        const Trace& made = session.journal().trace();
        if (made.materials.empty() || made.agents.size() < 2 || made.branches.size() < 2)
            qFatal("the small run lacks a pointer, a subagent or a fork");
        return made;
    }();
    return trace;
}

bool examine(const Trace& trace)
{
    const Result<Snapshot> snapshot = analyse(trace);
    if (!accepted(snapshot))
        return false;
    for (CallId call{0}; trace.calls.contains(call); ++call.value)
        examineCall(*snapshot, call);
    for (BranchId branch{0}; trace.branches.contains(branch); ++branch.value)
        examineBranch(*snapshot, branch);
    searchTrace(trace, "a");
    runGate(*snapshot, {.maxWindow = 100, .minCacheHit = 50, .failOn = {FindingRule::CacheBreak}});
    if (const Result<CostDiff> diff = diffCosts(*snapshot, *snapshot); accepted(diff))
        showCostDiff(*diff);
    exportMasked(withoutPreview(*snapshot), trace.blocks.size() % 2 == 0 ? Disclosure::Masked : Disclosure::SizesOnly);
    experimentOn(*snapshot);
    resume(trace);
    return true;
}

} // namespace workset::fuzz
