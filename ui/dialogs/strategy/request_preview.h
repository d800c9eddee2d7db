#pragma once

#include "core/agent/setup.h"
#include "core/analysis/figures.h"
#include "core/workspace/workspace.h"
#include "ui/kit/latest_job.h"

#include <QTimer>
#include <QWidget>

class QPlainTextEdit;

namespace workset {

class LineLabel;
class RowList;
class WrappedLabel;

/// The first request of a run, assembled off the GUI thread. It calls no model, starts no server and sends nothing.
class RequestPreview : public QWidget {
    Q_OBJECT
public:
    RequestPreview();

    /// Without a workspace, a demo stands in.
    void assemble(Setup setup, const std::optional<Workspace>& workspace, const QString& task);
    /// Shows nothing, for this reason.
    void clear(const QString& why);

private:
    class Bar;

    void present(const Result<Snapshot>& outcome);
    void listBlocks();
    void showText();

    LineLabel* m_total;
    WrappedLabel* m_remarks;
    Bar* m_bar;
    RowList* m_blocks;
    /// For the block that is picked, or else the largest.
    LineLabel* m_why;
    QPlainTextEdit* m_text;
    std::optional<Snapshot> m_snapshot;
    QString m_caveat;
    LatestJob<Result<Snapshot>> m_job;
    QTimer m_patience;
};

} // namespace workset
