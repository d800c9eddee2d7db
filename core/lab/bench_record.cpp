#include "core/lab/bench_record.h"

#include "core/analysis/answer.h"
#include "core/base/user_files.h"

#include <QCryptographicHash>
#include <QDir>

#include <sys/stat.h>
#include <unistd.h>

namespace workset {

void fields(auto& f, BenchRecord& record)
{
    f("files", record.files, required);
    f("outcome", record.outcome, required);
    f("admitted", record.admitted, required);
    f("processed", record.processed, required);
    f("peak_window", record.peakWindow, required);
    f("calls", record.calls, required);
    f("cost_usd", record.cost);
    f("admitted_basis", record.admittedBasis);
    f("input_basis", record.inputBasis);
    f("cost_basis", record.costBasis);
    f("trace", record.trace);
}

namespace {

/// Changes whenever the file is written.
Json benchFileStamp(const QString& path)
{
    struct stat status {};
    if (::stat(QFile::encodeName(path).constData(), &status) != 0)
        return {};
    return Json::array({status.st_ino, status.st_size, status.st_mtim.tv_sec, status.st_mtim.tv_nsec});
}

} // namespace

BenchRecord benchRecordOf(const LabRun& run)
{
    const Trace& trace = run.snapshot.trace;
    const std::vector<CallId> calls = trace.callsOf(firstBranch);
    const Totals totals = totalsOf(run.snapshot, calls);
    const std::optional<Answer> answer = answerOf(trace, calls);
    return {.files = answer ? answer->files() : QStringList(),
            .outcome = trace.outcomeOf(firstBranch).rule,
            .admitted = totals.admitted,
            .processed = totals.processed(),
            .peakWindow = totals.peakWindow,
            .calls = totals.calls,
            .cost = totals.cost,
            .admittedBasis = totals.admittedBasis,
            .inputBasis = totals.inputBasis,
            .costBasis = totals.costBasis(),
            .trace = run.trace};
}

QString benchRecordPath(const BenchTask& task, const QString& commit, const Strategy& strategy, const Setup& setup)
{
    const Seat& seat = setup.seat;
    const Grants& grants = setup.access.grants;
    Json key =
        Json::array({benchFileStamp("/proc/self/exe"), task.id, task.folderName(), commit, task.text,
                     documentOf(strategy).json.bytes(), seat.name, seat.endpoint, profileJson(seat.profile),
                     setup.limits.maxTurns, setup.limits.tokenBudget, grants.outsideFiles, setup.access.openTabs});
    if (seat.name.startsWith("script:"))
        key.append(benchFileStamp(seat.name.section(u':', 1)));
    for (const Parameter& parameter : seat.parameters)
        key.append(QStringList{parameter.name, parameter.value});
    if (grants.embeddings)
        key.append(QStringList{grants.embeddings->baseUrl, grants.embeddings->model});
    for (const McpServer& server : grants.servers)
        key.append(QStringList{server.name, server.command} + server.arguments);
    const QByteArray hash = QCryptographicHash::hash(key.dump(), QCryptographicHash::Sha256);
    return cachePath("bench/runs/" + QString::fromLatin1(hash.toHex().left(32)) + ".json");
}

std::optional<BenchRecord> loadBenchRecord(const QString& path)
{
    Result<BenchRecord> record = fromJsonFile<BenchRecord>(path);
    if (!record)
        return std::nullopt;
    if (!record->trace.isEmpty() && !QFileInfo::exists(record->trace))
        record->trace.clear();
    return *record;
}

void adoptBenchTrace(BenchRecord& record, const QString& folder)
{
    if (record.trace.isEmpty() || folder.isEmpty())
        return;
    if (!QFileInfo::exists(folder) && QDir().mkpath(folder))
        QFile::setPermissions(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    const QString path = QDir(folder).absoluteFilePath(QFileInfo(record.trace).fileName());
    if (::link(QFile::encodeName(record.trace).constData(), QFile::encodeName(path).constData()) == 0 ||
        QFile::copy(record.trace, path))
        record.trace = path;
}

Result<> saveBenchRecord(const QString& path, const BenchRecord& record)
{
    return writeFile(path, toJson(record).dump());
}

} // namespace workset
