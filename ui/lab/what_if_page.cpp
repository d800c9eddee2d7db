#include "ui/lab/pages.h"

namespace workset {

ExperimentPage* makeWhatIfPage(Controller&)
{
    return nullptr;
}

} // namespace workset
