#pragma once

#include "ui/kit/panel.h"
#include "ui/kit/row_list.h"
#include "ui/state/controller.h"

namespace workset {

/// Each pointer: what it stands for, when that left, what it saved and when it was read back.
class OffloadedPanel : public Panel {
    Q_OBJECT
public:
    explicit OffloadedPanel(Controller& controller);

private:
    void refresh();
    const MaterialUse* useOf(QTreeWidgetItem* row) const;

    Controller& m_controller;
    RowList* m_list;
};

} // namespace workset
