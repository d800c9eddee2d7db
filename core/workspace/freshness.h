#pragma once

#include "core/trace/trace.h"
#include "core/workspace/workspace.h"

namespace workset {

/// How what a block shows of a file compares with the file, from best to worst.
enum class Freshness : quint8 {
    Fresh,
    /// The file was modified during the run, but not in what is shown.
    Touched,
    Changed,
    Gone
};

/// Compares blocks with the disk at one moment. It reads only the files that were modified during the run.
class FreshnessCheck {
public:
    FreshnessCheck(const Trace& trace, Workspace workspace);

    /// For each file that the block shows or names.
    std::map<QString, Freshness> of(const Block& block);
    /// A decision for each block of the window that is not fresh, about the file that is worst.
    std::vector<Decision> marksFor(std::span<const Slot> window);

private:
    struct OnDisk {
        Freshness atBest = Freshness::Fresh;
        QByteArray text;
    };
    const OnDisk& onDisk(const QString& path);

    const Trace& m_trace;
    Workspace m_workspace;
    std::map<QString, OnDisk> m_files;
};

/// Those of the decisions that `marksFor` made.
QHash<BlockId, Reason> freshnessMarksIn(const std::vector<Decision>& decisions);

} // namespace workset
