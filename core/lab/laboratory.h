#pragma once

#include "core/agent/session.h"
#include "core/analysis/ledger.h"
#include "core/lab/lab_estimate.h"
#include "core/lab/lab_result.h"

#include <atomic>
#include <mutex>

namespace workset {

struct LabRun {
    Snapshot snapshot;
    /// Where it was saved. Empty if traces are not kept.
    QString trace;
    bool isMoving = false;
};

/// Makes an experiment's runs: each from a cold cache and with no notes, all under one spending cap. Several threads
/// may make runs at once; those of a model behind an endpoint then take turns.
class Laboratory {
public:
    struct Options {
        /// The model, the limits and the access of every run. Its strategy is not used.
        Setup setup;
        /// Where traces are kept; empty to keep none.
        QString traceFolder;
        CallObserver observer;
        /// A `total` of 0 is unknown.
        std::function<void(const QString& what, qint64 done, qint64 total)> progress = [](const auto&, auto, auto) {};
        /// Takes the result so far, to be shown while the experiment goes on.
        std::function<void(const LabResult&)> partial = [](const auto&) {};
        /// Asks the user, and waits. Where nobody can be asked, that is no.
        std::function<bool(const LabEstimate&)> approve = [](const auto&) { return false; };
        /// Results call strategies by their titles, as the window does, and not by the names that a command takes.
        bool usesTitles = false;
    };
    /// Called before each step of a run, and after the last. A follow-up said then keeps the run going.
    using BetweenSteps = std::function<void(Session&)>;
    /// Given all the runs as they stand, after each step of any.
    using Watcher = std::function<void(const std::vector<LabRun>&)>;

    explicit Laboratory(Options options) : m_options(std::move(options)) {}

    const Options& options() const { return m_options; }
    /// Whether the user has cancelled, or the cap has stopped a run.
    bool mustStop() const { return m_isCapped || m_options.observer.stop.stop_requested(); }
    /// With the model and the profile filled in.
    LabResult newResult() const;
    /// What a result calls each. Two files may well hold strategies of one name, and those are numbered apart.
    QStringList namesOf(const std::vector<Strategy>& strategies) const;
    /// Marks the result as incomplete, and says why, if the experiment had to stop.
    void noteStop(LabResult& result) const;

    /// Whether the model is billed or on another machine. It then makes no run until the user has agreed.
    bool needsAgreement() const { return m_options.setup.seat.billed || m_options.setup.seat.leavesMachine; }
    /// Estimates the plan and asks the user, if that is needed. An error says that they declined.
    Result<> agree(const std::vector<PlannedRun>& plan);
    Result<> agree(const LabEstimate& estimate);

    /// `name` becomes part of the trace's file name.
    Result<LabRun> run(const Workspace& workspace, const QString& task, const Strategy& strategy, const QString& name,
                       const BetweenSteps& betweenSteps = {});
    /// One run a strategy, a step of each in turn.
    Result<std::vector<LabRun>> runTogether(const Workspace& workspace, const QString& task,
                                            const std::vector<Strategy>& strategies, const Watcher& watcher);
    /// Saves a trace that was made in some other way, and gives its path. No file is replaced.
    Result<QString> keep(const Trace& trace, const QString& name);

private:
    struct Trial;

    Result<std::unique_ptr<Trial>> begin(const Workspace& workspace, const QString& task, const Strategy& strategy);
    void step(Trial& trial);
    std::unique_lock<std::mutex> awaitTurn();

    Options m_options;
    /// Held through a run of a model behind an endpoint. Only those spend, so it guards `m_spent` too.
    std::mutex m_turn;
    Spending m_spent;
    std::atomic<bool> m_isAgreed = false;
    std::atomic<bool> m_isCapped = false;
    /// Written once, before `m_isCapped` is set.
    QString m_capWarning;
    std::mutex m_keeping;
};

/// A folder in the user's cache for one experiment's traces, to be made when the first is kept. This clears away all
/// but the newest few of the same experiment.
QString newLabFolder(const QString& experiment);

} // namespace workset
