#pragma once

#include <QStringList>

#include <vector>

namespace workset {

/// An arrangement of the panels for one job. Every panel has a place in it, for when it is called up.
struct PanelLayout {
    /// Panels that share one place as tabs, by key. The first shown one is in front.
    struct Stack {
        /// Of the column's height. With 0 it gets what it needs and no more.
        int share = 0;
        QStringList shown;
        QStringList closed;
    };
    struct Column {
        int share = 0;
        std::vector<Stack> stacks;
    };

    QString name;
    QString title;
    QString purpose;
    std::vector<Column> columns;
};

/// "learn", "debug", "hunt" and "everything". A short screen gets more tabs and fewer rows.
std::vector<PanelLayout> panelLayouts(bool isShortScreen = false);

} // namespace workset
