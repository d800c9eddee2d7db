#include "ui/panels/map_panel.h"

#include "core/base/tr.h"
#include "ui/kit/glossary.h"
#include "ui/kit/legend.h"

#include <QComboBox>

namespace workset {
namespace {

/// Only what the trace has.
std::vector<Legend::Item> legendFor(const Selection& selection)
{
    std::set<BlockKind> kinds;
    for (const Block& block : selection.trace().blocks)
        kinds.insert(block.kind);
    const auto broke = [&](CallId call) { return selection.snapshot().figures[call].cacheBreak.has_value(); };
    return Legend::ofWindows(kinds, std::ranges::any_of(selection.calls(), broke));
}

} // namespace

MapPanel::MapPanel(Controller& controller)
    : Panel(
          "map", Tr::tr("Context map"),
          Tr::tr("Each row is one request to the model, with its blocks in the order sent. The line under a row shows "
                 "what was read from the cache and what was written to it. Ctrl and the wheel zoom.")),
      m_map(new ContextMap(controller))
{
    setNote(Tr::tr("one row a call · blocks in the order sent · width = tokens"),
            tipOn(Term::Call, Term::Block, Term::Token));
    body().addWidget(m_map, 1);
    auto* legend = new Legend;
    body().addWidget(legend);
    setFocusProxy(m_map);

    auto* branches = new QComboBox;
    branches->setObjectName("branches");
    branches->setAccessibleName(Tr::tr("Branch"));
    branches->setToolTip(tipOn(Term::Branch));
    branches->setFont(smallFont());
    branches->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    addToTitle(branches);
    branches->hide();
    connect(branches, &QComboBox::activated, this,
            [&controller](int index) { controller.runner().switchBranch({index}); });
    connect(&controller.selection(), &Selection::runChanged, this, [branches, legend, &controller] {
        legend->setItems(legendFor(controller.selection()));
        const Trace& trace = controller.selection().trace();
        branches->clear();
        for (const Branch& branch : trace.branches) {
            const QString name = Tr::tr("Branch %1").arg(branches->count() + 1);
            branches->addItem(branch.parent
                                  ? Tr::tr("%1, from call %2").arg(name, QString::number(numberOf(branch.forkedAt)))
                                  : name);
        }
        branches->setCurrentIndex(controller.selection().run().branch.value);
        branches->setVisible(branches->count() > 1);
    });
}

} // namespace workset
