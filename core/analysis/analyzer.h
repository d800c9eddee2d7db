#pragma once

#include "core/analysis/figures.h"

#include <QHash>

namespace workset {

/// Computes the figures of a growing trace, one call at a time and each call once. A value.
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
    struct Window {
        std::vector<Slot> blocks;
        std::vector<Tokens> sizes;
    };

    double correctionFor(const QString& model, const Profile& profile) const;
    CallFigures analyse(CallId id);
    /// Sizes the window's blocks, and fits estimates to the reported total where there is one.
    void measure(const Call& call, const Window& before, Window& window, CallFigures& figures);
    /// With the framing that only the provider sees, which is cached with the rest. What was sent before keeps its
    /// total.
    std::vector<Tokens> billedSizes(const Window& before, const Window& window, const CallFigures& figures) const;
    void countMoves(const Window& before, const Window& window, CallFigures& figures) const;

    Snapshot m_snapshot;
    CacheModel m_cache;
    CacheRequestBuilder m_requests;
    /// By model and profile, since a calibration corrects the profile's own factor.
    QHash<std::pair<QString, QString>, Calibration> m_calibrations;
};

/// All the figures of a finished trace.
Result<Snapshot> analyse(const Trace& trace);

} // namespace workset
