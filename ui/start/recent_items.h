#pragma once

#include <QStringList>

#include <stop_token>
#include <vector>

namespace workset {

struct RecentItem {
    QString path;
    /// A trace's task, or else the name of the file or folder.
    QString title;
    QString detail;
};

/// The first `most` of the paths that still exist. It reads files, so it is not for the GUI thread.
std::vector<RecentItem> describeRecent(const QStringList& paths, size_t most, const std::stop_token& stop);

} // namespace workset
