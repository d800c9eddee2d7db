#include "ui/panels/offloaded_panel.h"

#include "core/base/lists.h"
#include "core/base/tr.h"
#include "ui/kit/glossary.h"
#include "ui/panels/before_after_dialog.h"
#include "ui/panels/reduction_wording.h"

#include <QMenu>

namespace workset {
namespace {

QString readBackText(const Trade& trade, MaterialId material)
{
    const auto found = trade.readBack.find(material);
    if (found == trade.readBack.end())
        return Tr::tr("not read back");
    QStringList numbers;
    for (const CallId call : found->second)
        numbers.append(QString::number(numberOf(call)));
    return Tr::tr("read back at %1").arg(formatList(numbers));
}

QStringList courseOf(const Trace& trace, const Trade& trade, const Reduction& reduction)
{
    const Call& first = trace.calls[reduction.firstCall];
    QStringList facts;
    if (reduction.undoneAt)
        facts += Tr::tr("restored at call %1").arg(numberOf(reduction.undoneAt));
    else if (reduction.material)
        facts += readBackText(trade, reduction.material);
    facts += first.status == CallStatus::Preview ? Tr::tr("leaves next")
                                                 : Tr::tr("left at call %1").arg(numberOf(reduction.firstCall));
    if (first.agent != mainAgent)
        facts += trace.agents[first.agent].name;
    return facts;
}

} // namespace

OffloadedPanel::OffloadedPanel(Controller& controller)
    : Panel("offloaded", Tr::tr("Offloaded"),
            Tr::tr("Text that left the window or was shortened, and what that saved and cost. Select a row to read "
                   "it, or double-click to see what was dropped.")),
      m_controller(controller), m_strip(new TradeStrip), m_list(new RowList),
      m_job([this](const Account& account) { showAccount(account); })
{
    m_list->setAccessibleName(windowTitle());
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    body().addWidget(m_strip);
    body().addWidget(m_list, 1);
    m_strip->hide();
    showAccount({});
    setFocusProxy(m_list);
    connect(&controller.selection(), &Selection::runChanged, this, &OffloadedPanel::refresh);
    connect(m_list, &RowList::currentItemChanged, this, &OffloadedPanel::open);
    connect(m_list, &RowList::itemClicked, this, &OffloadedPanel::open);
    connect(m_list, &QWidget::customContextMenuRequested, this, &OffloadedPanel::showMenu);
    connect(m_list, &RowList::itemActivated, this,
            [this](QTreeWidgetItem* row) { showBeforeAndAfter(m_controller, subjectOf(row).standIn, this); });
    connect(m_list, &RowList::buttonClicked, this, [this](QTreeWidgetItem* row) {
        const Subject subject = subjectOf(row);
        if (!subject.offersRestore)
            showBeforeAndAfter(m_controller, subject.standIn, this);
        else if (!m_job.isBusy())
            m_controller.edit(subject.standIn, BlockEdit::Restore);
    });
}

void OffloadedPanel::resizeEvent(QResizeEvent* event)
{
    Panel::resizeEvent(event);
    m_strip->setCompact(height() < 11 * fontMetrics().height());
}

void OffloadedPanel::refresh()
{
    const Selection& selection = m_controller.selection();
    m_job.start([snapshot = selection.snapshot(), calls = selection.calls()](const std::stop_token&) {
        Account account{snapshot, tradeOf(snapshot, calls)};
        std::ranges::stable_sort(account.trade.reductions, {},
                                 [&](const Reduction& row) { return snapshot.trace.calls[row.firstCall].agent; });
        return account;
    });
}

void OffloadedPanel::showAccount(const Account& account)
{
    const Trade& trade = account.trade;
    const std::vector<Reduction>& reductions = trade.reductions;
    m_list->setPlaceholder(
        m_controller.selection().run().isRecording()
            ? Tr::tr("This recording shows no text that the harness offloaded, cut or summarised.")
            : Tr::tr("Nothing has left the window yet. Pointers, summaries and cards will be listed here."));
    m_list->refill([&] {
        m_account = account;
        addRows();
    });
    m_strip->setTrade(trade);
    m_strip->setHidden(reductions.empty());
    setNote(reductions.empty() ? QString()
                               : Tr::tr("tokens %1 · cache %2").arg(nameOf(trade.savedBasis), nameOf(trade.cacheBasis)),
            tipOn(trade.savedBasis) + (trade.cacheBasis == trade.savedBasis ? QString() : tipOn(trade.cacheBasis)));
}

void OffloadedPanel::addRows()
{
    const Trace& trace = m_account.snapshot.trace;
    QList<QTreeWidgetItem*> rows;
    m_subjects.clear();
    const auto add = [&](const Subject& subject, std::function<void(QTreeWidgetItem*)> describeRow) {
        m_subjects.push_back(subject);
        rows.append(RowList::lazyRow(std::move(describeRow)));
    };
    QSet<MaterialId> listed;
    for (const Reduction& reduction : m_account.trade.reductions) {
        const bool offersRestore = reduction.kind == ReductionKind::Offload && reduction.isInWindow &&
                                   trace.calls[reduction.firstCall].agent == mainAgent && m_controller.isEditable();
        add({reduction.standIn, reduction.material, reduction.firstCall, offersRestore},
            [this, &reduction, offersRestore](QTreeWidgetItem* row) { fillReduction(row, reduction, offersRestore); });
        listed.insert(reduction.material);
    }
    if (const CallId call = m_account.trade.providerAskedAt) {
        add({.call = call}, [call](QTreeWidgetItem* row) {
            RowList::setCell(
                row, 0, Tr::tr("Provider's context editing"),
                {.swatch = BlockKind::Unlogged,
                 .detail = Tr::tr("asked for at call %1 · what it clears cannot be seen").arg(numberOf(call))});
        });
    }
    for (MaterialId id{0}; trace.materials.contains(id); ++id.value) {
        if (!listed.contains(id))
            add({.material = id}, [this, id](QTreeWidgetItem* row) { fillMaterial(row, id); });
    }
    m_list->addTopLevelItems(rows);
}

void OffloadedPanel::fillReduction(QTreeWidgetItem* row, const Reduction& reduction, bool offersRestore) const
{
    const Trace& trace = m_account.snapshot.trace;
    const Block& standIn = trace.blocks[reduction.standIn];
    QStringList facts{reductionName(reduction.kind, standIn) + u' ' + sizeChangeOf(reduction)};
    facts += courseOf(trace, m_account.trade, reduction);
    if (reduction.material)
        facts += materialFacts(trace, reduction.material);
    const QString title = reduction.material ? materialTitle(trace, reduction.material) : titleOf(standIn);
    RowList::setCell(row, 0, title,
                     {.elidesMiddle = true,
                      .swatch = standIn.kind,
                      .detail = facts.join(" · "),
                      .button = offersRestore ? Tr::tr("Restore") : Tr::tr("Before/after")});
    row->setToolTip(
        0, Tr::tr("%1\n%2\n%3\nWhy: %4\nInput saved so far: %5\nThese sizes leave out the few tokens that frame a "
                  "message, which the working set includes.")
               .arg(title, facts.join(" · "), explainReduction(reduction.kind, standIn), describe(standIn.why),
                    reduction.before ? Tr::tr("%1 tokens").arg(formatCount(reduction.saved)) : Tr::tr("unknown")));
}

void OffloadedPanel::fillMaterial(QTreeWidgetItem* row, MaterialId material) const
{
    const Trace& trace = m_account.snapshot.trace;
    const QStringList facts =
        QStringList{Tr::tr("Saved whole"), readBackText(m_account.trade, material)} + materialFacts(trace, material);
    RowList::setCell(row, 0, materialTitle(trace, material),
                     {.elidesMiddle = true,
                      .swatch = trace.blocks[trace.materials[material].block].kind,
                      .detail = facts.join(" · ")});
}

OffloadedPanel::Subject OffloadedPanel::subjectOf(QTreeWidgetItem* row) const
{
    const auto index = size_t(m_list->indexOfTopLevelItem(row));
    return index < m_subjects.size() ? m_subjects[index] : Subject();
}

/// A pointer says little, so its row opens the material. Any other opens what the model now has.
void OffloadedPanel::open(QTreeWidgetItem* row)
{
    Selection& selection = m_controller.selection();
    const Trace& trace = selection.trace();
    const Subject subject = subjectOf(row);
    const bool opensStandIn = trace.blocks.contains(subject.standIn) &&
                              (trace.blocks[subject.standIn].kind != BlockKind::Pointer || !subject.material);
    if (opensStandIn) {
        const bool isInView = std::ranges::count(selection.window(), subject.standIn, &Slot::block) > 0;
        selection.selectBlock(isInView ? selection.call() : subject.call, subject.standIn);
    } else if (trace.materials.contains(subject.material)) {
        selection.selectBlock(subject.call, trace.materials[subject.material].block);
    } else {
        selection.selectCall(subject.call);
    }
}

void OffloadedPanel::showMenu(QPoint at)
{
    const Subject subject = subjectOf(m_list->currentItem());
    const Trace& trace = m_controller.selection().trace();
    if (m_job.isBusy() || (!subject.standIn && !subject.material))
        return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    connect(&m_controller.selection(), &Selection::runChanged, menu, &QMenu::close);
    if (subject.standIn)
        menu->addAction(Tr::tr("Before and After…"), this,
                        [this, subject] { showBeforeAndAfter(m_controller, subject.standIn, this); });
    for (size_t i = 0; subject.material && i < keyCount<MaterialStatus>; ++i) {
        const auto status = MaterialStatus(i);
        QAction* mark = menu->addAction(Tr::tr("Mark as %1").arg(nameOf(status)), this, [this, subject, status] {
            m_controller.runner().change(
                [=](Session& session) { return markMaterial(session.journal(), subject.material, status); });
        });
        mark->setEnabled(m_controller.isEditable() && trace.materials[subject.material].status != status);
    }
    menu->popup(m_list->viewport()->mapToGlobal(at));
}

} // namespace workset
