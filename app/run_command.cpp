#include "app/commands.h"
#include "app/report_text.h"
#include "app/run_options.h"
#include "core/agent/autosave.h"
#include "core/agent/session.h"
#include "core/base/tr.h"
#include "core/lab/run_notes.h"
#include "core/tools/tool.h"
#include "core/trace/main_turn.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace workset {
namespace {

/// By the number of the first call that they apply to.
using Switches = std::map<int, Strategy>;

Result<Switches> readSwitches(const CommandLine& line, const RunOptions& options)
{
    Switches switches;
    for (const QString& text : line.texts("switch-at")) {
        const int call = text.section(u':', 0, 0).toInt();
        if (call < 1 || !text.contains(u':'))
            return Error{Tr::tr("--switch-at takes CALL:STRATEGY, such as 2:eager, not “%1”.").arg(text)};
        const Result<Strategy> strategy = options.strategy(text.section(u':', 1));
        if (!strategy)
            return strategy.error();
        switches[call] = *strategy;
    }
    return switches;
}

CallId mainTurnAt(const Trace& trace, CallId from)
{
    const std::vector<CallId> calls = from ? trace.callsOf(trace.calls[from].branch) : std::vector<CallId>();
    return lastMainTurn(trace, {calls.begin(), std::ranges::upper_bound(calls, from)});
}

/// For a run that ended before any call could name it. The other documents are profiles.
DocumentId plannedStrategy(const Trace& trace)
{
    const auto isStrategy = [](const Document& document) {
        const Result<Json> json = Json::parse(document.json.bytes());
        return json && json->contains("preload");
    };
    DocumentId id = trace.documents.lastId();
    while (id && !isStrategy(trace.documents[id]))
        --id.value;
    return id;
}

/// A resumed run keeps its strategy, and an offline one its profile, unless an option names another. A real model's
/// prices guard the spending cap, so they never come from a trace.
Result<Setup> continuedSetup(const CommandLine& line, const Trace& trace, CallId turn, const RunOptions& options,
                             Setup setup)
{
    const DocumentId strategy = turn ? trace.calls[turn].strategy : plannedStrategy(trace);
    if (!line.has("strategy") && strategy) {
        const Result<Strategy> kept = strategyOf(trace.documents[strategy], toolNames());
        if (!kept)
            return kept.error();
        setup.strategy = kept->adjusted(options.offloadBudget, options.offersHistory);
    }
    if (!line.has("profile") && turn && trace.calls[turn].endpoint.isEmpty() && setup.seat.endpoint.isEmpty()) {
        Result<Profile> kept = profileOf(trace.documents[trace.calls[turn].profile]);
        if (!kept)
            return kept.error();
        if (options.model.window || !kept->window)
            kept->window = setup.seat.profile.window;
        kept->maxOutput = options.model.maxOutput.value_or(kept->maxOutput);
        setup.seat.profile = *kept;
    }
    return setup;
}

/// Files that the run was told to hide stay hidden, unless new patterns are given.
Result<Workspace> continuedWorkspace(const Trace& trace, const Workspace& given)
{
    if (trace.listings.empty() || given.filter() != WorkspaceFilter())
        return given;
    const WorkspaceListing& listing = trace.listings[trace.listings.lastId()];
    const WorkspaceFilter filter{listing.include, listing.exclude};
    return filter == given.filter() ? given : Workspace::open(given.source(), filter, interruption());
}

Result<Session> resumedSession(CommandLine& line, const Trace& trace, const RunOptions& options, const Setup& given)
{
    const std::optional<qint64> forkAt = line.count("fork-at", trace.calls.size());
    if (line.error())
        return *line.error();
    const CallId from = forkAt ? CallId{qint32(*forkAt - 1)} : trace.calls.lastId();
    const Result<Setup> setup = continuedSetup(line, trace, mainTurnAt(trace, from), options, given);
    const Result<Workspace> workspace = setup ? continuedWorkspace(trace, options.workspace) : setup.error();
    Result<Session> session = workspace ? Session::resume(trace, *workspace, *setup) : workspace.error();
    if (!session)
        return session;
    if (forkAt)
        session->journal().forkAt(from);
    if (line.has("task") || line.has("task-file")) {
        if (const Result<> said = session->say(options.task); !said)
            return said.error();
    } else if (session->awaitsUser()) {
        return Error{Tr::tr("That run has answered. Ask a follow-up with --task, or go back with --fork-at.")};
    }
    return session;
}

Result<Session> newSession(const CommandLine& line, const RunOptions& options, Setup setup)
{
    if (line.has("fork-at"))
        return Error{Tr::tr("--fork-at needs the trace to fork, given with --resume.")};
    if (options.task.isEmpty())
        return Error{Tr::tr("Give a task with --task or --task-file.")};
    Session session(options.workspace, std::move(setup));
    if (const Result<> said = session.say(options.task); !said)
        return said.error();
    return session;
}

/// Trouble with the notes does not stop a run.
void tellOfNotes(const Result<>& outcome)
{
    if (!outcome)
        printNote(outcome.error().message);
}

/// Saves now, and from now on after every change.
Result<> keepSaving(Session& session, Autosave& file)
{
    const QString source = session.workspace().source();
    // A kill during the first call must not lose the strategy.
    session.journal().recorder().intern(documentOf(session.setup().strategy));
    session.planner().saveWith([&file, source](const Trace& trace) { return file.write(trace, source); });
    session.onChange([&file, &session, source] {
        if (const std::optional<QString> news = file.save(session.journal().snapshot().trace, source))
            printNote(file.isFailing() ? Tr::tr("%1 The run goes on in memory, and is saved when it can be.").arg(*news)
                                       : *news);
    });
    return file.write(session.journal().snapshot().trace, source);
}

Exit drive(Session& session, Switches switches, std::optional<TraceWriter> writer, const CommandLine& line)
{
    Journal& journal = session.journal();
    std::optional<Autosave> file;
    if (const Result<> saved = writer ? keepSaving(session, file.emplace(*std::move(writer))) : Result<>(); !saved)
        return fail(saved.error());
    session.goOnWhile([] { return true; });

    tellOfNotes(line.has("resume") ? releaseDemoNotes(session) : claimDemoNotes(session));
    const CallObserver observer = terminalObserver();
    Progress progress;
    while (progress.state == Progress::Moving) {
        for (; !switches.empty() && switches.begin()->first <= numberOf(journal.trace().calls.nextId());
             switches.erase(switches.begin())) {
            session.setup().strategy = switches.begin()->second;
            tellOfNotes(journal.trace().calls.empty() ? claimDemoNotes(session) : releaseDemoNotes(session));
        }
        progress = session.step(observer);
    }
    // Before the report, whose reader may have gone.
    const bool isUnsaved = file && file->isFailing();
    const QString rescued = isUnsaved ? Autosave::rescue(journal.trace()) : QString();
    printReport(journal.snapshot(), journal.branch(), line.has("json"), line.has("blocks"));
    for (const auto& [call, strategy] : switches)
        printNote(Tr::tr("The run ended before call %1, so it never switched to %2.")
                      .arg(QString::number(call), strategy.name));
    if (isUnsaved)
        return fail({rescued}, Exit::Failed);
    return progress.why.rule == Rule::Answered ? Exit::Done : fail({describe(progress.why)}, Exit::Failed);
}

} // namespace

Exit runCommand(const QStringList& arguments)
{
    CommandLine line(
        "run DIR --task TEXT [options]",
        Tr::tr("Runs a task in a folder, or in demo:auth, demo:shop or demo:research, and reports on every call."));
    addRunOptions(line);
    line.add("strategy", "S", Tr::tr("A preset (%1) or a file. The default is jit.").arg(presetNames().join(", ")));
    line.add("switch-at", "N:S", Tr::tr("Make call N the first under strategy S. May be repeated."));
    line.add("out", "FILE", Tr::tr("Save the trace as it happens."));
    line.add("resume", "FILE",
             Tr::tr("Go on with a saved trace, adding to it unless --out is given. --task is then a follow-up."));
    line.add("fork-at", "N", Tr::tr("With --resume, make call N anew on a new branch."));
    line.add("no-notes", {}, Tr::tr("Start without the stored notes, and keep none that this run writes."));
    if (const auto status = line.parse(arguments, 1, 1))
        return *status;

    const Result<RunOptions> options = readRunOptions(line);
    if (!options)
        return fail(options.error());
    const Result<Strategy> strategy = options->strategy(line.has("strategy") ? line.text("strategy") : QString("jit"));
    const Result<Switches> switches = strategy ? readSwitches(line, *options) : strategy.error();
    const Result<Seat> seat = switches ? options->seat() : switches.error();
    if (!seat)
        return fail(seat.error());
    if (line.has("mcp") && !options->access.grants.servers.empty() && !strategy->catalogue && !line.has("switch-at") &&
        !line.has("resume"))
        printNote(Tr::tr("%1 has no catalogue, so no MCP server starts. Try --strategy hybrid.").arg(strategy->name));
    std::optional<QTemporaryDir> scratchNotes;
    if (line.has("no-notes") && !scratchNotes.emplace().isValid())
        return fail({Tr::tr("Cannot make a scratch folder: %1").arg(scratchNotes->errorString())});
    const Setup setup{*strategy,      *seat, options->limits, {}, scratchNotes ? scratchNotes->path() : QString(),
                      options->access};

    const bool addsToTrace =
        line.has("resume") && (!line.has("out") || QFileInfo(line.text("out")) == QFileInfo(line.text("resume")));
    std::optional<TraceWriter> writer;
    Result<Trace> earlier;
    if (addsToTrace) {
        Result<TraceWriter> reopened = TraceWriter::reopen(line.text("resume"));
        if (!reopened)
            return fail(reopened.error());
        earlier = writer.emplace(*std::move(reopened)).saved();
    } else if (line.has("resume")) {
        earlier = readTrace(line.text("resume"));
    }
    Result<Session> session = !earlier             ? earlier.error()
                              : line.has("resume") ? resumedSession(line, *earlier, *options, setup)
                                                   : newSession(line, *options, setup);
    if (!session)
        return fail(session.error());
    // Last, so that an earlier trace of that name outlives any mistake in the other arguments.
    if (line.has("out") && !addsToTrace) {
        Result<TraceWriter> created = TraceWriter::create(line.text("out"));
        if (!created)
            return fail(created.error());
        writer = *std::move(created);
    }
    return drive(*session, *switches, std::move(writer), line);
}

} // namespace workset
