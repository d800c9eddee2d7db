#include "ui/panels/search_panel.h"

#include "core/base/lists.h"
#include "core/base/tr.h"
#include "ui/panels/wording.h"

#include <QSet>

namespace workset {
namespace {

/// "2–5, 9"
QString describeCalls(const std::vector<CallId>& calls)
{
    QStringList ranges;
    for (size_t first = 0, last = 0; first < calls.size(); first = ++last) {
        while (last + 1 < calls.size() && calls[last + 1].value == calls[last].value + 1)
            ++last;
        const QString start = QString::number(numberOf(calls[first]));
        ranges.append(first == last ? start : start + u'–' + QString::number(numberOf(calls[last])));
    }
    return formatList(ranges);
}

} // namespace

SearchPanel::SearchPanel(Controller& controller)
    : Panel("search", Tr::tr("Search"),
            Tr::tr("When could the model see this text? Blocks that hold it stand out on the context map.")),
      m_controller(controller), m_selection(controller.selection()), m_input(new QLineEdit), m_list(new RowList),
      m_job([this](const std::vector<Sighting>& sightings) { showResults(sightings); })
{
    m_input->setObjectName("searchText");
    m_input->setPlaceholderText(Tr::tr("Text to find in the trace"));
    m_input->setAccessibleName(m_input->placeholderText());
    m_list->setAccessibleName(windowTitle());
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    body().addWidget(m_input);
    body().addWidget(m_list, 1);
    setFocusProxy(m_input);
    connect(m_input, &QLineEdit::textChanged, this, &SearchPanel::search);
    connect(&m_selection, &Selection::runChanged, this, &SearchPanel::search);
    connect(this, &QDockWidget::visibilityChanged, this, [this](bool isInSight) {
        m_isInSight = isInSight;
        search();
    });
    connect(m_list, &RowList::currentItemChanged, this, &SearchPanel::open);
    connect(m_input, &QLineEdit::returnPressed, this, [this] {
        if (const int count = m_list->topLevelItemCount(); count > 0)
            m_list->setCurrentItem(
                m_list->topLevelItem((m_list->indexOfTopLevelItem(m_list->currentItem()) + 1) % count));
    });
    search();
}

void SearchPanel::search()
{
    if (!m_input->text().isEmpty() && m_isInSight) {
        return m_job.start([trace = m_selection.trace(), text = m_input->text()](const std::stop_token& stop) {
            return searchTrace(trace, text, stop);
        });
    }
    m_job.cancel();
    m_list->refill([] {});
    m_list->setPlaceholder(Tr::tr("Type to see in which calls the model could see it."));
    setNote({});
    if (m_selection.sightings())
        m_selection.setSightings(std::nullopt);
}

void SearchPanel::showResults(const std::vector<Sighting>& sightings)
{
    QSet<BlockId> blocks;
    CallId first;
    for (const Sighting& sighting : sightings) {
        blocks.insert(sighting.block);
        if (!sighting.seenIn.empty() && (!first || sighting.seenIn.front() < first))
            first = sighting.seenIn.front();
    }
    m_list->refill([&] {
        m_searched = m_selection.trace();
        m_sightings = sightings;
        QList<QTreeWidgetItem*> rows;
        for (const Sighting& sighting : m_sightings)
            rows.append(RowList::lazyRow([this, &sighting](QTreeWidgetItem* row) { fillRow(row, sighting); }));
        m_list->addTopLevelItems(rows);
    });
    m_list->setPlaceholder(Tr::tr("No block holds that text, so the model never saw it."));
    setNote(first ? Tr::tr("%Ln block(s) · first seen in call %1", nullptr, int(sightings.size())).arg(numberOf(first))
                  : QString());
    m_selection.setSightings(blocks);
    if (const std::optional<Sighting> wanted = std::exchange(m_afterSwitch, std::nullopt);
        wanted && isOnBranch(callToShow(*wanted)))
        visit(*wanted);
}

void SearchPanel::fillRow(QTreeWidgetItem* row, const Sighting& sighting) const
{
    const Block& block = m_searched.blocks[sighting.block];
    const std::vector<CallId>& seen = sighting.seenIn;
    const QString when = !seen.empty() ? Tr::tr("in call(s) %1", nullptr, int(seen.size())).arg(describeCalls(seen))
                         : sighting.writtenIn ? Tr::tr("written in call %1").arg(numberOf(sighting.writtenIn))
                                              : Tr::tr("never sent");
    QStringList facts{when, rowTitleOf(block)};
    if (const CallId call = callToShow(sighting); call && !isOnBranch(call))
        facts.prepend(Tr::tr("branch %1").arg(m_searched.calls[call].branch.value + 1));
    RowList::setCell(row, 0, sighting.excerpt, {.swatch = block.kind, .detail = facts.join(" · ")});
}

void SearchPanel::open(QTreeWidgetItem* row)
{
    if (!row || m_job.isBusy())
        return;
    visit(m_sightings.at(size_t(m_list->indexOfTopLevelItem(row))));
}

void SearchPanel::visit(Sighting sighting)
{
    const CallId call = callToShow(sighting);
    if (!call || isOnBranch(call))
        return m_selection.selectBlock(call, sighting.block, {{}, sighting.line, sighting.line});
    m_controller.runner().switchBranch(m_selection.trace().calls[call].branch);
    m_afterSwitch = std::move(sighting);
}

bool SearchPanel::isOnBranch(CallId call) const
{
    return std::ranges::binary_search(m_selection.calls(), call);
}

CallId SearchPanel::callToShow(const Sighting& sighting) const
{
    const auto onBranch = std::ranges::find_if(sighting.seenIn, [this](CallId call) { return isOnBranch(call); });
    return onBranch != sighting.seenIn.end() ? *onBranch
           : sighting.seenIn.empty()         ? sighting.writtenIn
                                             : sighting.seenIn.front();
}

} // namespace workset
