#pragma once

#include "core/analysis/findings/finding.h"
#include "ui/kit/linked_text.h"
#include "ui/kit/panel.h"
#include "ui/kit/row_list.h"
#include "ui/state/selection.h"

namespace workset {

/// What the branch wastes or risks, the dearest first, each with its evidence and a remedy.
class FindingsPanel : public Panel {
    Q_OBJECT
public:
    explicit FindingsPanel(Selection& selection);

private:
    struct Found {
        /// What they were computed from; it may lag behind the selection's.
        Snapshot snapshot;
        std::vector<Finding> findings;
        std::vector<FindingText> texts;
        bool hasCalls = false;
    };

    void search();
    void present(const Found& found);
    void fillRow(QTreeWidgetItem* row, size_t index) const;
    /// A finding's rows are made when it is first opened.
    void addEvidence(QTreeWidgetItem* row) const;
    /// The index of the finding that the row is, or is evidence for.
    std::optional<size_t> findingAt(QTreeWidgetItem* row) const;
    void explain(size_t index);
    /// False if the trace has been replaced since.
    bool openEvidence(QTreeWidgetItem* row);

    Selection& m_selection;
    RowList* m_list;
    LinkedText* m_explanation;
    Found m_found;
    LatestJob<Found> m_job;
};

} // namespace workset
