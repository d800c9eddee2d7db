#pragma once

#include "core/base/fields.h"

namespace workset {

/// A bug report, and the files that its fix changed.
struct BenchTask {
    QString id;
    /// "owner/name"
    QString repo;
    QString commit;
    QString text;
    QStringList gold;
    /// In the task file, from 1.
    int line = 0;

    /// "owner+name"
    QString folderName() const { return QString(repo).replace(u'/', u'+'); }
};

/// Why a line of the task file was not scored.
struct BenchProblem {
    int line = 0;
    /// Empty where the line gives none.
    QString id;
    QString cause;

    QString describe() const;
};

struct BenchTasks {
    std::vector<BenchTask> tasks;
    std::vector<BenchProblem> problems;
};

/// JSON Lines. It fails only if the file cannot be read or no line of it is a task.
Result<BenchTasks> readBenchTasks(const QString& path);

} // namespace workset
