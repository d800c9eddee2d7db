#include "ui/panels/subagents_panel.h"

#include "core/base/tr.h"
#include "ui/kit/glossary.h"
#include "ui/kit/painting.h"

namespace workset {
namespace {

constexpr int subagentRole = Qt::UserRole;
constexpr int callRole = Qt::UserRole + 1;

enum SubagentsPage : quint8 { AgentsPage, TimelinePage, ReportPage };

AgentId subagentAt(const QTreeWidgetItem* row)
{
    return {row->data(0, subagentRole).toInt()};
}

QStringList factsOf(const IsolatedWork& work)
{
    const SubagentUse& use = work.use;
    QStringList facts;
    if (const std::optional<double> ratio = work.ratio())
        facts += QString("%L1:1").arg(*ratio, 0, 'f', *ratio < 10 ? 1 : 0);
    switch (work.state) {
    case SubagentState::Working: facts += Tr::tr("no report yet"); break;
    case SubagentState::Failed: facts += Tr::tr("failed"); break;
    case SubagentState::Cancelled: facts += Tr::tr("cancelled"); break;
    case SubagentState::ReportMissing: facts += Tr::tr("no report in the trace"); break;
    case SubagentState::Reported: break;
    }
    if (!use.calls.empty())
        facts += Tr::tr("read %1").arg(formatCount(use.read));
    if (work.state == SubagentState::Reported)
        facts << Tr::tr("handed back %1").arg(formatCount(use.handedBack)) << Tr::tr("unchecked");
    return facts;
}

QString subagentTip(const Trace& trace, const IsolatedWork& work, const QString& task)
{
    const SubagentUse& use = work.use;
    QStringList lines{task, Tr::tr("%1 (tokens, %2)").arg(factsOf(work).join(" · "), nameOf(work.basis))};
    if (!use.calls.empty()) {
        lines += Tr::tr("%Ln call(s) of %1 processed %2 tokens.", nullptr, int(use.calls.size()))
                     .arg(trace.calls[use.calls.back()].model, formatCount(use.processed));
    }
    if (const QString& strategy = trace.agents[use.agent].strategy; !strategy.isEmpty())
        lines += Tr::tr("Its strategy is %1.").arg(strategy);
    return lines.join(u'\n').trimmed();
}

} // namespace

SubagentsPanel::SubagentsPanel(Selection& selection)
    : Panel(
          "subagents", Tr::tr("Subagents"),
          Tr::tr(
              "A subagent reads in a window of its own and hands back a short report. That keeps the parent's window "
              "small; it does not lower the total processed. Make this panel taller to see all three views at once.")),
      m_selection(selection),
      m_pages(new Segments(Segments::Quiet,
                           {{Tr::tr("Agents"), Tr::tr("What each subagent read, against what it handed back")},
                            {Tr::tr("Timeline"), Tr::tr("The calls around the chosen subagent")},
                            {Tr::tr("Report"), Tr::tr("Its report, and where each sentence came from")}})),
      m_totals(new LineLabel(smallFont(), &Theme::muted)), m_lanes(new AgentLanes(selection)), m_list(new RowList),
      m_report(new TracedReportView), m_lower(new QBoxLayout(QBoxLayout::TopToBottom)),
      m_shownJob([this](const Shown& shown) { adopt(shown); }), m_detailsJob([this](const Details& details) {
          m_lanes->setTimeline(details.snapshot, details.timeline, m_chosen);
          m_report->setReport(details.report);
      })
{
    m_totals->setObjectName("isolationTotals");
    m_list->setAccessibleName(windowTitle());
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_list->explainColumn(0, tipOn(Term::HandBackRatio));
    m_pages->setAccessibleName(Tr::tr("View"));
    addToTitle(m_pages);
    auto* totalsRow = new QHBoxLayout;
    totalsRow->setContentsMargins(6, 0, 6, 0);
    totalsRow->addWidget(m_totals);
    body().setSpacing(2);
    body().addLayout(totalsRow);
    body().addWidget(m_lanes);
    body().addLayout(m_lower, 1);
    m_lower->setSpacing(8);
    m_lower->addWidget(m_list, 2);
    m_lower->addWidget(m_report, 3);
    // The panel shows fewer views when it is small, so their sizes must not keep it from shrinking.
    body().setSizeConstraint(QLayout::SetNoConstraint);
    widget()->setMinimumSize(120, 62);
    setFocusProxy(m_list);

    connectList();
    connect(&selection, &Selection::runChanged, this, &SubagentsPanel::recompute);
    connect(&selection, &Selection::callChanged, this, &SubagentsPanel::followCall);
    connect(m_pages, &Segments::chosen, this, &SubagentsPanel::arrange);
    connect(m_report, &TracedReportView::sourceChosen, this, [this](const SentenceSource& source) {
        m_selection.selectBlock(source.call, source.block, source.marked);
    });
    adopt({});
}

void SubagentsPanel::connectList()
{
    connect(m_list, &RowList::currentItemChanged, this, &SubagentsPanel::open);
    connect(m_list, &RowList::itemClicked, this, &SubagentsPanel::open);
    connect(m_list, &RowList::buttonClicked, this,
            [this](const QTreeWidgetItem* row) { emit cancelRequested(subagentAt(row)); });
    connect(m_list, &RowList::itemExpanded, this, [this](QTreeWidgetItem* row) {
        m_expanded.insert(subagentAt(row));
        addCalls(row);
    });
    connect(m_list, &RowList::itemCollapsed, this,
            [this](const QTreeWidgetItem* row) { m_expanded.remove(subagentAt(row)); });
}

void SubagentsPanel::recompute()
{
    if (std::exchange(m_generation, m_selection.run().generation) != m_generation) {
        m_expanded.clear();
        adopt({});
    }
    m_shownJob.start([snapshot = m_selection.snapshot(), calls = m_selection.calls()](const std::stop_token&) {
        return Shown{snapshot, isolationOf(snapshot, calls)};
    });
}

void SubagentsPanel::adopt(const Shown& shown)
{
    const std::vector<IsolatedWork>& subagents = shown.isolation.subagents;
    const auto isNew = [&](const IsolatedWork& work) { return !m_shown.isolation.find(work.use.agent); };
    const auto firstNew = std::ranges::find_if(subagents, isNew);
    const AgentId chosen = firstNew != subagents.end()      ? firstNew->use.agent
                           : shown.isolation.find(m_chosen) ? m_chosen
                           : subagents.empty()              ? AgentId()
                                                            : subagents.front().use.agent;
    m_shown = shown;
    showTotals();
    fillList();
    choose(chosen);
    arrange();
}

void SubagentsPanel::showTotals()
{
    const Totals& parent = m_shown.isolation.mainOnly;
    const Totals& all = m_shown.isolation.allAgents;
    m_totals->setText(Tr::tr("Parent's window %1 · total processed %2 · %3")
                          .arg(formatShort(parent.peakWindow), formatShort(all.processed()), nameOf(all.inputBasis)));
    m_totals->setToolTip(plainTip(
        Tr::tr("The main agent's window peaked at %1 tokens, and its calls processed %2. Subagents processed %3 more, "
               "so the total is %4 (%5, without side calls).")
            .arg(formatCount(parent.peakWindow), formatCount(parent.processed()),
                 formatCount(all.processed() - parent.processed()), formatCount(all.processed()),
                 nameOf(all.inputBasis)),
        Tr::tr("Isolation does not lower the total")));
}

void SubagentsPanel::fillList()
{
    const Trace& trace = m_shown.snapshot.trace;
    m_list->setPlaceholder(
        trace.source == TraceSource::Run
            ? Tr::tr("None yet. When the model hands a search to the explore tool, its subagent is listed here.")
            : Tr::tr("This trace has no subagents. Any that the harness starts are listed here."));
    m_rows.clear();
    m_list->refill([&] {
        for (const IsolatedWork& work : m_shown.isolation.subagents) {
            const Agent& agent = trace.agents[work.use.agent];
            const QString task = agent.spawnedBy ? titleOf(trace.blocks[agent.spawnedBy]).section(u' ', 1) : QString();
            const bool canCancel = work.state == SubagentState::Working && m_selection.run().workspace;
            auto* row = new QTreeWidgetItem(m_rows.value(agent.parent, m_list->invisibleRootItem()));
            RowList::setCell(row, 0, agent.name + "  " + task,
                             {.ink = work.state == SubagentState::Failed ? &Theme::bad : &Theme::text,
                              .swatch = BlockKind::Summary,
                              .detail = factsOf(work).join(" · "),
                              .button = canCancel ? Tr::tr("Cancel") : QString()});
            row->setToolTip(0, subagentTip(trace, work, task));
            row->setData(0, subagentRole, work.use.agent.value);
            if (!work.use.calls.empty())
                row->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
            m_rows.insert(work.use.agent, row);
            if (m_expanded.contains(work.use.agent)) {
                addCalls(row);
                row->setExpanded(true);
            }
        }
    });
}

void SubagentsPanel::addCalls(QTreeWidgetItem* row)
{
    if (row->childCount() > 0 && row->child(0)->data(0, callRole).isValid())
        return;
    const Snapshot& snapshot = m_shown.snapshot;
    QList<QTreeWidgetItem*> calls;
    for (const CallId call : m_shown.isolation.find(subagentAt(row))->use.calls) {
        calls.append(new QTreeWidgetItem);
        RowList::setCell(calls.last(), 0,
                         Tr::tr("%1 · %2 tokens · %3")
                             .arg(QString::number(numberOf(call)), formatCount(snapshot.figures[call].window),
                                  describeCall(snapshot.trace, call)),
                         {.ink = &Theme::muted, .small = true});
        calls.last()->setData(0, subagentRole, subagentAt(row).value);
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
    const SubagentUse use = m_shown.isolation.find(subagentAt(row))->use;
    const CallId call = use.calls.empty() ? m_shown.snapshot.trace.agents[use.agent].spawnedIn : use.calls.back();
    m_selection.selectCall(call);
    m_selection.selectBlock(call, use.report);
    choose(use.agent);
}

void SubagentsPanel::followCall()
{
    const AgentId agent = m_selection.call() ? m_selection.trace().calls[m_selection.call()].agent : AgentId();
    if (agent != m_chosen && !m_selection.run().isMoving && m_shown.isolation.find(agent))
        choose(agent);
}

void SubagentsPanel::choose(AgentId subagent)
{
    m_chosen = subagent;
    if (!subagent) {
        m_detailsJob.cancel();
        m_lanes->setTimeline({}, {}, {});
        return m_report->setReport({});
    }
    if (!m_list->currentItem() || subagentAt(m_list->currentItem()) != subagent)
        m_list->showRow(m_rows.value(subagent), m_list->currentItem() != nullptr);
    m_detailsJob.start([shown = m_shown, subagent](const std::stop_token&) {
        const Trace& trace = shown.snapshot.trace;
        return Details{shown.snapshot, timelineAround(trace, shown.isolation, subagent),
                       tracedReportOf(trace, *shown.isolation.find(subagent))};
    });
}

void SubagentsPanel::resizeEvent(QResizeEvent* event)
{
    Panel::resizeEvent(event);
    arrange();
}

void SubagentsPanel::arrange()
{
    const int line = fontMetrics().height();
    const bool isWide = width() >= 38 * line;
    const bool hasAny = !m_shown.isolation.subagents.empty();
    const bool showsAll = hasAny && height() >= (isWide ? 15 : 22) * line;
    const int page = hasAny ? m_pages->current() : AgentsPage;
    m_pages->setVisible(hasAny && !showsAll);
    m_totals->setVisible(showsAll || (hasAny && page == AgentsPage));
    m_lanes->setVisible(showsAll || page == TimelinePage);
    m_lanes->setSizePolicy(QSizePolicy::Ignored, showsAll ? QSizePolicy::Maximum : QSizePolicy::Ignored);
    m_list->setVisible(showsAll || page == AgentsPage);
    m_report->setVisible(showsAll || page == ReportPage);
    m_lower->setDirection(isWide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    body().setStretchFactor(m_lower, showsAll || page != TimelinePage ? 1 : 0);
    setNote(showsAll ? Tr::tr("%Ln subagent(s)", nullptr, int(m_shown.isolation.subagents.size())) : QString());
}

} // namespace workset
