#include "ui/panels/working_set_panel.h"

#include "core/base/tr.h"
#include "ui/kit/glossary.h"
#include "ui/kit/painting.h"
#include "ui/panels/edit_menu.h"
#include "ui/panels/wording.h"

#include <QGuiApplication>
#include <QHeaderView>

namespace workset {
namespace {

enum WorkingSetColumn : quint8 { TitleColumn, TokensColumn, ShareColumn, ChangeColumn, WhyColumn };

BlockId blockOfRow(const QTreeWidgetItem* item)
{
    const QVariant id = item ? item->data(0, Qt::UserRole) : QVariant();
    return id.isValid() ? BlockId{id.toInt()} : BlockId();
}

QColor Theme::*inkOf(WorkingSetRow::Change change)
{
    using enum WorkingSetRow::Change;
    return change == New || change == Pinned                                                      ? &Theme::accent
           : change == Offloaded || change == Restored                                            ? &Theme::good
           : change == Summarised || change == Carded || change == Compacted || change == Touched ? &Theme::text
                                                                                                  : &Theme::bad;
}

} // namespace

WorkingSetPanel::WorkingSetPanel(Controller& controller)
    : Panel(
          "workingSet", Tr::tr("Working set"),
          Tr::tr("Everything that the model is given in the selected call. While the run is not moving, right-click a "
                 "block to pin, offload or drop it.")),
      m_controller(controller), m_selection(controller.selection()), m_list(new RowList(WhyColumn + 1)),
      m_job([this](const std::vector<WorkingSetRow>& rows) { showRows(rows); })
{
    body().addWidget(m_list);
    setFocusProxy(m_list);
    m_list->setAccessibleName(windowTitle());
    m_list->setPlaceholder(Tr::tr("Once there is a call, its blocks are listed here, each with why it was sent."));
    m_list->setHeaderLabels({Tr::tr("Block"), Tr::tr("Tokens"), {}, Tr::tr("Change"), Tr::tr("Why it is here")});
    m_list->headerItem()->setTextAlignment(TokensColumn, Qt::AlignRight);
    m_list->headerItem()->setToolTip(TitleColumn, tipOn(Term::Block));
    m_list->explainColumn(TokensColumn, tipOn(Term::Token, Term::Framing));
    m_list->explainColumn(ShareColumn, plainTip(Tr::tr("The block's tokens, against those of the largest.")));
    m_list->headerItem()->setToolTip(ChangeColumn,
                                     plainTip(Tr::tr("What happened to the block since this agent's previous call.")));
    m_list->headerItem()->setToolTip(
        WhyColumn,
        plainTip(Tr::tr("The rule, or the choice of the model or of you, that put it in the window or took it out.")));
    m_list->setHeaderHidden(false);
    m_list->setUniformRowHeights(true);
    QHeaderView* header = m_list->header();
    const int digit = fontMetrics().horizontalAdvance(u'0');
    header->setSectionResizeMode(QHeaderView::Fixed);
    header->setSectionResizeMode(TitleColumn, QHeaderView::Stretch);
    header->setSectionResizeMode(WhyColumn, QHeaderView::Stretch);
    header->resizeSection(TokensColumn, 8 * digit);
    header->resizeSection(ShareColumn, 6 * digit);
    header->resizeSection(ChangeColumn, 10 * digit);

    connect(&m_selection, &Selection::callChanged, this, &WorkingSetPanel::refresh);
    // Files are edited in other programs.
    connect(qApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive && m_selection.run().workspace)
            refresh();
    });
    connect(&m_selection, &Selection::focusChanged, this, &WorkingSetPanel::showFocus);
    connect(m_list, &RowList::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (!m_job.isBusy())
            m_selection.selectBlock(m_selection.call(), blockOfRow(item));
    });
    connect(m_list, &RowList::itemExpanded, this, [this](QTreeWidgetItem* item) {
        m_openGroups.insert(m_rows.at(size_t(m_list->indexOfTopLevelItem(item))).kind);
        fillChildren(item);
    });
    connect(m_list, &RowList::itemCollapsed, this, [this](QTreeWidgetItem* item) {
        m_openGroups.remove(m_rows.at(size_t(m_list->indexOfTopLevelItem(item))).kind);
    });
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_list, &QWidget::customContextMenuRequested, this, [this](QPoint at) {
        if (!m_job.isBusy())
            showEditMenu(m_controller, m_selection.call(), blockOfRow(m_list->currentItem()), this,
                         m_list->viewport()->mapToGlobal(at));
    });
}

void WorkingSetPanel::refresh()
{
    const CallId call = m_selection.call();
    const Snapshot& snapshot = m_selection.snapshot();
    if (!call) {
        m_job.cancel();
        setHeading(windowTitle());
        setNote({});
        return showRows({});
    }
    const CallFigures& figures = snapshot.figures[call];
    const QString basis = figures.windowBasis == Basis::Reported
                              ? Tr::tr("total reported, blocks %1").arg(nameOf(figures.sizeBasis))
                              : describeBasis(figures.windowBasis, snapshot.profileOf(call));
    setHeading(windowTitle() + " · " + m_selection.callName());
    setNote(Tr::tr("%1 tokens · %Ln block(s) · %2", nullptr, int(m_selection.window().size()))
                .arg(formatCount(figures.window), basis),
            tipOn(Term::Window, figures.windowBasis));
    const bool isNewest = std::ranges::none_of(m_selection.calls(), [&](CallId other) {
        return other > call && snapshot.trace.calls[other].status != CallStatus::Preview;
    });
    m_job.start([snapshot, call, live = isNewest ? m_selection.run().workspace : std::nullopt](const std::stop_token&) {
        return workingSetRows(snapshot, call, live);
    });
}

void WorkingSetPanel::showRows(const std::vector<WorkingSetRow>& rows)
{
    m_largest = 1;
    for (const WorkingSetRow& row : rows)
        m_largest = std::max(m_largest, row.isAbsent() ? 0 : row.tokens);
    QTreeWidgetItem* divider = nullptr;
    m_list->refill([&] {
        m_rows = rows;
        QList<QTreeWidgetItem*> items;
        for (const WorkingSetRow& row : m_rows) {
            items.append(itemFor(row));
            divider = row.isDivider ? items.last() : divider;
        }
        m_list->addTopLevelItems(items);
        for (qsizetype i = 0; i < items.size(); ++i) {
            const WorkingSetRow& row = m_rows[size_t(i)];
            if (!row.children.empty() && m_openGroups.contains(row.kind)) {
                fillChildren(items[i]);
                items[i]->setExpanded(true);
            }
        }
    });
    // What is new begins where the cached prefix ends.
    if (divider) {
        m_list->scrollToBottom();
        m_list->scrollToItem(divider);
    }
    showFocus();
}

QTreeWidgetItem* WorkingSetPanel::itemFor(const WorkingSetRow& row) const
{
    QTreeWidgetItem* item = RowList::lazyRow([this, &row](QTreeWidgetItem* cells) { fill(cells, row); });
    if (row.isDivider)
        item->setFlags(Qt::NoItemFlags);
    if (!row.children.empty() || !row.detail.isEmpty())
        item->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
    return item;
}

void WorkingSetPanel::fill(QTreeWidgetItem* item, const WorkingSetRow& row) const
{
    if (row.isDivider) {
        RowList::setCell(
            item, TitleColumn, row.title,
            {.ink = row.change == WorkingSetRow::Change::None ? &Theme::good : &Theme::bad, .isDivider = true});
        item->setToolTip(0, row.title + u'\n' + entryOf(Term::CachePrefix).explanation);
        return;
    }
    const bool isQuiet = row.isAbsent() || row.kind == BlockKind::Assistant || row.kind == BlockKind::ToolCall ||
                         row.kind == BlockKind::Reasoning;
    const auto ink = isQuiet ? &Theme::muted : &Theme::text;
    RowList::setCell(item, TitleColumn, row.title,
                     {.ink = ink, .struck = row.change == WorkingSetRow::Change::Left, .swatch = row.kind});
    if (row.change != WorkingSetRow::Change::LeftOut)
        RowList::setCell(item, TokensColumn, formatCount(row.tokens), {.ink = ink});
    item->setTextAlignment(TokensColumn, Qt::AlignRight);
    if (!row.isAbsent())
        RowList::setCell(item, ShareColumn, {}, {.bar = row.kind, .share = double(row.tokens) / double(m_largest)});
    RowList::setCell(item, ChangeColumn, nameOf(row.change), {.ink = inkOf(row.change), .strong = true, .small = true});
    RowList::setCell(item, WhyColumn, row.why, {.ink = &Theme::muted, .small = true});
    item->setToolTip(0, row.title + u'\n' + row.why);
    item->setToolTip(ChangeColumn, explain(row.change));
    if (row.block)
        item->setData(0, Qt::UserRole, row.block.value);
}

void WorkingSetPanel::fillChildren(QTreeWidgetItem* item) const
{
    if (item->childCount() > 0)
        return;
    const WorkingSetRow& group = m_rows.at(size_t(m_list->indexOfTopLevelItem(item)));
    QList<QTreeWidgetItem*> children;
    for (const WorkingSetRow& row : group.children)
        children.append(itemFor(row));
    for (const QString& name : group.detail.split(u'\n', Qt::SkipEmptyParts))
        children.append(new QTreeWidgetItem({name}));
    item->addChildren(children);
}

void WorkingSetPanel::showFocus()
{
    const BlockId block = m_selection.block();
    if (block && block == blockOfRow(m_list->currentItem()))
        return;
    QTreeWidgetItem* found = nullptr;
    for (size_t i = 0; i < m_rows.size() && block && !found; ++i) {
        QTreeWidgetItem* item = m_list->topLevelItem(int(i));
        const std::vector<WorkingSetRow>& children = m_rows[i].children;
        if (const auto child = std::ranges::find(children, block, &WorkingSetRow::block); child != children.end())
            found = item->isExpanded() ? item->child(int(child - children.begin())) : item;
        else if (m_rows[i].block == block)
            found = item;
    }
    m_list->showRow(found, !m_selection.isFocusAutomatic());
}

} // namespace workset
