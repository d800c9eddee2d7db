#pragma once

#include "core/agent/autosave.h"
#include "core/agent/session.h"
#include "core/capture/import/log_follower.h"

#include <QDeadlineTimer>
#include <QMutex>
#include <QObject>
#include <QWaitCondition>

#include <deque>
#include <set>

class QThread;

namespace workset {

/// Everything that a window shows of a run, at one moment.
struct RunState {
    /// It may end with a preview call: the next request, or while the run moves, the one being answered.
    Snapshot snapshot;
    BranchId branch = firstBranch;
    /// Empty while a saved trace is only being looked at.
    std::optional<Workspace> workspace;
    /// Where the trace is being saved, or was opened from.
    QString tracePath;
    /// Where more calls may come from, for a trace that is not Workset's own run.
    enum class Feed : quint8 { None, Log, Proxy } feed = Feed::None;
    /// Only the start of a log has been read.
    bool isPartial = false;
    bool isMoving = false;
    /// The snapshot's task is the run's own, and not just a draft in the preview.
    bool hasTask = false;
    /// There is no task yet, or it has been answered.
    bool awaitsUser = true;
    AgentId activeAgent = mainAgent;
    /// The main agent's.
    History history;
    /// The breakpoint that paused the run, or why the next request cannot be assembled.
    std::optional<Reason> notice;
    /// The run waits for `Runner::approve`, because its next call would leave the machine.
    bool needsApproval = false;
    /// For an opened or resumed trace, the last event that the file had. Later ones are news.
    EventId lastSavedEvent;
    /// Changes when another run or trace takes this one's place.
    int generation = 0;

    bool isRecording() const { return snapshot.trace.source != TraceSource::Run; }
};

/// What the user says before the run moves.
struct Prompt {
    /// The task, or a follow-up.
    std::optional<QString> text;
    /// If the present run has a task, a new one starts in the same folder, listed afresh.
    bool startsNewRun = false;
};

/// Runs a session in a worker thread. Its methods are for the thread that owns it and never wait; they take effect
/// in order, between steps. Its signals carry values.
class Runner : public QObject {
    Q_OBJECT
public:
    using Action = std::function<Result<>(Session&)>;

    explicit Runner(Setup setup, QObject* parent = nullptr);
    ~Runner() override;

    /// Lists the folder and starts a new run in it. On failure the present run stays.
    void openWorkspace(const QString& source, const WorkspaceFilter& filter);
    /// Shows a saved trace, without touching its workspace, or a log, which it then follows as it grows.
    void openTrace(const QString& path, const QString& session = {});
    /// Shows a recording that is being saved to `tracePath`, until something else is opened.
    void beginShowing(const QString& tracePath);
    void show(const Snapshot& recording);
    /// Makes the trace being shown the present run, in the workspace that it names.
    void resumeTrace();
    /// Goes on saving to another file; for a trace that is only shown, writes a copy.
    void saveAs(const QString& path);
    void switchBranch(BranchId branch);

    /// Takes effect at the next call.
    void configure(const Setup& setup);
    void setOpenTabs(const QStringList& paths);
    /// The message that previews assume while the run waits for one.
    void setDraft(const QString& text);
    /// Changes the session: an edit, a fork, a bookmark.
    void change(Action action);
    /// The wait between calls to an offline model.
    void setPace(Millis pace);

    void run(const Prompt& prompt = {});
    void step(const Prompt& prompt = {});
    /// One call with the user as the model. A subagent that it starts runs to its end.
    void actByHand(const Reply& reply, const Prompt& prompt = {});
    /// Answers `RunState::needsApproval`. A yes holds for this run, this endpoint and this way of preloading.
    void approve(bool approved);
    /// Lets the present call finish.
    void pause();
    /// Also interrupts the present call, or the opening of a folder.
    void stop();
    /// Also in the middle of its call. Its parent gets an error result.
    void cancelSubagent(AgentId subagent);

signals:
    void stateChanged(const workset::RunState& state);
    void failed(const QString& message);
    /// What the worker is busy with, or an empty string when it is done.
    void busy(const QString& what);
    /// The reply so far.
    void streamed(const QString& text);
    void retrying(const workset::Retry& retry);

private:
    enum class Motion : quint8 { Still, Running, OneStep, UntilMainAgent };
    using Job = std::function<Result<>()>;

    void post(Job job);
    void work();
    std::stop_token stopToken();

    // The rest runs in the worker.
    Result<> startIn(const QString& source, const WorkspaceFilter& filter);
    Result<> openLog(const QString& path, const QString& session);
    void followLog();
    void display(const Snapshot& snapshot);
    void adopt(std::optional<Session> session, Autosave autosave = {});
    Result<> move(const Prompt& prompt, Motion motion);
    void takeStep(const std::optional<Reply>& byHand);
    void save();
    /// Saves for the last time. If that fails, it says where the run went instead.
    std::optional<QString> leaveRun();
    /// With `isSending`, the request that is about to go out stands as the preview while its reply is awaited.
    void publish(bool isSending = false);
    /// False if another setup has made the preview pointless.
    bool addPreview(bool isSending);
    void sendIfKeptWaiting();
    std::pair<QString, QByteArray> approvalKey() const;

    QMutex m_mutex;
    QWaitCondition m_wake;
    std::deque<Job> m_jobs;
    std::stop_source m_stop;
    /// Of the preview in hand, which may be indexing or mapping for a strategy that is no longer chosen.
    std::stop_source m_previewStop;
    std::shared_ptr<Cancellations> m_cancellations;
    /// The newest state that the owner has not been given yet. Older ones are skipped.
    std::optional<RunState> m_unsent;
    /// The generation of the newest state that was sent.
    int m_sentGeneration = 0;
    bool m_quitting = false;

    Setup m_setup;
    std::optional<Session> m_session;
    Autosave m_autosave;
    std::optional<LogFollower> m_log;
    RunState m_state;
    QString m_draft;
    std::optional<Reason> m_pausedFor;
    std::set<std::pair<QString, QByteArray>> m_approved;
    /// How the run goes on once it is approved.
    std::optional<Motion> m_heldMotion;
    Motion m_motion = Motion::Still;
    Millis m_pace = 0;
    QDeadlineTimer m_nextStep;

    std::unique_ptr<QThread> m_thread;
};

} // namespace workset
