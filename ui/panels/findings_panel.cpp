#include "ui/panels/findings_panel.h"

#include "core/base/tr.h"
#include "ui/kit/glossary.h"
#include "ui/kit/painting.h"
#include "ui/panels/cache_view.h"

#include <QHeaderView>

#include <algorithm>
#include <ranges>
#include <utility>

namespace workset {
namespace {

constexpr size_t mostEvidence = 50;

/// The same from one search to the next, so that a live trace keeps what is selected and unfolded.
std::tuple<FindingRule, CallId, BlockId> identityOf(const Finding& finding)
{
    return {finding.rule, finding.evidence.front().call, finding.evidence.front().block};
}

void setNumberCell(QTreeWidgetItem* row, int column, const QString& text, const CellLook& look)
{
    RowList::setCell(row, column, text, look);
    row->setTextAlignment(column, Qt::AlignRight);
}

} // namespace

FindingsPanel::FindingsPanel(Selection& selection)
    : Panel("findings", Tr::tr("Findings"),
            Tr::tr("What wastes tokens or is a risk, the dearest first. Select a finding to see its evidence.")),
      m_selection(selection), m_list(new RowList(3)), m_explanation(new LinkedText),
      m_job([this](const Found& found) { present(found); })
{
    m_list->setAccessibleName(windowTitle());
    m_list->setUniformRowHeights(true);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->setColumnWidth(1, fontMetrics().horizontalAdvance("888.8k") + 12);
    m_list->setColumnWidth(2, fontMetrics().horizontalAdvance("<$0.0001") + 12);
    m_list->explainColumn(1, plainTip(Tr::tr("The tokens at stake, summed over all calls.")));
    m_list->explainColumn(2, plainTip(Tr::tr("What those tokens cost, at the profile's prices.")));
    m_explanation->setObjectName("findingText");
    m_explanation->setAccessibleName(Tr::tr("The finding and its remedy"));
    auto* columns = new QHBoxLayout;
    columns->setSpacing(8);
    columns->addWidget(m_list, 1);
    columns->addWidget(m_explanation, 1);
    body().addLayout(columns);
    setFocusProxy(m_list);

    connect(&selection, &Selection::runChanged, this, &FindingsPanel::search);
    connect(m_list, &RowList::currentItemChanged, this, &FindingsPanel::openEvidence);
    connect(m_list, &RowList::itemExpanded, this, &FindingsPanel::addEvidence);
    connect(m_list, &RowList::itemClicked, this, &FindingsPanel::openEvidence);
    connect(m_list, &RowList::buttonClicked, this, [this](QTreeWidgetItem* row) {
        if (openEvidence(row))
            showCacheView(this, m_selection);
    });
    present({});
}

void FindingsPanel::search()
{
    m_job.start([snapshot = m_selection.snapshot(), calls = m_selection.calls()](const std::stop_token& stop) {
        Found found{snapshot, findingsOf(snapshot, calls, stop), {}, totalsOf(snapshot, calls).calls > 0};
        for (const Finding& finding : found.findings)
            found.texts.push_back(describeFinding(snapshot, finding));
        return found;
    });
}

void FindingsPanel::present(const Found& found)
{
    const Found earlier = m_found;
    const auto rowFor = [&](size_t earlierIndex) {
        const auto same = std::ranges::find(found.findings, identityOf(earlier.findings[earlierIndex]), identityOf);
        return m_list->topLevelItem(int(same - found.findings.begin()));
    };
    const std::optional<size_t> selected = findingAt(m_list->currentItem());
    std::vector<size_t> unfolded;
    for (int i = 0; i < m_list->topLevelItemCount(); ++i) {
        if (m_list->topLevelItem(i)->isExpanded())
            unfolded.push_back(size_t(i));
    }
    m_list->refill([&] {
        m_found = found;
        QList<QTreeWidgetItem*> rows;
        for (size_t i = 0; i < found.findings.size(); ++i) {
            rows.append(RowList::lazyRow([this, i](QTreeWidgetItem* row) { fillRow(row, i); }));
            rows.last()->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
        }
        m_list->addTopLevelItems(rows);
        for (const size_t index : unfolded) {
            if (QTreeWidgetItem* row = rowFor(index)) {
                addEvidence(row);
                row->setExpanded(true);
            }
        }
    });
    m_list->setPlaceholder(found.hasCalls
                               ? Tr::tr("Nothing to mend: no cache broke, and nothing large was carried in vain.")
                               : Tr::tr("Once calls are made, what wastes tokens is listed here."));
    const int count = int(found.findings.size());
    setWindowTitle(count > 0 ? Tr::tr("Findings (%1)").arg(count) : Tr::tr("Findings"));
    setNote(count > 0 ? Tr::tr("the dearest first · tokens over all calls, and their cost") : QString(),
            tipOn(Term::Finding));
    m_explanation->setVisible(count > 0);
    if (count == 0)
        return;
    QTreeWidgetItem* kept = selected ? rowFor(*selected) : nullptr;
    m_list->showRow(kept ? kept : m_list->topLevelItem(0), false);
    explain(findingAt(m_list->currentItem()).value_or(0));
}

void FindingsPanel::fillRow(QTreeWidgetItem* row, size_t index) const
{
    const Finding& finding = m_found.findings[index];
    RowList::setCell(
        row, 0, m_found.texts[index].headline,
        {.ink = finding.isFault() ? &Theme::bad : &Theme::text, .sign = finding.isFault() ? QString("▲") : QString()});
    setNumberCell(row, 1, finding.tokens > 0 ? formatShort(finding.tokens) : QString(), {.ink = &Theme::muted});
    setNumberCell(row, 2, finding.cost.value_or(0) > 0 ? formatCost(finding.cost) : QString(), {.strong = true});
    row->setToolTip(0, m_found.texts[index].message());
}

void FindingsPanel::addEvidence(QTreeWidgetItem* row) const
{
    if (row->childCount() > 0)
        return;
    const Trace& trace = m_found.snapshot.trace;
    const Finding& finding = m_found.findings.at(size_t(m_list->indexOfTopLevelItem(row)));
    for (const FindingEvidence& place : finding.evidence | std::views::take(mostEvidence)) {
        QString title = Tr::tr("Call %1").arg(numberOf(place.call));
        CellLook look{.small = true, .button = finding.miss ? Tr::tr("Explain") : QString()};
        if (place.block) {
            title += " · " + discreetTitleOf(trace.blocks[place.block]);
            look.swatch = trace.blocks[place.block].kind;
        }
        auto* child = new QTreeWidgetItem(row);
        RowList::setCell(child, 0, title, look);
        setNumberCell(child, 1, place.tokens > 0 ? formatShort(place.tokens) : QString(),
                      {.ink = &Theme::muted, .small = true});
    }
    if (finding.evidence.size() > mostEvidence) {
        RowList::setCell(new QTreeWidgetItem(row), 0,
                         Tr::tr("and %Ln more", nullptr, int(finding.evidence.size() - mostEvidence)),
                         {.ink = &Theme::muted, .small = true});
    }
}

std::optional<size_t> FindingsPanel::findingAt(QTreeWidgetItem* row) const
{
    const int index = m_list->indexOfTopLevelItem(row && row->parent() ? row->parent() : row);
    return index < 0 ? std::nullopt : std::optional(size_t(index));
}

void FindingsPanel::explain(size_t index)
{
    const Finding& finding = m_found.findings[index];
    const FindingText& text = m_found.texts[index];
    std::vector<LinkedText::Passage> passages{
        {.heading = Tr::tr("%1.").arg(text.headline), .headingInk = &Theme::text, .text = text.details},
        {.heading = Tr::tr("Remedy"), .headingInk = &Theme::good, .text = text.remedy}};
    if (const QString stake = describeStake(finding); !stake.isEmpty())
        passages.push_back({.heading = Tr::tr("At stake"), .text = stake});
    passages.push_back({.heading = Tr::tr("Rule"), .text = keyOf(finding.rule)});
    m_explanation->setPassages(std::move(passages));
}

bool FindingsPanel::openEvidence(QTreeWidgetItem* row)
{
    const std::optional<size_t> index = findingAt(row);
    if (!index)
        return false;
    explain(*index);
    const FindingEvidence place =
        m_found.findings[*index].evidence.at(row->parent() ? size_t(row->parent()->indexOfChild(row)) : 0);
    if (!std::ranges::binary_search(m_selection.calls(), place.call))
        return false;
    if (place.block)
        m_selection.selectBlock(place.call, place.block, {.firstLine = place.line, .lastLine = place.line});
    else
        m_selection.selectCall(place.call);
    return true;
}

} // namespace workset
