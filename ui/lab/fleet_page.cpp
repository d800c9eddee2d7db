#include "ui/lab/pages.h"

namespace workset {

ExperimentPage* makeFleetPage(Controller&)
{
    return nullptr;
}

} // namespace workset
