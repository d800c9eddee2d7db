#include "app/commands.h"
#include "app/lab_options.h"
#include "core/base/tr.h"
#include "core/lab/advisor/advisor.h"

namespace workset {

Exit adviseCommand(const QStringList& arguments)
{
    CommandLine line(
        "advise TRACE… [options]",
        Tr::tr("Asks of each preloaded or often-read item in some traces or logs whether it is stable, and "
               "whether nearly every run uses it, and recommends preloading or a pointer."));
    line.add("json", {}, Tr::tr("Print JSON."));
    line.add("csv", {}, Tr::tr("Print the table as CSV."));
    line.add("top", "N", Tr::tr("List only the first N items. The default is 40, and all in JSON and CSV."));
    if (const auto status = line.parse(arguments, 1, std::numeric_limits<int>::max()))
        return *status;
    constexpr qint64 usualTop = 40;
    const std::optional<qint64> top = line.count("top");
    if (line.error())
        return fail(*line.error());
    if (line.has("json") && line.has("csv"))
        return fail({Tr::tr("Give either --json or --csv, not both.")});
    const Result<std::vector<NamedRun>> runs = loadRuns(line.positional(), interruption());
    if (!runs)
        return fail(runs.error());

    const LabOptions output{line.has("json")  ? LabOptions::AsJson
                            : line.has("csv") ? LabOptions::AsCsv
                                              : LabOptions::Text};
    LabResult result = resultOfAdvice(advise(*runs, interruption()), *runs);
    result.isComplete = !interruption().stop_requested();
    std::vector<LabTable::Row>& rows = result.tables.front().rows;
    if (const qint64 most = top.value_or(output.format == LabOptions::Text ? usualTop : std::ssize(rows));
        most < std::ssize(rows)) {
        result.caveats.prepend(
            Tr::tr("%Ln more item(s) can be listed with --top.", nullptr, int(std::ssize(rows) - most)));
        rows.resize(size_t(most));
    }
    return output.report(result);
}

} // namespace workset
