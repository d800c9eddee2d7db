#pragma once

#include "ui/kit/row_list.h"
#include "ui/kit/wrapped_label.h"

namespace workset {

/// A retrieval's caveat and candidates, with a bar for each score and a line at the cut.
class CandidateList : public QWidget {
    Q_OBJECT
public:
    CandidateList();

    /// `placeholder` is for when there is no retrieval.
    void showRetrieval(const std::optional<Retrieval>& retrieval, const QString& placeholder = {});

signals:
    /// By a click or by Enter.
    void placeChosen(const workset::FileSpan& place);
    void placeHighlighted(const workset::FileSpan& place);

private:
    void addRow(size_t position, double bestScore);
    std::optional<FileSpan> placeIn(const QTreeWidgetItem* row) const;

    WrappedLabel* m_caveat;
    RowList* m_rows;
    std::optional<Retrieval> m_retrieval;
};

} // namespace workset
