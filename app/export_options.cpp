#include "app/export_options.h"

#include "core/analysis/secret_scan.h"
#include "core/base/tr.h"

#include <QFileInfo>

namespace workset {
namespace {

bool holdsLikelySecret(const ExportSubject& subject)
{
    const auto holdsOne = [](const Snapshot& snapshot) {
        return std::ranges::any_of(snapshot.trace.blocks,
                                   [](const Block& block) { return !findSecrets(block.content.bytes()).empty(); });
    };
    const auto* trace = std::get_if<TraceSubject>(&subject);
    return trace ? holdsOne(trace->snapshot)
                 : std::ranges::any_of(std::get<LabResult>(subject).maps, holdsOne, &LabMap::snapshot);
}

} // namespace

void addExportOptions(CommandLine& line)
{
    line.add("html", "FILE", Tr::tr("Also export it as one web page that needs no Workset."));
    line.add("mask", {}, Tr::tr("In exports, mask what looks like a secret or a home folder."));
    line.add("no-text", {}, Tr::tr("In exports, leave out all text and keep the sizes."));
}

Result<ExportOptions> readExportOptions(const CommandLine& line, const std::map<QString, ExportFormat>& formats)
{
    ExportOptions options{line.has("no-text") ? Disclosure::SizesOnly
                          : line.has("mask")  ? Disclosure::Masked
                                              : Disclosure::Everything};
    QStringList taken;
    for (const auto& [option, format] : formats) {
        if (!line.has(option))
            continue;
        const QString path = line.text(option);
        if (const Result<> allowed = checkExportTarget(path, format, line.positional()); !allowed)
            return allowed.error();
        if (taken.contains(QFileInfo(path).absoluteFilePath()))
            return Error{Tr::tr("%1 is named for two exports.").arg(path)};
        taken.append(QFileInfo(path).absoluteFilePath());
        options.files.emplace_back(format, path);
    }
    return options;
}

Result<> ExportOptions::write(const Shareable& shareable) const
{
    for (const auto& [format, path] : files) {
        if (const Result<> written = writeExport(shareable, format, path); !written)
            return written;
        if (QFileInfo(path).isFile() && (format != ExportFormat::TraceCopy || disclosure != Disclosure::Everything))
            printNote(Tr::tr("Saved %1 (%2).").arg(path, formatBytes(QFileInfo(path).size())));
    }
    if (disclosure == Disclosure::Masked)
        printNote(describeTally(shareable.tally) + u' ' +
                  Tr::tr("Masking is by pattern, so read an export before you send it."));
    else if (disclosure == Disclosure::Everything && !files.empty() && holdsLikelySecret(shareable.subject))
        printNote(
            Tr::tr("Warning: the trace holds a likely secret. Add --mask or --no-text to keep it out of an export."));
    return {};
}

} // namespace workset
