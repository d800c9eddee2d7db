#pragma once

#include "ui/kit/panel.h"
#include "ui/state/selection.h"
#include <QPushButton>

namespace workset {

/// The selected call against the one that it continues: breakpoints, the reused prefix, and what broke it.
class CachePanel : public Panel {
    Q_OBJECT
public:
    explicit CachePanel(Selection& selection);

private:
    void refresh();

    Selection& m_selection;
    QWidget* m_lanes;
    LineLabel* m_verdict;
    LineLabel* m_split;
    LineLabel* m_more;
    QWidget* m_difference;
    QPushButton* m_explain;
};

} // namespace workset
