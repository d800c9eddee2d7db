#include "app/commands.h"
#include "app/report_text.h"
#include "core/analysis/analyzer.h"
#include "core/base/tr.h"
#include "core/trace/trace_file.h"

namespace workset {

Exit reportCommand(const QStringList& arguments)
{
    CommandLine line("report FILE [options]", Tr::tr("Reports on a saved trace. It needs no workspace."));
    line.add("branch", "N", Tr::tr("The branch to report on, from 1. The default is the one written to last."));
    line.add("blocks", {}, Tr::tr("List each call's blocks."));
    line.add("json", {}, Tr::tr("Print JSON."));
    if (const auto status = line.parse(arguments, 1, 1))
        return *status;
    const Result<Trace> trace = readTrace(line.positional().first());
    const Result<Snapshot> snapshot = trace ? analyse(*trace) : trace.error();
    if (!snapshot)
        return fail(snapshot.error());
    const std::optional<qint64> branch = line.count("branch", trace->branches.size());
    if (line.error())
        return fail(*line.error());
    printReport(*snapshot, branch ? BranchId{qint32(*branch - 1)} : trace->latestBranch(), line.has("json"),
                line.has("blocks"));
    return Exit::Done;
}

} // namespace workset
