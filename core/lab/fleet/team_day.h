#pragma once

#include "core/analysis/ledger.h"
#include "core/lab/fleet/team_session.h"

#include <stop_token>

namespace workset {

struct Team {
    int engineers = 1;
    /// For each engineer, at moments drawn evenly over the day.
    int sessionsADay = 1;
    double hours = 8;
    quint64 seed = 1;
};

/// One day's sessions in the order of their start. They depend on nothing but the arguments.
std::vector<TeamVisit> planTeamDay(const Team& team, int day, std::span<const SessionPattern> patterns);

struct SessionFigures {
    TeamVisit visit;
    /// For each call of the pattern.
    std::vector<Tokens> reads;
    Tokens processed = 0;
    Tokens read = 0;
    std::optional<Dollars> cost = 0.0;
    Usage firstCall;
    std::optional<Dollars> firstCallCost;
};

/// Sends all their requests, in the order of time, to one cache that starts empty.
std::vector<SessionFigures> simulateTeamDay(std::span<const TeamVisit> visits, std::span<const SessionPattern> patterns,
                                            const Arrangement& arrangement, const std::stop_token& stop = {});

/// The session as a trace of its own, which has the same figures.
Trace traceOfSession(const SessionFigures& session, std::span<const SessionPattern> patterns,
                     const Arrangement& arrangement, const Team& team);

} // namespace workset
