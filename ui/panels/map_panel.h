#pragma once

#include "ui/kit/panel.h"
#include "ui/panels/context_map.h"

namespace workset {

/// The context map, with its legend and the choice of branch.
class MapPanel : public Panel {
    Q_OBJECT
public:
    explicit MapPanel(Controller& controller);

    ContextMap& map() { return *m_map; }

private:
    ContextMap* m_map;
};

} // namespace workset
