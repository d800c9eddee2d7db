#pragma once

#include "core/agent/session.h"
#include "core/analysis/ledger.h"

namespace workset {

struct LabRun {
    Snapshot snapshot;
    /// Where it was saved. Empty if traces are not kept.
    QString trace;
};

/// Makes an experiment's runs: each from a cold cache and with no notes, all under one spending cap.
class Laboratory {
public:
    struct Options {
        /// The model, the limits and the access of every run. Its strategy is not used.
        Setup setup;
        /// Where traces are kept; empty to keep none.
        QString traceFolder;
        CallObserver observer;
        std::function<void(const QString& what, qint64 done, qint64 total)> progress = [](const auto&, auto, auto) {};
    };
    /// Called before each step of a run.
    using BetweenSteps = std::function<void(Session&)>;

    explicit Laboratory(Options options) : m_options(std::move(options)) {}

    const Options& options() const { return m_options; }
    /// Whether the user has cancelled, or the cap has stopped a run.
    bool mustStop() const { return m_isCapped || m_options.observer.stop.stop_requested(); }
    /// `name` becomes part of the trace's file name.
    Result<LabRun> run(const Workspace& workspace, const QString& task, const Strategy& strategy, const QString& name,
                       const BetweenSteps& betweenSteps = {});
    /// Saves a trace that was made in some other way, and gives its path.
    Result<QString> keep(const Trace& trace, const QString& name);

private:
    Options m_options;
    Spending m_spent;
    bool m_isCapped = false;
};

} // namespace workset
