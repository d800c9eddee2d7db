#pragma once

#include "core/agent/setup.h"
#include "core/analysis/figures.h"
#include "core/workspace/workspace.h"

namespace workset {

/// A whole run from a cold cache and with no notes, kept in memory.
Result<Snapshot> runTask(const Workspace& workspace, const QString& task, Setup setup,
                         const CallObserver& observer = {});

/// Runs side by side: a row for each figure, a cell for each run.
struct Comparison {
    struct Row {
        QString name;
        QStringList cells;
        QString basis;
        /// The run that did best, where less or more is better and the runs differ.
        std::optional<int> best;
    };
    QStringList strategies;
    std::vector<Row> rows;
    /// Who won what, in a sentence.
    QString verdict;
};
Comparison compareRuns(const std::vector<Snapshot>& snapshots, const QStringList& names);

} // namespace workset
