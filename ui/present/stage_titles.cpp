#include "ui/present/stage_titles.h"

#include "core/base/language.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "ui/lessons/lesson_player.h"
#include "ui/lessons/lesson_progress.h"

namespace workset {
namespace {

QString whoseCall(const Trace& trace, CallId id)
{
    const Call& call = trace.calls[id];
    if (call.status == CallStatus::Preview)
        return Tr::tr("a preview, not sent yet");
    switch (call.role) {
    case CallRole::Subagent: return Tr::tr("subagent %1, in its own window").arg(trace.agents[call.agent].name);
    case CallRole::Side: return Tr::tr("on the side: %1").arg(describeCall(trace, id));
    case CallRole::Main: break;
    }
    return {};
}

QString titleOfCall(const Trace& trace, CallId call)
{
    return trace.calls[call].status == CallStatus::Preview ? Tr::tr("Next request")
                                                           : Tr::tr("Call %1").arg(numberOf(call));
}

/// Why the run stands still or has stopped short.
QString obstacleOf(const RunState& run)
{
    if (run.notice)
        return describe(*run.notice);
    if (!run.workspace || !run.hasTask || run.isMoving)
        return {};
    const Reason outcome = run.snapshot.trace.outcomeOf(run.branch);
    const bool isPlain =
        outcome.rule == Rule::Answered || outcome.rule == Rule::Unfinished || outcome.rule == Rule::Stopped;
    return isPlain ? QString() : describe(outcome);
}

} // namespace

StageTitle titleOfRun(Controller& controller, const RunRemote& remote)
{
    const Trace& trace = controller.selection().trace();
    const CallId call = remote.shownCall();
    if (!call)
        return {.title = "Workset"};
    StageTitle title{oneLine(trace.task(), 300), titleOfCall(trace, call), whoseCall(trace, call)};
    if (remote.isLive()) {
        const Strategy& strategy = controller.choices().strategy;
        title.toggle = strategy.name;
        title.aside = strategy.title.isEmpty() ? strategy.name : translatedData(strategy.title);
    } else {
        title.aside =
            trace.recordings.empty() ? trace.strategyNameOf(call) : trace.recordings[trace.recordings.lastId()].harness;
    }
    return title;
}

StageProgress progressOfRun(const Selection& selection, const RunRemote& remote)
{
    StageProgress progress{.hint = remote.hint(), .problem = obstacleOf(selection.run())};
    const CallId shown = remote.shownCall();
    for (const CallId call : selection.calls()) {
        progress.current = call == shown ? progress.count : progress.current;
        progress.roles.push_back(selection.trace().calls[call].role);
        ++progress.count;
    }
    return progress;
}

StageTitle titleOfLesson(const LessonPlayer& player, const Selection& selection)
{
    const LessonPage& page = player.page();
    QStringList scene;
    if (page.scene && selection.call())
        scene << page.scene->label << selection.callName() << whoseCall(selection.trace(), selection.call());
    scene.removeAll(QString());
    return {.context = player.title(), .title = page.title, .aside = scene.join(" · ")};
}

StageProgress progressOfLesson(const LessonPlayer& player, bool hasMoreWords)
{
    const LessonPage& page = player.page();
    const bool awaitsChoice = !page.options.empty() && !page.chosen && !page.isRevealed;
    const QString next = player.isBusy()          ? Tr::tr("Running…")
                         : hasMoreWords           ? Tr::tr("→ shows more")
                         : awaitsChoice           ? Tr::tr("A digit chooses, and → goes on")
                         : revealsNext(player)    ? Tr::tr("→ reveals")
                         : !player.canGoForward() ? Tr::tr("The end. L lists the lessons.")
                                                  : QString();
    const QString score = describeScore(player);
    const QString place = score.isEmpty() ? describeStep(player) : score;
    return {.current = page.step, .count = player.stepCount(), .hint = next.isEmpty() ? place : place + " · " + next};
}

} // namespace workset
