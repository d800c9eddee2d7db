#pragma once

#include "ui/kit/row_list.h"

namespace workset {

/// A title with its tokens at the right, in a list of two columns. A divider has no figure.
inline QTreeWidgetItem* addTokenRow(QTreeWidgetItem* parent, const QString& title, Tokens tokens, const CellLook& look)
{
    // Filled before it joins the list, which would hear of every cell.
    auto* row = new QTreeWidgetItem;
    RowList::setCell(row, 0, title, look);
    RowList::setCell(row, 1, look.isDivider ? QString() : formatCount(tokens));
    row->setTextAlignment(1, Qt::AlignRight);
    parent->addChild(row);
    return row;
}

} // namespace workset
