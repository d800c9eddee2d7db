#include "core/capture/export/export_target.h"

#include "core/base/tr.h"
#include "core/trace/trace_file.h"

#include <QFileInfo>

#include <filesystem>

namespace workset {

QString suffixOf(ExportFormat format)
{
    return QLatin1String(format == ExportFormat::Page ? "html" : format == ExportFormat::Markdown ? "md" : "workset");
}

Result<> checkExportTarget(const QString& target, ExportFormat format, const QStringList& sources)
{
    const QFileInfo file(target);
    if (target.isEmpty())
        return Error{Tr::tr("The file to write needs a name.")};
    if (file.isDir())
        return Error{Tr::tr("%1 is a folder. Name a file to write.").arg(target)};
    for (const QString& source : sources) {
        std::error_code missing;
        if (std::filesystem::equivalent(QFile::encodeName(target).toStdString(),
                                        QFile::encodeName(source).toStdString(), missing))
            return Error{
                Tr::tr("%1 is the source of this export, so it was left alone. Choose another name.").arg(target)};
    }
    // A log may be spread over files that nobody named, and a slip can swap two arguments.
    const bool isOfItsKind =
        format == ExportFormat::TraceCopy
            ? isTraceFile(target)
            : file.suffix().compare(suffixOf(format), Qt::CaseInsensitive) == 0 && !isTraceFile(target);
    if (file.size() > 0 && !isOfItsKind)
        return Error{Tr::tr("%1 exists and is not a .%2 file, so it was left alone.").arg(target, suffixOf(format))};
    return {};
}

} // namespace workset
