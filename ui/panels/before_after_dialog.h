#pragma once

#include "core/compress/loss.h"
#include "core/compress/trade.h"
#include "ui/kit/line_label.h"
#include "ui/kit/row_list.h"
#include "ui/kit/segments.h"
#include "ui/kit/wrapped_label.h"
#include "ui/panels/card_list.h"
#include "ui/viewer/text_view.h"

#include <QDialog>
#include <QPushButton>

namespace workset {

/// A text beside what took its place, and what went missing on the way. It does not block, and deletes itself.
class BeforeAfterDialog : public QDialog {
    Q_OBJECT
public:
    BeforeAfterDialog(Controller& controller, BlockId standIn, QWidget* parent);

private:
    struct Findings {
        std::optional<Reduction> reduction;
        /// The originals that can be read, in the order of the loss's sources.
        std::vector<BlockId> sources;
        /// Empty where either side cannot be read.
        std::optional<CompressionLoss> loss;
    };
    static Findings examine(const Snapshot& snapshot, const std::vector<CallId>& calls, BlockId standIn);

    QWidget* textPanes();
    QWidget* lossPane();
    void showFindings(const Findings& findings);
    void showSizes(const Reduction& reduction);
    void showKind(FactKind kind);
    void showOriginal(BlockId block, const FileSpan& rows);
    void offerFallback();

    Controller& m_controller;
    /// As it was when the dialog opened.
    Snapshot m_snapshot;
    BlockId m_standIn;
    Findings m_findings;
    LineLabel* m_title;
    WrappedLabel* m_explanation;
    LineLabel* m_facts;
    LineLabel* m_beforeNote;
    LineLabel* m_afterNote;
    TextView* m_before;
    TextView* m_after;
    CardList* m_cards;
    Segments* m_kinds;
    RowList* m_lost;
    QPushButton* m_fallBack;
    LatestJob<Findings> m_job;
};

void showBeforeAndAfter(Controller& controller, BlockId standIn, QWidget* parent);

} // namespace workset
