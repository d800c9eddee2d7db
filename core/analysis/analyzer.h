#pragma once

#include "core/analysis/figures.h"
#include "core/analysis/window_sizes.h"

#include <QHash>
#include <QSharedData>

namespace workset {

/// Computes the figures of a growing trace, one call at a time and each call once, in a time that follows what the
/// call changes. A value.
class Analyzer {
public:
    /// `trace` must extend the one given last. Fails only if it holds a profile that cannot be read.
    Result<> update(const Trace& trace);
    const Snapshot& snapshot() const { return m_snapshot; }

    /// The meter for this model's next call, calibrated by all the usage that it has reported.
    Meter meterFor(const QString& model, const Profile& profile) const;

private:
    /// Tokens that a model's reports have accounted for, beside the uncalibrated estimate of the same blocks.
    struct Calibration {
        Tokens reported = 0;
        Tokens estimated = 0;
    };
    /// What is known of a conversation at its latest call.
    struct Conversation : QSharedData {
        CallId call;
        WindowSizes window;
        CarriedRequest request;
        /// Its request has other sizes than its window.
        bool hasUnattributed = false;
    };

    double correctionFor(const QString& model, const Profile& profile) const;
    CallFigures analyse(CallId id);
    /// As it stood after `predecessor`. It is no longer kept for others if the call `succeeds` it.
    QSharedDataPointer<Conversation> conversationAfter(CallId predecessor, bool succeeds);
    /// Sizes the blocks that are not simply carried, and fits estimates to the reported total where there is one.
    WindowEnd measure(CallId id, const WindowSizes& before, CallFigures& figures);
    /// Moves the conversation on to the call, and asks the cache.
    void simulate(CallId id, const WindowEnd& end, Conversation& conversation, CallFigures& figures);

    Snapshot m_snapshot;
    CacheModel m_cache;
    CacheRequestBuilder m_requests;
    /// The few that moved last. Any other is made again from the snapshot.
    std::vector<QSharedDataPointer<Conversation>> m_conversations;
    /// By model and profile, since a calibration corrects the profile's own factor.
    QHash<std::pair<QString, QString>, Calibration> m_calibrations;
};

/// All the figures of a finished trace.
Result<Snapshot> analyse(const Trace& trace);

} // namespace workset
