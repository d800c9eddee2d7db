#include "ui/start/recent_items.h"

#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/trace/trace_file.h"
#include "ui/kit/home_path.h"

#include <QDateTime>
#include <QFileInfo>
#include <QLocale>

namespace workset {
namespace {

RecentItem describeItem(const QFileInfo& file)
{
    const QString path = file.filePath();
    const QString name = oneLine(file.fileName(), 200);
    const QString place = oneLine(withTilde(path), 400);
    if (file.isDir())
        return {path, name, Tr::tr("Folder · %1").arg(place)};
    const QString date = QLocale().toString(file.lastModified(), QLocale::ShortFormat);
    if (!isTraceFile(path))
        return {path, name, Tr::tr("Log · %1 · %2").arg(date, place)};
    // A larger trace is not worth reading whole for one line.
    constexpr qint64 mostBytes = 2'000'000;
    const Result<Trace> trace = file.size() <= mostBytes ? readTrace(path) : Trace();
    const QString task = trace ? oneLine(trace->task(), 200) : QString();
    const bool hasWorkspace = trace && !trace->listings.empty();
    const QString origin = hasWorkspace ? oneLine((*trace->listings.begin()).source.section(u'/', -1), 200) : place;
    return {path, task.isEmpty() ? name : task, Tr::tr("Trace · %1 · %2").arg(date, origin)};
}

} // namespace

std::vector<RecentItem> describeRecent(const QStringList& paths, size_t most, const std::stop_token& stop)
{
    std::vector<RecentItem> items;
    for (const QString& path : paths) {
        if (items.size() == most || stop.stop_requested())
            break;
        if (const QFileInfo file(path); file.isDir() || file.isFile())
            items.push_back(describeItem(file));
    }
    return items;
}

} // namespace workset
