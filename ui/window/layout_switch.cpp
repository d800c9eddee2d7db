#include "ui/window/layout_switch.h"

#include "core/base/tr.h"
#include "ui/kit/segments.h"
#include "ui/window/dock_area.h"

namespace workset {

QWidget* layoutSwitch(DockArea& docks)
{
    QStringList names;
    QList<Segments::Segment> segments;
    for (const PanelLayout& layout : panelLayouts()) {
        names.append(layout.name);
        segments.append({layout.title, layout.purpose});
    }
    auto* choice = new Segments(Segments::Quiet, segments);
    choice->setObjectName("layoutSwitch");
    choice->setAccessibleName(Tr::tr("Layout"));
    const auto follow = [=, &docks] { choice->setCurrent(int(names.indexOf(docks.layoutName()))); };
    QObject::connect(&docks, &DockArea::layoutChanged, choice, follow);
    QObject::connect(choice, &Segments::chosen, &docks,
                     [names, &docks](int index) { docks.applyLayout(names[index]); });
    follow();

    auto* caption = new LineLabel(smallFont(), &Theme::muted);
    caption->setText(Tr::tr("Layout:"));
    auto* corner = new QWidget;
    auto* row = new QHBoxLayout(corner);
    row->setContentsMargins(0, 2, 8, 2);
    row->addWidget(caption);
    row->addWidget(choice);
    return corner;
}

} // namespace workset
