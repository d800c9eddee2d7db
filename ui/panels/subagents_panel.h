#pragma once

#include "ui/kit/panel.h"
#include "ui/kit/row_list.h"
#include "ui/kit/segments.h"
#include "ui/panels/agent_lanes.h"
#include "ui/panels/traced_report.h"

#include <QSet>

namespace workset {

/// The tree of subagents, and the chosen one's timeline and report. A small panel shows one of the three at a time.
class SubagentsPanel : public Panel {
    Q_OBJECT
public:
    explicit SubagentsPanel(Selection& selection);

signals:
    void cancelRequested(workset::AgentId subagent);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Shown {
        Snapshot snapshot;
        Isolation isolation;
    };
    struct Details {
        Snapshot snapshot;
        AgentTimeline timeline;
        TracedReport report;
    };

    void connectList();
    void recompute();
    void adopt(const Shown& shown);
    void showTotals();
    void fillList();
    void addCalls(QTreeWidgetItem* row);
    void open(const QTreeWidgetItem* row);
    void followCall();
    void choose(AgentId subagent);
    void arrange();

    Selection& m_selection;
    Segments* m_pages;
    LineLabel* m_totals;
    AgentLanes* m_lanes;
    RowList* m_list;
    TracedReportView* m_report;
    QBoxLayout* m_lower;
    LatestJob<Shown> m_shownJob;
    LatestJob<Details> m_detailsJob;
    Shown m_shown;
    int m_generation = 0;
    AgentId m_chosen;
    QHash<AgentId, QTreeWidgetItem*> m_rows;
    QSet<AgentId> m_expanded;
};

} // namespace workset
