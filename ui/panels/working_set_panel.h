#pragma once

#include "ui/kit/panel.h"
#include "ui/kit/row_list.h"
#include "ui/panels/working_set_rows.h"
#include "ui/state/controller.h"

#include <QSet>

namespace workset {

/// The selected call's blocks: their tokens, what changed and why each is there.
class WorkingSetPanel : public Panel {
    Q_OBJECT
public:
    explicit WorkingSetPanel(Controller& controller);

private:
    void refresh();
    void showRows(const std::vector<WorkingSetRow>& rows);
    /// `row` is one of `m_rows`, or a child of one.
    QTreeWidgetItem* itemFor(const WorkingSetRow& row) const;
    void fill(QTreeWidgetItem* item, const WorkingSetRow& row) const;
    /// A group's rows are made when it is first opened.
    void fillChildren(QTreeWidgetItem* item) const;
    void showFocus();

    Controller& m_controller;
    Selection& m_selection;
    RowList* m_list;
    LatestJob<std::vector<WorkingSetRow>> m_job;
    std::vector<WorkingSetRow> m_rows;
    QSet<BlockKind> m_openGroups;
    Tokens m_largest = 1;
};

} // namespace workset
