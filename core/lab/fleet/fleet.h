#pragma once

#include "core/lab/fleet/team_session.h"
#include "core/lab/laboratory.h"

namespace workset {

QString nameOf(PersonalPlace place);
QString nameOf(EnvironmentLine line);

/// There is a series for each arrangement, lifetime and rate.
struct FleetPlan {
    static constexpr int mostSessionsADay = 100'000;

    std::vector<int> sizes{1, 10, 100, 1000};
    /// Each list of lines is tried in each place, beside a series with nothing added.
    std::vector<std::vector<EnvironmentLine>> personal{
        {EnvironmentLine::OpenTabs, EnvironmentLine::Time, EnvironmentLine::Directory, EnvironmentLine::Git}};
    std::vector<PersonalPlace> places{PersonalPlace::System, PersonalPlace::Ahead, PersonalPlace::AheadRefreshed,
                                      PersonalPlace::Appended};
    /// In seconds. With none, that of the profile and the strategy.
    std::vector<int> lifetimes;
    std::vector<int> sessionsADay{1};
    double hours = 8;
    quint64 seed = 1;

    Result<> check() const;
};

/// Runs each task once, and has teams repeat those runs. With no task, it asks about a few of the workspace's files.
Result<LabResult> runFleet(Laboratory& lab, const Workspace& workspace, QStringList tasks, const Strategy& strategy,
                           const FleetPlan& plan);

/// Tells how much prefix these runs share, and has teams repeat them as they were recorded.
Result<LabResult> runRecordedFleet(Laboratory& lab, std::span<const NamedRun> recorded, FleetPlan plan);

} // namespace workset
