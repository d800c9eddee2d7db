#include "ui/panels/offloaded_panel.h"

#include "core/base/tr.h"

namespace workset {

OffloadedPanel::OffloadedPanel(Controller& controller)
    : Panel(
          "offloaded", Tr::tr("Offloaded"),
          Tr::tr("Results that were moved out of the window, leaving a pointer. Select one to read its full content.")),
      m_controller(controller), m_list(new RowList)
{
    m_list->setAccessibleName(windowTitle());
    m_list->setRootIsDecorated(false);
    m_list->setPlaceholder(
        Tr::tr("Nothing has left yet. Under JIT, old results leave once they pass the offload budget."));
    body().addWidget(m_list);
    setFocusProxy(m_list);
    Selection& selection = controller.selection();
    connect(&selection, &Selection::overviewChanged, this, &OffloadedPanel::refresh);
    const auto open = [this, &selection](QTreeWidgetItem* row) {
        if (const MaterialUse* use = useOf(row))
            selection.selectBlock(use->leftAt, selection.overview().snapshot.trace.materials[use->material].block);
    };
    connect(m_list, &RowList::currentItemChanged, this, open);
    connect(m_list, &RowList::itemClicked, this, open);
    connect(m_list, &RowList::buttonClicked, this, [this, &selection](QTreeWidgetItem* row) {
        if (const MaterialUse* use = useOf(row))
            m_controller.edit(selection.overview().snapshot.trace.materials[use->material].block, BlockEdit::Restore);
    });
}

const MaterialUse* OffloadedPanel::useOf(QTreeWidgetItem* row) const
{
    const std::vector<MaterialUse>& uses = m_controller.selection().overview().materials;
    const auto index = size_t(m_list->indexOfTopLevelItem(row));
    return index < uses.size() ? &uses[index] : nullptr;
}

void OffloadedPanel::refresh()
{
    const Overview& overview = m_controller.selection().overview();
    const Trace& trace = overview.snapshot.trace;
    Tokens saved = 0;
    Basis basis = Basis::Counted;
    m_list->refill([&] {
        for (const MaterialUse& use : overview.materials) {
            saved += use.saved;
            basis = std::max(basis, overview.snapshot.figures[use.leftAt].sizeBasis);
            QStringList readBack;
            for (const CallId call : use.readBackAt)
                readBack.append(QString::number(numberOf(call)));
            const bool isAhead = trace.calls[use.leftAt].status == CallStatus::Preview;
            QStringList facts{isAhead ? Tr::tr("leaves next") : Tr::tr("left at call %1").arg(numberOf(use.leftAt)),
                              formatCount(use.tokens) + " → " + formatCount(use.pointerTokens),
                              readBack.isEmpty() ? Tr::tr("not read back")
                                                 : Tr::tr("read back at %1").arg(readBack.join(", "))};
            const AgentId owner = trace.calls[use.leftAt].agent;
            if (owner != mainAgent)
                facts.append(trace.agents[owner].name);
            const bool canRestore = use.isOut && owner == mainAgent && m_controller.isEditable();
            auto* row = new QTreeWidgetItem(m_list);
            const Block& pointer = trace.blocks[use.pointer];
            RowList::setCell(row, 0, titleOf(pointer),
                             {.swatch = BlockKind::Pointer,
                              .detail = facts.join(" · "),
                              .button = canRestore ? Tr::tr("Restore") : QString()});
            row->setToolTip(0, Tr::tr("%1\n%2\nWhy: %3\nInput saved so far: %4 tokens")
                                   .arg(QString::fromUtf8(pointer.content.bytes()), facts.join(" · "),
                                        describe(pointer.why), formatCount(use.saved)));
        }
    });
    setNote(overview.materials.empty()
                ? QString()
                : Tr::tr("%Ln pointer(s) · %1 saved, %2", nullptr, int(overview.materials.size()))
                      .arg(formatCount(saved), nameOf(basis)));
}

} // namespace workset
