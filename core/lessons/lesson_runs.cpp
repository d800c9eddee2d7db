#include "core/lessons/lesson_runs.h"

#include "core/agent/seats.h"
#include "core/base/tr.h"
#include "core/context/system_prompt.h"
#include "core/lab/named_run.h"
#include "core/lessons/run_places.h"
#include "core/lessons/watchful_script.h"

namespace workset {
namespace {

Result<Snapshot> nextRequestOf(Session& session)
{
    std::variant<Snapshot, Reason> preview = session.preview();
    if (const Reason* refusal = std::get_if<Reason>(&preview))
        return Error{describe(*refusal)};
    return std::get<Snapshot>(std::move(preview));
}

/// Does between the calls what a person would do in the window, and keeps the run as it stood each time.
class RunDirector {
public:
    RunDirector(const LessonRunPlan& plan, const Strategy& strategy)
        : m_plan(plan), m_prompt(systemPromptOf(strategy)), m_followUps(plan.followUps), m_edits(plan.edits)
    {}

    /// The files go ahead of the task, as the user's own additions.
    Result<> play(Session& session, const QStringList& files, const std::stop_token& stop)
    {
        for (const QString& path : files) {
            if (const Result<> added = addFile(session.journal(), session.workspace(), {path}); !added)
                return added;
        }
        if (const Result<> said = session.say(m_plan.task); !said)
            return said;
        session.goOnWhile([] { return true; });
        for (Progress progress;; progress = session.step({.stop = stop})) {
            if (const Result<> directed = betweenSteps(session); !directed)
                return directed;
            const bool isFollowedUp = progress.why.rule == Rule::Answered && !session.awaitsUser();
            if (progress.state != Progress::Moving && !isFollowedUp)
                return {};
        }
    }

    Result<> betweenSteps(Session& session)
    {
        if (!m_plan.stamp.isEmpty())
            session.setup().strategy.systemPrompt = stampAfter(session.journal().trace()) + "\n\n" + m_prompt;
        const Result<Snapshot> stage = stages.empty() ? nextRequestOf(session) : session.journal().snapshot();
        if (!stage)
            return stage.error();
        stages.push_back(*stage);
        if (session.awaitsUser() && !m_followUps.isEmpty()) {
            if (const Result<> said = session.say(m_followUps.takeFirst()); !said)
                return said;
        }
        const auto isDue = [&](const LessonRunPlan::Edit& edit) {
            return session.journal().trace().calls.contains(CallId{edit.afterCall - 1});
        };
        for (const LessonRunPlan::Edit& edit : m_edits) {
            if (const Result<> made = isDue(edit) ? make(edit, session) : Result<>(); !made)
                return made;
        }
        std::erase_if(m_edits, isDue);
        return {};
    }

    Result<> checkEditsWereMade() const
    {
        if (m_edits.empty())
            return {};
        return Error{Tr::tr("It ended before call %1, after which it has an edit.").arg(m_edits.front().afterCall)};
    }

    std::vector<Snapshot> stages;

private:
    QString stampAfter(const Trace& trace) const
    {
        const Millis elapsed = trace.calls.empty() ? 0
                                                   : trace.calls[trace.calls.lastId()].times.ended.value_or(0) -
                                                         trace.calls[CallId{0}].times.started.value_or(0);
        return QString(m_plan.stamp).replace("<time>", QTime(9, 0).addMSecs(int(elapsed)).toString(Qt::ISODate));
    }

    static Result<> make(const LessonRunPlan::Edit& edit, Session& session)
    {
        const Result<Snapshot> next = nextRequestOf(session);
        const Result<BlockId> block = next ? blockNamed(*next, next->trace.calls.lastId(), edit.block) : next.error();
        if (!block)
            return block.error();
        Journal& journal = session.journal();
        const Seat& seat = session.setup().seat;
        return editBlock(journal, editTarget(next->trace, journal.history(mainAgent), *block), edit.edit,
                         journal.meterFor(seat.name, seat.profile));
    }

    const LessonRunPlan& m_plan;
    QString m_prompt;
    QStringList m_followUps;
    std::vector<LessonRunPlan::Edit> m_edits;
};

Result<std::vector<Snapshot>> stagesOfRun(const LessonRunPlan& plan, const Workspace& workspace,
                                          const QStringList& preloaded, const std::stop_token& stop)
{
    constexpr int mostTurns = 200;
    Result<Seat> seat = makeSeat({.profile = plan.profile, .window = plan.window}, ProfileLibrary());
    if (!seat)
        return seat.error();
    if (!plan.script.empty()) {
        seat->name = "script";
        seat->model = std::make_shared<WatchfulScript>(plan.script);
    }
    for (const LessonRunPlan::Preloaded& file : plan.preloaded) {
        if (!workspace.find(file.path))
            return Error{Tr::tr("Its workspace has no file “%1” to preload.").arg(file.path)};
    }

    const QTemporaryDir notes;
    if (!notes.isValid())
        return Error{Tr::tr("Cannot make a scratch folder: %1").arg(notes.errorString())};
    Session session(workspace, {.strategy = plan.strategy.adjusted(plan.offloadBudget, false),
                                .seat = *seat,
                                .limits = {.maxTurns = mostTurns},
                                .notesHome = notes.path()});
    RunDirector director(plan, session.setup().strategy);
    if (const Result<> played = director.play(session, preloaded, stop); !played)
        return played.error();
    if (stop.stop_requested())
        return Error{Tr::tr("It was stopped.")};
    const Trace& trace = session.journal().trace();
    if (const Reason outcome = trace.outcomeOf(firstBranch); !firstMainCall(trace) || outcome.rule == Rule::ModelError)
        return Error{describe(outcome)};
    if (const Result<> made = director.checkEditsWereMade(); !made)
        return made.error();
    return std::move(director.stages);
}

} // namespace

Result<const LessonRun*> LessonRuns::get(const LessonScope& scope, const QString& name, const QStringList& preloaded,
                                         const std::stop_token& stop)
{
    const QString key = (QStringList{scope.file, name} + preloaded).join(u'\n');
    if (const auto made = m_runs.find(key); made != m_runs.end())
        return &made->second;
    const LessonRunPlan& plan = scope.runs.at(name);
    const Result<Workspace> workspace = workspaceOf(scope, plan.workspace, stop);
    Result<std::vector<Snapshot>> stages =
        workspace ? stagesOfRun(plan, *workspace, preloaded, stop) : workspace.error();
    if (!stages)
        return Error{Tr::tr("The run “%1” failed. %2").arg(name, stages.error().message)};
    return &m_runs.emplace(key, LessonRun{key, *workspace, *std::move(stages)}).first->second;
}

Result<Workspace> LessonRuns::workspaceOf(const LessonScope& scope, const QString& name, const std::stop_token& stop)
{
    const auto written = scope.workspaces.find(name);
    const QString key = written == scope.workspaces.end() ? name : scope.file + u'\n' + name;
    if (const auto opened = m_workspaces.find(key); opened != m_workspaces.end())
        return opened->second;
    if (written != scope.workspaces.end()) {
        for (const auto& [path, bytes] : written->second) {
            if (const Result<> saved = m_trees[key].write(path, bytes); !saved)
                return saved.error();
        }
    }
    Result<Workspace> workspace = m_trees.contains(key) ? m_trees[key].open(stop) : Workspace::open(name, {}, stop);
    if (workspace && !stop.stop_requested())
        m_workspaces.emplace(key, *workspace);
    return workspace;
}

} // namespace workset
