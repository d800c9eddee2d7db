#pragma once

#include "core/lab/filler.h"
#include "core/lab/scratch_tree.h"

namespace workset {

/// A scratch copy of a workspace in which files are edited, added and deleted. One seed gives one series of changes.
class Churn {
public:
    /// Of five changes, three are edits, one adds a file and one deletes one.
    struct Counts {
        int edited = 0;
        int added = 0;
        int deleted = 0;
    };

    /// The files in `spared` are never changed.
    Churn(Filler filler, QStringList spared, quint64 seed);

    /// Both give the copy as it then is.
    Result<Workspace> fillFrom(const Workspace& workspace, const std::stop_token& stop);
    /// Changes this share of the files. What falls short of a whole file is carried over to the next time.
    Result<Workspace> advance(double share, const std::stop_token& stop);

    const Counts& counts() const { return m_counts; }

private:
    Result<> changeOne();
    Result<> edit(const QString& path);

    Filler m_filler;
    QStringList m_spared;
    Dice m_dice;
    ScratchTree m_tree;
    qsizetype m_files = 0;
    QStringList m_changeable;
    Counts m_counts;
    double m_owed = 0;
    int m_round = 0;
};

} // namespace workset
