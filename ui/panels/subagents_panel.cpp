#include "ui/panels/subagents_panel.h"

#include "core/base/tr.h"

#include <cmath>

namespace workset {
namespace {

/// An index into the overview's subagents on an agent's row, and a call's id on a call's row.
constexpr int useRole = Qt::UserRole;
constexpr int callRole = Qt::UserRole + 1;

} // namespace

SubagentsPanel::SubagentsPanel(Selection& selection)
    : Panel("subagents", Tr::tr("Subagents"),
            Tr::tr(
                "A subagent reads in a window of its own and hands back a short report. That keeps the parent's window "
                "small; it does not lower the total processed.")),
      m_selection(selection), m_list(new RowList)
{
    m_list->setAccessibleName(windowTitle());
    m_list->setPlaceholder(Tr::tr("None yet. The explore tool starts one."));
    body().addWidget(m_list);
    setFocusProxy(m_list);
    const auto agentOf = [this](const QTreeWidgetItem* row) {
        return m_selection.overview().subagents.at(row->data(0, useRole).toUInt()).agent;
    };
    connect(&selection, &Selection::overviewChanged, this, &SubagentsPanel::refresh);
    connect(m_list, &RowList::currentItemChanged, this, &SubagentsPanel::open);
    connect(m_list, &RowList::itemClicked, this, &SubagentsPanel::open);
    connect(m_list, &RowList::itemExpanded, this, [=, this](QTreeWidgetItem* row) {
        m_expanded.insert(agentOf(row));
        addCalls(row);
    });
    connect(m_list, &RowList::itemCollapsed, this,
            [=, this](const QTreeWidgetItem* row) { m_expanded.remove(agentOf(row)); });
}

void SubagentsPanel::refresh()
{
    const Overview& overview = m_selection.overview();
    const Trace& trace = overview.snapshot.trace;
    Basis basis = Basis::Counted;
    m_list->refill([&] {
        QHash<AgentId, QTreeWidgetItem*> rows;
        for (const SubagentUse& use : overview.subagents) {
            const Agent& agent = trace.agents[use.agent];
            basis = std::max(basis, overview.snapshot.figures[use.calls.back()].sizeBasis);
            QStringList facts{Tr::tr("%Ln call(s)", nullptr, int(use.calls.size())),
                              Tr::tr("read %1").arg(formatCount(use.read))};
            if (!use.report)
                facts.append(Tr::tr("no report yet"));
            else if (trace.blocks[use.report].isError)
                facts.append(Tr::tr("failed"));
            else
                facts << Tr::tr("handed back %1").arg(formatCount(use.handedBack));
            if (use.handedBack > 0 && use.read >= 2 * use.handedBack)
                facts << formatCount(std::llround(double(use.read) / double(use.handedBack))) + ":1";

            auto* row = new QTreeWidgetItem(rows.value(agent.parent, m_list->invisibleRootItem()));
            const QString task = agent.spawnedBy ? titleOf(trace.blocks[agent.spawnedBy]).section(u' ', 1) : QString();
            RowList::setCell(row, 0, agent.name + "  " + task,
                             {.swatch = BlockKind::Summary, .detail = facts.join(" · ")});
            row->setToolTip(0, Tr::tr("%1\n%2\nIts calls processed %3 tokens.")
                                   .arg(task, facts.join(" · "), formatCount(use.processed)));
            row->setData(0, useRole, int(rows.size()));
            row->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
            rows.insert(use.agent, row);
            if (m_expanded.contains(use.agent)) {
                addCalls(row);
                row->setExpanded(true);
            }
        }
    });
    setNote(overview.subagents.empty()
                ? QString()
                : Tr::tr("%Ln subagent(s) · %1", nullptr, int(overview.subagents.size())).arg(nameOf(basis)));
}

void SubagentsPanel::addCalls(QTreeWidgetItem* row)
{
    if (row->childCount() > 0 && row->child(0)->data(0, callRole).isValid())
        return;
    const Overview& overview = m_selection.overview();
    QList<QTreeWidgetItem*> calls;
    for (const CallId call : overview.subagents.at(row->data(0, useRole).toUInt()).calls) {
        calls.append(new QTreeWidgetItem);
        RowList::setCell(calls.last(), 0,
                         Tr::tr("%1 · %2 tokens · %3")
                             .arg(QString::number(numberOf(call)), formatCount(overview.snapshot.figures[call].window),
                                  describeCall(overview.snapshot.trace, call)),
                         {.ink = &Theme::muted, .small = true});
        calls.last()->setData(0, callRole, call.value);
    }
    row->insertChildren(0, calls);
}

void SubagentsPanel::open(const QTreeWidgetItem* row)
{
    if (!row)
        return;
    if (const QVariant call = row->data(0, callRole); call.isValid())
        return m_selection.selectCall({call.toInt()});
    const SubagentUse use = m_selection.overview().subagents.at(row->data(0, useRole).toUInt());
    m_selection.selectCall(use.calls.back());
    m_selection.selectBlock(use.calls.back(), use.report);
}

} // namespace workset
