#include "core/analysis/analyzer.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/capture/import/importer.h"
#include "core/lab/compare.h"
#include "core/net/retry.h"

#include <QDeadlineTimer>
#include <QFileInfo>

namespace workset {

Result<LabResult> compareStrategies(Laboratory& lab, const CompareRequest& request)
{
    std::vector<PlannedRun> plan;
    for (const Strategy& strategy : request.strategies)
        plan.push_back({request.workspace, request.task, strategy});
    if (const Result<> agreed = lab.agree(plan); !agreed)
        return agreed.error();

    const Seat& seat = lab.options().setup.seat;
    const QStringList names = lab.namesOf(request.strategies);
    const auto resultOf = [&](const std::vector<LabRun>& runs) {
        std::vector<LabMap> maps;
        for (const LabRun& run : runs)
            maps.push_back({names[std::ssize(maps)], run.snapshot, run.trace, run.isMoving});
        LabResult result = compareRuns(std::move(maps));
        result.model = seat.name;
        result.profile = seat.profile.name;
        result.tables.front().title = Tr::tr("%1, %Ln file(s): %2", nullptr, int(request.workspace.files().size()))
                                          .arg(request.workspace.source(), oneLine(request.task, 120));
        if (!seat.endpoint.isEmpty())
            result.caveats.append(Tr::tr("Each strategy ran once, and a model varies from run to run. The server's "
                                         "cache cannot be cleared, so a run may read what another left there."));
        return result;
    };
    QDeadlineTimer nextPartial;
    const Result<std::vector<LabRun>> runs =
        lab.runTogether(request.workspace, request.task, request.strategies, [&](const std::vector<LabRun>& sofar) {
            const qint64 moving = std::ranges::count_if(sofar, &LabRun::isMoving);
            lab.options().progress(Tr::tr("Running side by side"), std::ssize(sofar) - moving, std::ssize(sofar));
            if (request.pace > 0 || !seat.endpoint.isEmpty() || nextPartial.hasExpired()) {
                lab.options().partial(resultOf(sofar));
                nextPartial.setRemainingTime(500);
            }
            if (moving > 0 && seat.endpoint.isEmpty())
                waitUnlessStopped(request.pace / moving, lab.options().observer.stop);
        });
    if (!runs)
        return runs.error();
    LabResult result = resultOf(*runs);
    lab.noteStop(result);
    return result;
}

Result<LabResult> compareSaved(const Laboratory& lab, const QStringList& paths)
{
    if (paths.size() < 2)
        return Error{Tr::tr("Give two or more traces or logs to compare.")};
    std::vector<LabMap> runs;
    for (const QString& path : paths) {
        const QString name = QFileInfo(path).fileName();
        lab.options().progress(Tr::tr("Reading %1").arg(name), std::ssize(runs), paths.size());
        const Result<Trace> trace = loadTrace(path, {.stop = lab.options().observer.stop});
        const Result<Snapshot> snapshot = trace ? analyse(*trace) : trace.error();
        if (!snapshot)
            return snapshot.error();
        const bool isShared =
            std::ranges::count(paths, name, [](const QString& other) { return QFileInfo(other).fileName(); }) > 1;
        runs.push_back({isShared ? path : name, *snapshot, QFileInfo(path).absoluteFilePath()});
    }
    return compareRuns(std::move(runs));
}

} // namespace workset
