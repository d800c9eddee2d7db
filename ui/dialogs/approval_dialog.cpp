#include "core/agent/guards.h"
#include "core/base/tr.h"
#include "ui/dialogs/dialogs.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/dialogs/token_row.h"

#include <QHeaderView>

namespace workset {

QWidget* blocksToSend(const Snapshot& snapshot, CallId next)
{
    auto* list = new RowList(2);
    list->setAccessibleName(Tr::tr("What the first request holds"));
    list->setMinimumHeight(11 * list->fontMetrics().height());
    list->setUniformRowHeights(true);
    list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    const TokensByKind totals = tokensByKind(snapshot, next);
    const std::vector<Slot> window = snapshot.trace.windowOf(next);
    const std::vector<Tokens> sizes = snapshot.sizesOf(next);
    QHash<BlockKind, QTreeWidgetItem*> groups;
    for (size_t i = 0; i < window.size(); ++i) {
        const Block& block = snapshot.trace.blocks[window[i].block];
        QTreeWidgetItem*& group = groups[block.kind];
        if (!group) {
            group = addTokenRow(list->invisibleRootItem(), nameOf(block.kind), totals[size_t(block.kind)],
                                {.strong = true, .swatch = block.kind});
            group->setExpanded(isMaterial(block.kind) || block.kind == BlockKind::User);
        }
        addTokenRow(group, titleOf(block), sizes[i], {});
    }
    return list;
}

void approveSending(QWidget* parent, Controller& controller)
{
    const Snapshot& snapshot = controller.selection().snapshot();
    const Setup& setup = controller.setup();
    const CallId next = snapshot.trace.calls.lastId();
    if (!next || snapshot.trace.calls[next].status != CallStatus::Preview)
        return controller.runner().approve(false);

    const QString host = QUrl(setup.seat.endpoint).host();
    auto* dialog = new FormDialog(
        parent, Tr::tr("Send to %1?").arg(host),
        Tr::tr("This will leave your machine for %1. Later calls add whatever the model reads from the %Ln "
               "allowed file(s).",
               nullptr, int(controller.selection().files().size()))
            .arg(setup.seat.endpoint),
        Tr::tr("Send"));
    const CallFigures& figures = snapshot.figures[next];
    const std::optional<Dollars> most = setup.seat.profile.costOf(worstCase(snapshot));
    dialog->add({}, blocksToSend(snapshot, next));
    dialog->add(Tr::tr("Model"), plainLabel(setup.seat.name));
    dialog->add(Tr::tr("This request"),
                plainLabel(Tr::tr("%1 tokens, %2").arg(formatCount(figures.window), nameOf(figures.windowBasis))));
    dialog->add(Tr::tr("Its cost"),
                plainLabel(most ? Tr::tr("about %1 for the input; up to %2 with the longest reply (estimated)")
                                      .arg(formatCost(figures.cost), formatCost(most))
                                : Tr::tr("unknown: this model's profile has no price")));
    dialog->add(Tr::tr("Cap for the run"),
                plainLabel(most ? formatCost(setup.limits.maxCost)
                                : Tr::tr("%1 tokens").arg(formatCount(setup.limits.maxUnpricedTokens))));
    QObject::connect(dialog, &QDialog::finished, &controller,
                     [&controller](int result) { controller.runner().approve(result == QDialog::Accepted); });
    dialog->start();
}

} // namespace workset
