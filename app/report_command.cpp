#include "app/commands.h"
#include "app/export_options.h"
#include "app/report_text.h"
#include "core/analysis/analyzer.h"
#include "core/base/tr.h"
#include "core/capture/import/importer.h"

namespace workset {

Exit reportCommand(const QStringList& arguments)
{
    CommandLine line("report FILE [options]", Tr::tr("Reports on a saved trace, or on any log that can be imported."));
    line.add("session", "ID", Tr::tr("In a file with several sessions, the one to take. The default is the newest."));
    line.add("branch", "N", Tr::tr("The branch to report on, from 1. The default is the one written to last."));
    line.add("blocks", {}, Tr::tr("List each call's blocks."));
    line.add("out", "FILE", Tr::tr("Also save it as a trace."));
    line.add("markdown", "FILE", Tr::tr("Also export the task, the answer, the bookmarks and the steps as Markdown."));
    addExportOptions(line);
    line.add("json", {}, Tr::tr("Print JSON."));
    if (const auto status = line.parse(arguments, 1, 1))
        return *status;
    const Result<ExportOptions> exports = readExportOptions(
        line, {{"html", ExportFormat::Page}, {"markdown", ExportFormat::Markdown}, {"out", ExportFormat::TraceCopy}});
    if (!exports)
        return fail(exports.error());
    const Result<Trace> trace = loadTrace(line.positional().first(), {.session = line.text("session")});
    const Result<Snapshot> snapshot = trace ? analyse(*trace) : trace.error();
    if (!snapshot)
        return fail(snapshot.error());
    const std::optional<qint64> branch = line.count("branch", trace->branches.size());
    if (line.error())
        return fail(*line.error());
    const BranchId chosen = branch ? BranchId{qint32(*branch - 1)} : trace->latestBranch();
    const Shareable shareable =
        makeShareable(TraceSubject{*snapshot, chosen, line.positional().first()}, exports->disclosure);
    if (const Result<> saved = exports->write(shareable); !saved)
        return fail(saved.error(), Exit::Failed);
    printReport(std::get<TraceSubject>(shareable.subject).snapshot, chosen, line.has("json"), line.has("blocks"));
    return Exit::Done;
}

} // namespace workset
