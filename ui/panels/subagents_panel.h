#pragma once

#include "ui/kit/panel.h"
#include "ui/kit/row_list.h"
#include "ui/state/selection.h"

#include <QSet>

namespace workset {

/// The tree of subagents with their calls, and what each read against what it handed back.
class SubagentsPanel : public Panel {
    Q_OBJECT
public:
    explicit SubagentsPanel(Selection& selection);

private:
    void refresh();
    void addCalls(QTreeWidgetItem* row);
    void open(const QTreeWidgetItem* row);

    Selection& m_selection;
    RowList* m_list;
    QSet<AgentId> m_expanded;
};

} // namespace workset
