#include "core/lab/named_run.h"

#include "core/analysis/analyzer.h"
#include "core/base/lists.h"
#include "core/base/tr.h"
#include "core/capture/import/importer.h"

#include <QFileInfo>
#include <QSet>

namespace workset {

Result<std::vector<NamedRun>> loadRuns(const QStringList& paths, const std::stop_token& stop)
{
    std::vector<NamedRun> runs;
    QSet<QString> seen;
    for (const QString& path : paths) {
        const QFileInfo file(path);
        if (seen.contains(file.canonicalFilePath()))
            continue;
        const Result<Trace> trace = loadTrace(path, {.stop = stop});
        Result<Snapshot> snapshot = trace ? analyse(*trace) : trace.error();
        if (!snapshot)
            return snapshot.error();
        if (!firstMainCall(*trace))
            return Error{Tr::tr("%1 has no call that succeeded.").arg(path)};
        seen.insert(file.canonicalFilePath());
        runs.push_back({*std::move(snapshot), file.absoluteFilePath()});
    }
    for (NamedRun& run : runs) {
        const auto endsAlike = [&](const NamedRun& other) {
            return &other != &run && other.path.endsWith(u'/' + run.name);
        };
        for (qsizetype parts = 1; parts == 1 || (parts <= run.path.count(u'/') && std::ranges::any_of(runs, endsAlike));
             ++parts)
            run.name = run.path.section(u'/', -parts);
    }
    return runs;
}

Snapshot withoutPreview(Snapshot snapshot)
{
    const Snapshot whole = snapshot;
    snapshot.trace.calls = {};
    snapshot.figures = {};
    for (CallId id{0}; whole.figures.contains(id) && whole.trace.calls[id].status != CallStatus::Preview; ++id.value) {
        snapshot.trace.calls.append(whole.trace.calls[id]);
        snapshot.figures.append(whole.figures[id]);
    }
    return snapshot;
}

std::vector<CallId> successfulCalls(const Trace& trace)
{
    std::vector<CallId> calls = trace.callsOf(trace.latestBranch());
    std::erase_if(calls, [&](CallId id) { return trace.calls[id].status != CallStatus::Ok; });
    return calls;
}

CallId firstMainCall(const Trace& trace)
{
    const std::vector<CallId> calls = successfulCalls(trace);
    const auto main = std::ranges::find(calls, CallRole::Main, [&](CallId id) { return trace.calls[id].role; });
    return main != calls.end() ? *main : calls.empty() ? CallId() : calls.front();
}

LabResult resultAbout(std::span<const NamedRun> runs)
{
    QStringList models;
    QStringList profiles;
    for (const NamedRun& run : runs) {
        const CallId first = firstMainCall(run.snapshot.trace);
        models << run.snapshot.trace.calls[first].model;
        profiles << run.snapshot.profileOf(first).name;
    }
    models.removeDuplicates();
    profiles.removeDuplicates();
    return {formatList(models), formatList(profiles)};
}

} // namespace workset
