#include "app/commands.h"
#include "app/report_text.h"
#include "core/analysis/analyzer.h"
#include "core/base/tr.h"
#include "core/capture/import/importer.h"
#include "core/trace/trace_file.h"

namespace workset {

Exit reportCommand(const QStringList& arguments)
{
    CommandLine line("report FILE [options]", Tr::tr("Reports on a saved trace, or on any log that can be imported."));
    line.add("session", "ID", Tr::tr("In a file with several sessions, the one to take. The default is the newest."));
    line.add("branch", "N", Tr::tr("The branch to report on, from 1. The default is the one written to last."));
    line.add("blocks", {}, Tr::tr("List each call's blocks."));
    line.add("out", "FILE", Tr::tr("Also save it as a trace."));
    line.add("json", {}, Tr::tr("Print JSON."));
    if (const auto status = line.parse(arguments, 1, 1))
        return *status;
    const Result<Trace> trace = loadTrace(line.positional().first(), {.session = line.text("session")});
    const Result<Snapshot> snapshot = trace ? analyse(*trace) : trace.error();
    if (!snapshot)
        return fail(snapshot.error());
    const std::optional<qint64> branch = line.count("branch", trace->branches.size());
    if (line.error())
        return fail(*line.error());
    if (const Result<> saved = line.has("out") ? writeTrace(*trace, line.text("out")) : Result<>(); !saved)
        return fail(saved.error(), Exit::Failed);
    printReport(*snapshot, branch ? BranchId{qint32(*branch - 1)} : trace->latestBranch(), line.has("json"),
                line.has("blocks"));
    return Exit::Done;
}

} // namespace workset
