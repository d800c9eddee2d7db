#include "app/commands.h"
#include "app/report_text.h"
#include "core/analysis/cost_diff.h"
#include "core/base/tr.h"

#include <algorithm>

namespace workset {
namespace {

QString partsTable(const CostDiff& diff, const ShownCostDiff& shown)
{
    QList<QStringList> rows{{Tr::tr("Old"), shown.before, describeTraffic(diff.before)}};
    for (const ShownCostDiff::Row& row : shown.rows)
        rows.append({"  " + row.name, row.amount, row.note});
    rows.append({Tr::tr("New"), shown.after, describeTraffic(diff.after)});
    return formatTable(rows, "lrl");
}

QString firstRequestsText(const RequestDiff& diff)
{
    const auto isSame = [](const DiffSection& section) { return section.kind == DiffSection::Same; };
    if (diff.settings.empty() && std::ranges::all_of(diff.sections, isSame))
        return Tr::tr("The first requests are equal.");
    QStringList lines{Tr::tr("The first requests:")};
    for (const ChangedSetting& setting : diff.settings)
        lines.append("  " + describeSetting(setting));
    for (const DiffSection& section : diff.sections) {
        lines.append(QString("  %1 (%2)").arg(describeSection(section), describeSize(section)));
        for (const ComparedLine& line : section.lines)
            lines.append(QString("    %1 %2").arg(line.sign(), describeLine(line)));
    }
    return lines.join(u'\n');
}

} // namespace

Exit diffCommand(const QStringList& arguments)
{
    CommandLine line("diff OLD NEW [options]",
                     Tr::tr("Explains why two traces or logs differ in cost, and compares their first requests."));
    line.add("old-session", "ID", Tr::tr("If OLD holds several sessions, the one to take. The default is the newest."));
    line.add("session", "ID", Tr::tr("The same for NEW."));
    line.add("json", {}, Tr::tr("Print JSON."));
    if (const auto status = line.parse(arguments, 2, 2))
        return *status;
    const Result<Snapshot> before = openForAnalysis(line.positional().at(0), line.text("old-session"));
    if (!before)
        return fail(before.error());
    const Result<Snapshot> after = openForAnalysis(line.positional().at(1), line.text("session"));
    if (!after)
        return fail(after.error());
    const Result<CostDiff> diff = diffCosts(*before, *after);
    if (!diff)
        return fail(diff.error(), Exit::Failed);
    if (line.has("json")) {
        print(costDiffJson(*diff));
        return Exit::Done;
    }
    const ShownCostDiff shown = showCostDiff(*diff);
    print(QStringList{shown.verdict, partsTable(*diff, shown) + u'\n' + shown.basis,
                      firstRequestsText(diff->firstRequests)}
              .join("\n\n"));
    return Exit::Done;
}

} // namespace workset
