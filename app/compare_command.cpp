#include "app/commands.h"
#include "app/export_options.h"
#include "app/lab_options.h"
#include "core/base/tr.h"
#include "core/lab/compare.h"
#include "core/lab/full_report.h"

#include <QFileInfo>

namespace workset {
namespace {

Json comparisonJson(const LabResult& result, bool withBlocks)
{
    Json reports = Json::array();
    for (const LabMap& run : result.maps) {
        reports.append(fullReportJson(run.snapshot, run.snapshot.trace.latestBranch(), withBlocks)
                           .set("strategy", run.name)
                           .set("trace", run.trace));
    }
    return Json::object({{"runs", reports}, {"verdict", result.verdict}});
}

struct ComparisonOutput : LabOptions {
    ExportOptions exports;
};

Exit reportComparison(const CommandLine& line, const ComparisonOutput& output, const Result<LabResult>& result)
{
    const Exit status =
        output.report(result, result && line.has("json") ? comparisonJson(*result, line.has("blocks")) : Json());
    if (!result || output.exports.files.empty())
        return status;
    const Result<> saved = output.exports.write(makeShareable(*result, output.exports.disclosure));
    return saved ? status : fail(saved.error(), Exit::Failed);
}

Exit compareFiles(const CommandLine& line, const ComparisonOutput& output)
{
    for (const char* option : {"strategies", "task", "task-file", "model", "profile", "window"}) {
        if (line.has(QString::fromLatin1(option)))
            return fail(
                {Tr::tr("--%1 is for new runs. Saved ones are compared as they are.").arg(QLatin1String(option))});
    }
    const Result<LabResult> result = compareSaved(Laboratory(output.laboratory()), line.positional());
    return result ? reportComparison(line, output, result) : fail(result.error());
}

Exit compareNewRuns(CommandLine& line, const ComparisonOutput& output)
{
    const Result<RunOptions> options = readRunOptions(line);
    if (!options)
        return fail(options.error());
    if (options->task.isEmpty())
        return fail({Tr::tr("Give a task with --task or --task-file.")});
    const Result<std::vector<Strategy>> strategies =
        options->strategies(line.has("strategies") ? line.text("strategies") : QString("eager,jit"));
    const Result<Laboratory::Options> setup = strategies ? output.laboratory(*options) : strategies.error();
    if (!setup)
        return fail(setup.error());
    Laboratory lab(*setup);
    const Result<LabResult> result = compareStrategies(lab, {options->workspace, options->task, *strategies});
    const bool allAnswered = result && std::ranges::all_of(result->maps, [](const LabMap& run) {
                                 return run.snapshot.trace.outcomeOf(firstBranch).rule == Rule::Answered;
                             });
    return std::max(reportComparison(line, output, result), allAnswered ? Exit::Done : Exit::Failed);
}

} // namespace

Exit compareCommand(const QStringList& arguments)
{
    CommandLine line("compare DIR --task TEXT [options]\n       workset compare TRACE TRACE… [options]",
                     Tr::tr("Runs one task under each strategy, or reads saved traces or logs, and prints the figures "
                            "side by side."));
    line.add("strategies", "A,B", Tr::tr("Presets or files, separated by commas, or all. The default is eager,jit."));
    addTaskOptions(line);
    addSetupOptions(line);
    addLabOptions(line);
    addExportOptions(line);
    line.add("blocks", {}, Tr::tr("With --json, list each call's blocks."));
    if (const auto status = line.parse(arguments, 1, std::numeric_limits<int>::max()))
        return *status;
    const Result<LabOptions> printing = readLabOptions(line, "compare");
    const Result<ExportOptions> exports =
        printing ? readExportOptions(line, {{"html", ExportFormat::Page}}) : printing.error();
    if (!exports)
        return fail(exports.error());
    if (exports->disclosure != Disclosure::Everything && exports->files.empty())
        return fail({Tr::tr("--mask and --no-text apply to the page, so they need --html.")});
    const ComparisonOutput output{*printing, *exports};
    const QStringList paths = line.positional();
    if (QFileInfo(paths.first()).isDir() && paths.size() > 1)
        return fail({Tr::tr("Unexpected argument “%1”.").arg(paths[1])});
    return paths.size() > 1 || QFileInfo(paths.first()).isFile() ? compareFiles(line, output)
                                                                 : compareNewRuns(line, output);
}

} // namespace workset
