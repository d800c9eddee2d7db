#include "ui/panels/edit_menu.h"

#include "core/base/tr.h"
#include "ui/panels/before_after_dialog.h"

#include <QMenu>

namespace workset {

QString nameOf(BlockEdit edit)
{
    switch (edit) {
    case BlockEdit::Pin: return Tr::tr("Pin Block");
    case BlockEdit::Unpin: return Tr::tr("Unpin Block");
    case BlockEdit::Drop: return Tr::tr("Drop Block");
    case BlockEdit::Offload: return Tr::tr("Offload Block");
    case BlockEdit::Restore: return Tr::tr("Restore Block");
    }
    return {};
}

void showEditMenu(Controller& controller, CallId call, BlockId block, QWidget* parent, QPoint globalPosition)
{
    auto* menu = new QMenu(parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    // The ids hold only for the state that the menu was opened on.
    QObject::connect(&controller.selection(), &Selection::runChanged, menu, &QMenu::close);
    if (block && reductionKindOf(controller.selection().trace().blocks[block])) {
        menu->addAction(Tr::tr("Before and After…"), menu,
                        [&controller, block, parent] { showBeforeAndAfter(controller, block, parent); });
        menu->addSeparator();
    }
    using enum BlockEdit;
    for (const BlockEdit edit : {Pin, Unpin, Offload, Restore, Drop}) {
        const bool applies = controller.canEdit(block, edit);
        if (block && (applies || (edit != Unpin && edit != Restore)))
            menu->addAction(nameOf(edit), menu, [&controller, block, edit] { controller.edit(block, edit); })
                ->setEnabled(applies);
    }
    if (call && controller.selection().trace().calls[call].status != CallStatus::Preview) {
        menu->addSeparator();
        menu->addAction(Tr::tr("Fork at Call %1").arg(numberOf(call)), menu,
                        [&controller, call] { controller.forkAt(call); })
            ->setEnabled(controller.isEditable());
    }
    if (menu->isEmpty())
        delete menu;
    else
        menu->popup(globalPosition);
}

} // namespace workset
