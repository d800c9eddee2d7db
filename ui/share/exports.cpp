#include "ui/share/exports.h"

#include "core/base/tr.h"
#include "core/base/user_files.h"
#include "core/capture/export/hunt_markdown.h"
#include "core/lab/compare.h"
#include "core/lab/named_run.h"
#include "core/trace/trace_file.h"
#include "ui/share/html_page.h"

namespace workset {
namespace {

/// Who won what is told by the originals, whose answers can be read. Whatever quotes a run comes from the copies.
LabResult redactedComparison(const LabResult& original, Redactor& redactor, const std::stop_token& stop)
{
    std::vector<LabMap> renamed = original.maps;
    for (LabMap& map : renamed)
        map.name = redactor.redactedName(map.name, "run");
    std::vector<LabMap> copies = renamed;
    for (LabMap& map : copies)
        map.snapshot = redactor.redacted(map.snapshot);
    if (stop.stop_requested())
        return {};
    const LabResult figures = compareRuns(renamed);
    LabResult copy = compareRuns(copies);
    LabTable table = figures.tables.front();
    for (size_t i = 0; i < table.rows.size(); ++i)
        table.rows[i].cells.back() = copy.tables.front().rows[i].cells.back();
    if (redactor.disclosure() == Disclosure::SizesOnly)
        table.columns.pop_back();
    copy.tables = {table};
    copy.verdict = figures.verdict;
    // An experiment's own caveats follow those of the comparison, and quote nothing.
    copy.caveats = figures.caveats + original.caveats.mid(figures.caveats.size());
    copy.isComplete = original.isComplete;
    return copy;
}

Result<> writeTraceExport(const TraceSubject& trace, Disclosure disclosure, ExportFormat format, const QString& path,
                          const std::stop_token& stop)
{
    if (format == ExportFormat::TraceCopy)
        return writeTrace(savableCopy(trace.snapshot, disclosure), path);
    QByteArray bytes = format == ExportFormat::Page ? tracePage(trace.snapshot, trace.branch, disclosure, stop)
                                                    : huntMarkdown(trace.snapshot, trace.branch).toUtf8();
    if (format == ExportFormat::Markdown && disclosure != Disclosure::Everything)
        bytes += '\n' + describeDisclosure(disclosure).toUtf8() + '\n';
    return stop.stop_requested() ? Error{Tr::tr("Cancelled.")} : writeFile(path, bytes);
}

} // namespace

Shareable makeShareable(const ExportSubject& subject, Disclosure disclosure, const std::stop_token& stop)
{
    if (const auto* trace = std::get_if<TraceSubject>(&subject)) {
        const Snapshot original = withoutPreview(trace->snapshot);
        Redactor redactor(disclosure, {&original, 1}, stop);
        const Snapshot copy = redactor.redacted(original);
        return {TraceSubject{copy, trace->branch, trace->source}, disclosure, redactor.tally()};
    }
    LabResult comparison = std::get<LabResult>(subject);
    std::vector<Snapshot> originals;
    for (LabMap& map : comparison.maps)
        map.snapshot = originals.emplace_back(withoutPreview(map.snapshot));
    Redactor redactor(disclosure, originals, stop);
    if (disclosure != Disclosure::Everything)
        comparison = redactedComparison(comparison, redactor, stop);
    return {comparison, disclosure, redactor.tally()};
}

QStringList sourcesOf(const ExportSubject& subject)
{
    if (const auto* trace = std::get_if<TraceSubject>(&subject))
        return {trace->source};
    QStringList sources;
    std::ranges::transform(std::get<LabResult>(subject).maps, std::back_inserter(sources), &LabMap::trace);
    return sources;
}

Result<> writeExport(const Shareable& shareable, ExportFormat format, const QString& path, const std::stop_token& stop)
{
    if (stop.stop_requested())
        return Error{Tr::tr("Cancelled.")};
    if (const Result<> allowed = checkExportTarget(path, format, sourcesOf(shareable.subject)); !allowed)
        return allowed;
    if (const auto* trace = std::get_if<TraceSubject>(&shareable.subject))
        return writeTraceExport(*trace, shareable.disclosure, format, path, stop);
    const QByteArray page = comparisonPage(std::get<LabResult>(shareable.subject), shareable.disclosure, stop);
    return stop.stop_requested() ? Error{Tr::tr("Cancelled.")} : writeFile(path, page);
}

} // namespace workset
