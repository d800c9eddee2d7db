#pragma once

#include <QStringList>

namespace workset {

/// The note that comes back after every compaction.
inline const QString progressPath = QStringLiteral("progress.md");

/// The progress file: Markdown with five headings, and one item a line under each.
struct TaskProgress {
    QString goal;
    /// Done and verified.
    QStringList done;
    QStringList inProgress;
    /// Settled constraints.
    QStringList constraints;
    QStringList pitfalls;

    bool operator==(const TaskProgress&) const = default;
};

QString progressText(const TaskProgress& progress);
/// Takes headings of any level and case, and lists with any bullet. Text under other headings is left out.
TaskProgress parseProgress(const QString& text);

} // namespace workset
